"""Runs a subject under many versions, and groups those that behave alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, product

from azure_harness.runtime.environment import Settings
from azure_harness.workflows.experiments.experiment import Experiment
from azure_harness.workflows.experiments.lineup import Release, run_under
from azure_harness.workflows.experiments.outcome import Outcome, letter, status_without_behaviour
from azure_harness.workflows.experiments.subject import Subject
from azure_harness.workflows.experiments.trial import Trial, run_trials

Place = tuple[Release | None, Release | None]
"""A provider and an engine. None is whatever the subject itself chooses."""

_MOST_SPELT_OUT = 3


@dataclass(frozen=True)
class Group:
    letter: str
    outcome: Outcome
    """That of its last cell, since newer releases word their errors better."""
    places: Sequence[Place]


@dataclass(frozen=True)
class Matrix:
    providers: Sequence[Release | None]
    engines: Sequence[Release | None]
    trials: Mapping[Place, Trial]

    @cached_property
    def groups(self) -> list[Group]:
        """Behaviours come first, each where it first appears."""
        alike: dict[tuple[str, str], list[Place]] = {}
        for place, trial in sorted(self.trials.items(), key=lambda each: not each[1].outcome.is_behaviour):
            alike.setdefault(trial.outcome.likeness, []).append(place)
        return [
            Group(letter(index), self.trials[places[-1]].outcome, places)
            for index, places in enumerate(alike.values())
        ]

    @property
    def exit_status(self) -> int:
        outcomes = [trial.outcome for trial in self.trials.values()]
        if not any(outcome.is_behaviour for outcome in outcomes):
            return status_without_behaviour(outcomes)
        return int(any(outcome.kind != "passed" for outcome in outcomes))

    def group_at(self, place: Place) -> Group:
        return next(group for group in self.groups if place in group.places)

    def members(self, group: Group) -> str:
        """As in "azurerm 2.99.0, 3.62.1 under terraform 1.15.5 and tofu 1.11.5"."""
        engines_by_providers: dict[str, list[Release | None]] = {}
        for engine in self.engines:
            if providers := [provider for provider, each in group.places if each == engine]:
                engines_by_providers.setdefault(_spans(providers, self.providers), []).append(engine)
        return "; ".join(
            " under ".join(filter(None, [providers, _spans(engines, self.engines)]))
            for providers, engines in engines_by_providers.items()
        )


def run_matrix(
    experiment: Experiment,
    subject: Subject,
    settings: Settings,
    providers: Sequence[Release | None],
    engines: Sequence[Release | None],
) -> Matrix:
    providers, engines = providers or [None], engines or [None]
    places = list(product(providers, engines))
    trials = run_trials(experiment, [(subject, *run_under(place, settings)) for place in places], brief=True)
    return Matrix(providers, engines, dict(zip(places, trials, strict=True)))


def _spans(chosen: Sequence[Release | None], axis: Sequence[Release | None]) -> str:
    """A long row of neighbours in the grid is shortened. Its count shows how much of the span was run."""
    by_tool: dict[str, list[str]] = {}
    for (tool, is_chosen), run in groupby(filter(None, axis), lambda each: (each.tool, each in chosen)):
        versions = [release.version for release in run]
        if len(versions) > _MOST_SPELT_OUT:
            versions = [f"{versions[0]} to {versions[-1]} ({len(versions)} releases)"]
        if is_chosen:
            by_tool.setdefault(tool, []).extend(versions)
    return " and ".join(f"{tool} {', '.join(versions)}" for tool, versions in by_tool.items())
