"""`fakeazure run`"""

import time
from typing import Annotated

import typer

from azure_harness.cli import options


def run(
    targets: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME|NAME:VARIANT|PATH]...", help="All shipped scenarios by default."),
    ] = None,
    terraform: options.TerraformOption = None,
    tofu: options.TofuOption = None,
    azurerm: options.AzurermOption = None,
    provider_mirror: options.MirrorOption = None,
    seed: options.SeedOption = None,
    timeout: options.TimeoutOption = None,
    without_rule: options.WithoutRuleOption = None,
    real_time: options.RealTimeOption = False,
) -> None:
    """Run scenarios, each variant on a fresh cloud."""
    from azure_harness.reports.console import Printer
    from azure_harness.reports.story import Line, tell_ending, tell_summary
    from azure_harness.scenario.library import select_plays
    from azure_harness.scenario.runner import run_play
    from azure_harness.staging import Settings

    started = time.monotonic()
    choice = options.tool_choice(terraform, tofu, azurerm, provider_mirror)
    settings = Settings(choice, seed or 0, timeout, without_rule or (), real_time)
    settings.new_cloud()  # A misspelt rule is refused before anything is printed.
    plays = select_plays(targets or ())
    results = []
    with Printer() as printer:
        for play in plays:
            printer.begin(Line(f"{play.name}: {play.title}", "heading"))
            if play.cause:
                off = ", switched off in this run" if play.cause in settings.without_rules else ""
                printer.notice(f"cause: {play.cause}{off}")
            results.append(run_play(play, settings, printer))
            printer.say([*tell_ending(results[-1]), Line("")])
        printer.say(tell_summary(results, time.monotonic() - started))
    if not all(result.passed for result in results):
        raise typer.Exit(1)
