"""`fakeazure bisect`"""

import typer

from azure_harness.cli import experiment_options as shared
from azure_harness.cli import options
from azure_harness.confinement.allowances import Allowances


def bisect(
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
    """Find the first release in a range at which a scenario or a module behaves differently."""
    from azure_harness.experiments.bisect import report
    from azure_harness.experiments.bisect.search import Search
    from azure_harness.experiments.experiment import Experiment
    from azure_harness.experiments.outputs import Outputs
    from azure_harness.experiments.subject import find_subject

    outputs = Outputs("bisect", json_file, html_file)
    subject = find_subject(target, var or (), var_file or (), given or ())
    allowances = Allowances.given(pass_env, allow_read, unconfined)
    choice = options.tool_choice(None, None, None, provider_mirror, extra, allow_host, allowances, provider)
    settings = options.settings(choice, seed, timeout, without_rule, real_time, catalog)
    subject.require_known_rules(settings)
    providers, terraforms, tofus = shared.releases(azurerm, terraform, tofu, provider_mirror)
    search = Search(providers, terraforms, tofus, width=jobs or 1)

    with Experiment("bisect", jobs, fresh) as experiment:
        experiment.printer.say(report.tell_prospect(subject.name, search, provider_mirror))
        search.run(experiment, subject, settings)
        experiment.printer.say(report.tell_search(search))
        outputs.write(
            subject.name, search.exit_status, report.search_record(search), report.search_panels(search)
        )
    raise typer.Exit(search.exit_status)
