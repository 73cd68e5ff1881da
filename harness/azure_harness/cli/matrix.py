"""`fakeazure matrix`"""

import typer

from azure_harness.cli import experiment_options as shared
from azure_harness.cli import options
from azure_harness.confinement.allowances import Allowances
from azure_harness.errors import BadInput


def matrix(
    target: shared.SubjectArgument,
    azurerm: shared.AzurermVersions = None,
    terraform: shared.TerraformVersions = None,
    tofu: shared.TofuVersions = None,
    var: options.VarOption = None,
    var_file: options.VarFileOption = None,
    given: options.GivenOption = None,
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
    fresh: shared.FreshOption = False,
    json_file: options.JsonOption = None,
    html_file: shared.HtmlOption = None,
) -> None:
    """Run a scenario or a module under many versions, and group those that behave alike."""
    from azure_harness.experiments.experiment import Experiment
    from azure_harness.experiments.lineup import downloads_of
    from azure_harness.experiments.matrix.grid import run_matrix
    from azure_harness.experiments.matrix.report import matrix_panels, matrix_record, tell_matrix
    from azure_harness.experiments.outputs import Outputs
    from azure_harness.experiments.subject import find_subject
    from azure_harness.reports.story import Line
    from azure_harness.text.wording import counted

    outputs = Outputs("matrix", json_file, html_file)
    subject = find_subject(target, var or (), var_file or (), given or ())
    allowances = Allowances.given(pass_env, allow_read, unconfined)
    choice = options.tool_choice(None, None, None, provider_mirror, extra, allow_host, allowances, provider)
    settings = options.settings(choice, seed, timeout, without_rule, real_time, catalog)
    subject.require_known_rules(settings)
    providers, terraforms, tofus = shared.releases(azurerm, terraform, tofu, provider_mirror)
    engines = [*terraforms, *tofus]
    if not (providers or engines):
        raise BadInput("Name the versions to compare, as in --azurerm 2,3,4 or --terraform 1.5..1.9.")

    with Experiment("matrix", jobs, fresh) as experiment:
        runs = counted(max(len(providers), 1) * max(len(engines), 1), "run")
        downloads = downloads_of([*providers, *engines], provider_mirror)
        experiment.printer.say([Line(f"{subject.name}: {runs}; {downloads}", "heading"), Line("")])
        grid = run_matrix(experiment, subject, settings, providers, engines)
        experiment.printer.say(tell_matrix(grid))
        outputs.write(subject.name, grid.exit_status, matrix_record(grid), matrix_panels(grid))
    raise typer.Exit(grid.exit_status)
