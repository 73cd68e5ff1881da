"""`fakeazure sweep`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from azure_harness.cli import experiment_options, options
from azure_harness.confinement.allowances import Allowances


def sweep(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder of a root module.")],
    resource: Annotated[
        list[str] | None,
        typer.Option(
            "--resource", metavar="ADDRESS", help="Strike only this resource or module. Takes *. Repeatable."
        ),
    ] = None,
    fault: Annotated[
        list[str] | None,
        typer.Option("--fault", metavar="KIND", help="Only refused, failed, lost or killed. Repeatable."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option("--save", metavar="DIR", help="Save each cell as a scenario under DIR.")
    ] = None,
    var: options.VarOption = None,
    var_file: options.VarFileOption = None,
    given: options.GivenOption = None,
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
    fresh: experiment_options.FreshOption = False,
    json_file: options.JsonOption = None,
    html_file: experiment_options.HtmlOption = None,
) -> None:
    """Strike each write of an apply with each kind of fault, and see what the next apply makes of it."""
    from azure_harness.check import Inputs
    from azure_harness.experiments.experiment import Experiment
    from azure_harness.experiments.outputs import Outputs
    from azure_harness.experiments.sweep import report
    from azure_harness.experiments.sweep.cells import chosen_faults
    from azure_harness.experiments.sweep.survey import CleanApplyFailed
    from azure_harness.experiments.sweep.sweeping import run_sweep

    outputs, faults = Outputs("sweep", json_file, html_file), chosen_faults(fault or ())
    allowances = Allowances.given(pass_env, allow_read, unconfined)
    choice = options.tool_choice(
        terraform, tofu, azurerm, provider_mirror, extra, allow_host, allowances, provider
    )
    settings = options.settings(choice, seed, timeout, without_rule, real_time, catalog, role)
    inputs = Inputs(folder, var or (), var_file or (), given or ()).in_environment(os.environ)
    inputs.verify()
    with Experiment("sweep", jobs, fresh) as experiment:
        try:
            found = run_sweep(inputs, resource or (), faults, settings, experiment, save)
        except CleanApplyFailed as error:
            message = str(error)
            outputs.write(str(folder), error.exit_status, {"error": message}, report.failure_panel(message))
            raise
        experiment.printer.say(report.tell_sweep(found))
        outputs.write(str(folder), 0, report.sweep_record(found), report.sweep_panels(found))
