"""A bisection over the releases of one tool, with a trial for each probe."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from azure_harness.errors import BadInput
from azure_harness.experiments.bisect.bisection import Bisection
from azure_harness.experiments.experiment import Experiment
from azure_harness.experiments.lineup import Release, run_under
from azure_harness.experiments.outcome import Outcome, status_without_behaviour
from azure_harness.experiments.subject import Subject
from azure_harness.experiments.trial import Trial, run_trials
from azure_harness.experiments.wire import Recording, WireDiff, compare
from azure_harness.staging import Settings
from azure_harness.text.wording import listed


class Search:
    """One tool has several releases. Another may have one, which then holds for every run."""

    def __init__(
        self, providers: list[Release], terraforms: list[Release], tofus: list[Release], width: int = 1
    ) -> None:
        if terraforms and tofus:
            raise BadInput("Give --terraform or --tofu, not both. `fakeazure matrix` compares the two.")
        axes = [axis for axis in (providers, terraforms, tofus) if axis]
        self.fixed = [axis[0] for axis in axes if len(axis) == 1]
        if len(self.fixed) == len(axes):
            only = f" These options give only {listed(map(str, self.fixed))}." if axes else ""
            raise BadInput(f"Name a range of two releases or more, as in --azurerm 2.46.0..4.74.0.{only}")
        if len(axes) - len(self.fixed) > 1:
            raise BadInput("Only one tool can have a range. `fakeazure matrix` varies two at once.")
        self.releases = max(axes, key=len)
        self.width = width
        self.bisection = Bisection(len(self.releases))
        self.trials: dict[int, Trial] = {}

    def run(self, experiment: Experiment, subject: Subject, settings: Settings) -> None:
        def probe(indexes: Sequence[int]) -> list[Outcome]:
            runs = [(subject, *run_under([self.releases[index], *self.fixed], settings)) for index in indexes]
            self.trials.update(zip(indexes, run_trials(experiment, runs), strict=True))
            return [self.trials[index].outcome for index in indexes]

        self.bisection.run(probe, self.width)

    @cached_property
    def wire(self) -> WireDiff | None:
        """Across the boundary, once it is found."""
        sides = [self.trials[index].recording for index in self.bisection.boundary or ()]
        match sides:
            case [Recording() as before, Recording() as after]:
                return _compare_shared_steps(before, after)
            case _:
                return None

    @property
    def exit_status(self) -> int:
        if self.bisection.boundary:
            return 0
        if len(self.bisection.usable) > 1:
            return 1
        return status_without_behaviour(trial.outcome for trial in self.trials.values())


def _compare_shared_steps(before: Recording, after: Recording) -> WireDiff:
    """A run stops at its first failure. The other's later calls would bury the few that matter."""
    shorter, longer = sorted(([step.name for step in each.steps] for each in (before, after)), key=len)
    count = len(shorter)
    if shorter == longer or shorter != longer[:count]:
        return compare(before, after)
    diff = compare(replace(before, steps=before.steps[:count]), replace(after, steps=after.steps[:count]))
    return replace(diff, notes=[*diff.notes, "Only the steps that both ran are compared."])
