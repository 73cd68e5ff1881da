"""The two runs of a diff: which tools each gets, and what is said of one that cannot be compared."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.experiments.experiment import Experiment
from azure_harness.experiments.lineup import Release, releases_of, run_under
from azure_harness.experiments.subject import Subject
from azure_harness.experiments.trial import run_trials
from azure_harness.experiments.wire import Recording
from azure_harness.staging import Settings
from azure_harness.text.wording import listed


def two_lineups(
    azurerm: Sequence[str], terraform: Sequence[str], tofu: Sequence[str], mirror: Path | None
) -> tuple[list[Release], list[Release]]:
    """In the order given. A tool with one version has it in both runs."""
    providers = _in_order("azurerm", azurerm, mirror)
    engines = [*_in_order("terraform", terraform, mirror), *_in_order("tofu", tofu, mirror)]
    axes = [axis for axis in (engines, providers) if axis]
    if crowded := next((axis for axis in axes if len(axis) > 2), None):
        raise BadInput(
            f"A diff has two sides, and these are {len(crowded)}: {listed(map(str, crowded))}. "
            "`fakeazure matrix` runs more."
        )
    return [axis[0] for axis in axes], [axis[-1] for axis in axes]


def record_both(
    experiment: Experiment, sides: Sequence[tuple[Subject, Sequence[Release]]], settings: Settings
) -> list[Recording]:
    runs = [(subject, *run_under(releases, settings)) for subject, releases in sides]
    named = [
        (subject, f"{name or subject.name} ({side})", chosen)
        for (subject, name, chosen), side in zip(runs, ("before", "after"), strict=True)
    ]
    recordings = []
    for (subject, name, _), trial in zip(runs, run_trials(experiment, named), strict=True):
        outcome, recording = trial.outcome, trial.recording
        if not recording or outcome.kind in ("does-not-parse", "cannot-run"):
            fault = BadInput if outcome.kind == "does-not-parse" else EnvironmentFault
            raise fault(f"{subject.name}{f' with {name}' if name else ''}: {outcome}")
        label = f"{subject.name} ({trial.tools})" if trial.tools else subject.name
        recordings.append(replace(recording, label=label))
        if not recording.passed:
            experiment.notice(f"{label}: {outcome}")
    return recordings


def _in_order(tool: str, texts: Sequence[str], mirror: Path | None) -> list[Release]:
    """A range stands for its two ends."""
    releases: list[Release] = []
    for item in (item for text in texts for item in text.split(",")):
        found = releases_of(tool, item, mirror)
        releases += dict.fromkeys([found[0], found[-1]])
    return releases
