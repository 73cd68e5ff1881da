"""`fakeazure diff`"""

import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from azure_harness.cli import experiment_options as shared
from azure_harness.cli import options
from azure_harness.confinement.allowances import Allowances
from azure_harness.errors import BadInput

if TYPE_CHECKING:
    from azure_harness.experiments.subject import Subject

_USAGE = (
    "Name two versions, as in --azurerm 3.62.1,4.74.0, or two scenarios, modules or saved runs. "
    "The same version twice compares a run with its repeat."
)


def diff(
    targets: Annotated[
        list[str],
        typer.Argument(
            metavar="SCENARIO|DIR [SCENARIO|DIR] | FILE FILE",
            help="What to run, or two saved runs: --json reports or HAR files.",
        ),
    ],
    azurerm: Annotated[
        list[str] | None, typer.Option("--azurerm", metavar="A,B", help="Two versions, or one for both runs.")
    ] = None,
    terraform: Annotated[
        list[str] | None, typer.Option("--terraform", metavar="A,B", help="The same for Terraform.")
    ] = None,
    tofu: Annotated[
        list[str] | None, typer.Option("--tofu", metavar="A,B", help="The same for OpenTofu.")
    ] = None,
    ignore: Annotated[
        list[str] | None,
        typer.Option("--ignore", metavar="REGEX", help="Text in names and values to pass over. Repeatable."),
    ] = None,
    from_ref: Annotated[
        str | None,
        typer.Option("--from", metavar="GIT_REF", help="Apply this revision first, to see update calls."),
    ] = None,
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
    """Show how two versions, or two saved runs, differ on the wire."""
    from azure_harness.experiments.diff.report import publish
    from azure_harness.experiments.diff.runs import record_both, two_lineups
    from azure_harness.experiments.diff.saved import read_pairs
    from azure_harness.experiments.experiment import Experiment
    from azure_harness.experiments.lineup import downloads_of
    from azure_harness.experiments.outputs import Outputs
    from azure_harness.experiments.subject import find_subject
    from azure_harness.experiments.wire import compare

    outputs, ignored = Outputs("diff", json_file, html_file), list(map(_pattern, ignore or ()))
    title = " ".join(targets)
    if len(targets) > 2:
        raise BadInput(f"A diff has two sides, not {len(targets)}. {_USAGE}")
    if any(map(_is_saved_run, targets)):
        for_a_run = (azurerm, terraform, tofu, from_ref, var, var_file, given, without_rule, catalog, seed)
        files = _saved_runs(targets, [json_file, html_file], is_to_run=any(for_a_run))
        diffs = {name: compare(one, other, ignored) for name, one, other in read_pairs(*files)}
        raise typer.Exit(publish(title, diffs, outputs))

    subjects = [
        _from(find_subject(each, var or (), var_file or (), given or ()), from_ref) for each in targets
    ]
    allowances = Allowances.given(pass_env, allow_read, unconfined)
    choice = options.tool_choice(None, None, None, provider_mirror, extra, allow_host, allowances, provider)
    settings = options.settings(choice, seed, timeout, without_rule, real_time, catalog)
    for subject in subjects:
        subject.require_known_rules(settings)
    before, after = two_lineups(azurerm or (), terraform or (), tofu or (), provider_mirror)
    if len(subjects) == 1 and all(one is other for one, other in zip(before, after, strict=True)):
        raise BadInput(f"There is nothing to compare it with. {_USAGE}")
    with Experiment("diff", jobs, fresh) as experiment:
        if (downloads := downloads_of([*before, *after], provider_mirror)).missing:
            experiment.notice(str(downloads))
        one, other = record_both(experiment, [(subjects[0], before), (subjects[-1], after)], settings)
        status = publish(title, {subjects[0].name: compare(one, other, ignored)}, outputs)
    raise typer.Exit(status)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except re.error as error:
        raise BadInput(f"--ignore {text}: not a regular expression: {error}.") from None


def _is_saved_run(target: str) -> bool:
    path = Path(target)
    is_source = path.suffix in (".yaml", ".yml", ".tf", ".tofu") or path.is_dir()
    return not is_source and (path.suffix in (".json", ".har") or path.exists())


def _saved_runs(targets: list[str], written: list[Path | None], *, is_to_run: bool) -> list[Path]:
    if len(targets) < 2 or not all(map(_is_saved_run, targets)):
        raise BadInput("A saved run can only be compared with another. Save one with --json or --har.")
    if is_to_run:
        raise BadInput("Saved runs are not run again, so options that shape a run do not apply.")
    files = list(map(Path, targets))
    for path in filter(None, written):
        if path.resolve() in (file.resolve() for file in files):
            raise BadInput(f"{path} is one of the runs to compare, and would be overwritten.")
    return files


def _from(subject: "Subject", ref: str | None) -> "Subject":
    from azure_harness.check import Inputs

    if ref is None:
        return subject
    if not isinstance(subject.source, Inputs):
        raise BadInput("--from is for a module. A scenario makes its updates in its steps.")
    inputs = replace(subject.source, from_ref=ref)
    inputs.verify()
    return replace(subject, source=inputs)
