"""`fakeazure check`"""

import time
from pathlib import Path
from typing import Annotated

import typer

from azure_harness.cli import options
from azure_harness.errors import BadInput


def check(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders of root modules.")],
    var: Annotated[
        list[str] | None, typer.Option("--var", metavar="NAME=VALUE", help="Set a variable. Repeatable.")
    ] = None,
    var_file: Annotated[
        list[Path] | None, typer.Option("--var-file", metavar="FILE", help="A file of variables. Repeatable.")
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
    """Check that a copy of each root module applies, plans no more changes, and destroys."""
    from azure_harness.check import Inputs, check_module
    from azure_harness.reports.console import Printer
    from azure_harness.reports.story import Line, tell_depths, tell_ending, tell_summary
    from azure_harness.staging import Settings

    started = time.monotonic()
    choice = options.tool_choice(terraform, tofu, azurerm, provider_mirror)
    settings = Settings(choice, seed or 0, timeout, without_rule or (), real_time)
    settings.new_cloud()  # A misspelt rule is refused before anything is printed.
    modules = [Inputs(folder, var or (), var_file or ()) for folder in folders]
    for module in modules:
        module.verify()
    results = []
    with Printer() as printer:
        for module in modules:
            printer.begin(Line(f"Checking {module.folder}", "heading"))
            try:
                results.append(result := check_module(module, settings, printer))
            except BadInput as error:
                if len(modules) == 1:
                    raise
                printer.say([Line("")])
                options.notify(f"error: {error}")
            else:
                printer.say([*tell_depths(result.exchanges), *tell_ending(result), Line("")])
        printer.say(tell_summary(results, time.monotonic() - started, not_run=len(modules) - len(results)))
    if len(results) < len(modules):
        raise typer.Exit(BadInput.exit_status)
    if not all(result.passed for result in results):
        raise typer.Exit(1)
