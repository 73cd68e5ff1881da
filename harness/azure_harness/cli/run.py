"""`fakeazure run`"""

from functools import partial
from typing import Annotated

import typer

from azure_harness.cli import options
from azure_harness.confinement.allowances import Allowances


def run(
    targets: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME|NAME:VARIANT|PATH]...", help="All shipped scenarios by default."),
    ] = None,
    terraform: options.TerraformOption = None,
    tofu: options.TofuOption = None,
    azurerm: options.AzurermOption = None,
    provider: options.ProviderOption = None,
    provider_mirror: options.MirrorOption = None,
    extra: options.WithOption = None,
    allow_host: options.AllowHostOption = None,
    allow_read: options.AllowReadOption = None,
    pass_env: options.PassEnvOption = None,
    unconfined: options.UnconfinedOption = False,
    seed: options.SeedOption = None,
    timeout: options.TimeoutOption = None,
    without_rule: options.WithoutRuleOption = None,
    catalog: options.CatalogOption = None,
    real_time: options.RealTimeOption = False,
    jobs: options.JobsOption = None,
    json_file: options.JsonOption = None,
    junit_file: options.JunitOption = None,
    html_file: options.HtmlOption = None,
    har_file: options.HarOption = None,
) -> None:
    """Run scenarios, each variant on a fresh cloud."""
    from azure_harness.cli.stories import Story, tell_stories
    from azure_harness.reports.narrator import Narrator
    from azure_harness.reports.publishing import Reports
    from azure_harness.reports.story import Line
    from azure_harness.results import RunResult
    from azure_harness.scenario.library import select_plays
    from azure_harness.scenario.loading import Play
    from azure_harness.scenario.runner import run_play
    from azure_harness.staging import Settings

    def tell(play: Play, settings: Settings, narrator: Narrator) -> RunResult:
        narrator.say([Line(f"{play.name}: {play.title}", "heading")])
        if play.cause:
            off = ", switched off in this run" if play.cause in settings.without_rules else ""
            narrator.notice(f"cause: {play.cause}{off}")
        return run_play(play, settings, narrator)

    with Reports("run", json_file, junit_file, options.notify, html_file, har_file) as reports:
        allowances = Allowances.given(pass_env, allow_read, unconfined)
        choice = options.tool_choice(
            terraform, tofu, azurerm, provider_mirror, extra, allow_host, allowances, provider
        )
        plays = select_plays(targets or ())
        settings = options.settings(choice, seed, timeout, without_rule, real_time, catalog)
        faults = {name for play in plays for name in play.faults}
        settings.ignoring_faults(faults).verify()
        stories = []
        for play in plays:
            teller = partial(tell, play, settings.ignoring_faults(faults - play.faults.keys()))
            stories.append(Story(play.name, teller, play.file, play.step_lines, play.title, play.cause))
        status = tell_stories(stories, jobs, reports)
    raise typer.Exit(status)
