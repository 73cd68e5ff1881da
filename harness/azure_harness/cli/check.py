"""`fakeazure check`"""

import os
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from azure_harness.cli import options
from azure_harness.confinement.allowances import Allowances


def check(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="Folders of root modules.")],
    var: options.VarOption = None,
    var_file: options.VarFileOption = None,
    given: options.GivenOption = None,
    from_ref: Annotated[
        str | None,
        typer.Option("--from", metavar="GIT_REF", help="Apply this revision first, and check the upgrade."),
    ] = None,
    upgrade_from: Annotated[
        str | None,
        typer.Option(
            "--upgrade-from",
            metavar="V",
            help="Apply with this azurerm first, and report what the upgrade to --azurerm changes.",
        ),
    ] = None,
    workspace: Annotated[
        str | None,
        typer.Option("--workspace", metavar="NAME", help="The Terraform workspace. TF_WORKSPACE by default."),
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
    role: options.RoleOption = None,
    real_time: options.RealTimeOption = False,
    jobs: options.JobsOption = None,
    json_file: options.JsonOption = None,
    junit_file: options.JunitOption = None,
    html_file: options.HtmlOption = None,
    har_file: options.HarOption = None,
) -> None:
    """Check that a copy of each root module applies, settles, harms nothing else and leaves nothing."""
    from azure_harness.check import Inputs, check_module
    from azure_harness.cli.stories import Story, tell_stories
    from azure_harness.reports.narrator import Narrator
    from azure_harness.reports.publishing import Reports
    from azure_harness.reports.story import Line, tell_depths, tell_findings
    from azure_harness.results import RunResult

    def tell(module: Inputs, narrator: Narrator) -> RunResult:
        narrator.say([Line(f"Checking {module.folder}", "heading")])
        result = check_module(module, settings, narrator)
        narrator.say(tell_depths(result))
        narrator.say(tell_findings(result.findings))
        return result

    with Reports("check", json_file, junit_file, options.notify, html_file, har_file) as reports:
        allowances = Allowances.given(pass_env, allow_read, unconfined)
        choice = options.tool_choice(
            terraform, tofu, azurerm, provider_mirror, extra, allow_host, allowances, provider
        )
        settings = options.settings(choice, seed, timeout, without_rule, real_time, catalog, role)
        modules = [
            Inputs(folder, var or (), var_file or (), given or (), from_ref, upgrade_from).in_environment(
                os.environ, workspace
            )
            for folder in folders
        ]
        for module in modules:
            module.verify()
        settings.verify()
        stories = [Story(str(module.folder), partial(tell, module)) for module in modules]
        status = tell_stories(stories, jobs, reports)
    raise typer.Exit(status)
