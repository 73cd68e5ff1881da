"""`fakeazure exec`: any command, against this folder's cloud."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from azure_harness.cli import options
from azure_harness.errors import EnvironmentFault


def exec_command(
    command: Annotated[list[str], typer.Argument(metavar="-- COMMAND...", help="What to run.")],
    fresh: options.FreshOption = False,
    terraform: options.TerraformOption = None,
    tofu: options.TofuOption = None,
    azurerm: options.AzurermOption = None,
    provider_mirror: options.MirrorOption = None,
    extra: options.WithOption = None,
    allow_host: options.AllowHostOption = None,
    seed: options.SeedOption = None,
    timeout: options.TimeoutOption = None,
    without_rule: options.WithoutRuleOption = None,
    catalog: options.CatalogOption = None,
    role: options.RoleOption = None,
    real_time: options.RealTimeOption = False,
) -> None:
    """Run any command against this folder's cloud, with `terraform` ready."""
    from azure_harness.processes import run_attached
    from azure_harness.sandbox.folder import CloudOptions
    from azure_harness.sandbox.sessions import open_session
    from azure_harness.terraform.launch import require_available

    choice = options.tool_choice(terraform, tofu, azurerm, provider_mirror, extra, allow_host)
    require_available(choice, options.notify)
    cloud_options = CloudOptions(
        fresh,
        seed,
        tuple(without_rule or ()),
        real_time,
        roles=tuple(role or ()),
        catalogs=options.catalog_files(catalog),
    )
    with open_session(Path.cwd(), cloud_options, choice, options.notify) as session:
        environment = session.environment.for_child(os.environ, keep_inputs=True)
        outcome = run_attached(command, cwd=Path.cwd(), env=environment, timeout=timeout)
        if not outcome.succeeded and (answers := session.explain()):
            options.notify("What Azure answered:")
            print(*(f"  {line}" for line in answers), sep="\n", file=sys.stderr)
    if outcome.timed_out:
        raise EnvironmentFault(f"{command[0]} timed out after {timeout:g} s and was stopped.")
    raise typer.Exit(outcome.exit_status)
