"""`fakeazure exec`: any command, against this folder's cloud."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from azure_harness.cli import options
from azure_harness.confinement.allowances import Allowances
from azure_harness.errors import EnvironmentFault

if TYPE_CHECKING:
    from azure_harness.labs.folder import LabFolder
    from azure_harness.processes import Outcome
    from azure_harness.sandbox.folder import CloudOptions
    from azure_harness.toolchain import ToolChoice


def exec_command(
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="What to run.")],
    fresh: options.FreshOption = False,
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
) -> None:
    """Run any command against this folder's cloud, with `terraform` ready."""
    from azure_harness.labs.folder import LabFolder
    from azure_harness.sandbox.folder import CloudOptions
    from azure_harness.terraform.launch import require_available

    allowances = Allowances.given(pass_env, allow_read, unconfined)
    choice = options.tool_choice(
        terraform, tofu, azurerm, provider_mirror, extra, allow_host, allowances, provider
    )
    require_available(choice, options.notify)
    cloud_options = CloudOptions(
        fresh,
        seed,
        tuple(without_rule or ()),
        real_time,
        roles=tuple(role or ()),
        catalogs=options.catalog_files(catalog),
    )
    outcome = run_in_session(command, LabFolder.around(Path.cwd()), cloud_options, choice, timeout=timeout)
    if outcome.timed_out:
        raise EnvironmentFault(f"{command[0]} timed out after {timeout:g} s and was stopped.")
    raise typer.Exit(outcome.exit_status)


def run_in_session(
    command: Sequence[str],
    lab: "LabFolder | None",
    cloud_options: "CloudOptions",
    choice: "ToolChoice",
    *,
    timeout: float | None = None,
    welcome: Callable[[], object] = lambda: None,
    explains: bool = True,
) -> "Outcome":
    """Against the lab's cloud, or else this folder's. `welcome` is called once that is running."""
    from azure_harness.labs.shell import lab_settings, with_helpers
    from azure_harness.processes import run_attached
    from azure_harness.sandbox.sessions import open_session

    if lab:
        cloud_options, choice = lab_settings(lab, cloud_options, choice)
    with open_session(lab.root if lab else Path.cwd(), cloud_options, choice, options.notify) as session:
        environment = session.environment.for_child(os.environ, choice.allowances.variables, keep_inputs=True)
        if lab:
            environment = with_helpers(environment, Path(session.environment.shims), has_az=bool(choice.az))
        welcome()
        outcome = run_attached(command, cwd=Path.cwd(), env=environment, timeout=timeout)
        if explains and not outcome.succeeded and (answers := session.explain()):
            options.notify("\n  ".join(["What Azure answered:", *answers]))
    return outcome
