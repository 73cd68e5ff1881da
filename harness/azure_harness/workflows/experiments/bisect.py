"""Finds the first release in a range at which a subject behaves differently."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from azure_harness.errors import BadInput
from azure_harness.runtime.environment import Settings
from azure_harness.text import listed
from azure_harness.workflows.experiments.experiment import Experiment
from azure_harness.workflows.experiments.lineup import Release, run_under
from azure_harness.workflows.experiments.outcome import Outcome, status_without_behaviour
from azure_harness.workflows.experiments.subject import Subject
from azure_harness.workflows.experiments.trial import Trial, run_trials
from azure_harness.workflows.experiments.wire.comparing import WireDiff, compare
from azure_harness.workflows.experiments.wire.recording import Recording

Probe = Callable[[Sequence[int]], Sequence[Outcome]]
"""Runs these versions, side by side if it can."""


@dataclass
class Bisection:
    count: int
    outcomes: dict[int, Outcome] = field(default_factory=dict)
    """In the order of running."""

    @property
    def usable(self) -> list[int]:
        """Those that showed a behaviour, oldest first."""
        return sorted(index for index, outcome in self.outcomes.items() if outcome.is_behaviour)

    @property
    def boundary(self) -> tuple[int, int] | None:
        """The last that is known to behave as the oldest does, and the first that does not."""
        changes = (pair for pair in pairwise(self.usable) if not self.are_alike(*pair))
        return next(changes, None)

    def are_alike(self, one: int, other: int) -> bool:
        return self.outcomes[one].is_like(self.outcomes[other])

    def run(self, probe: Probe, width: int = 1) -> None:
        """After the two ends, each round runs up to `width` versions."""
        wanted = sorted({0, self.count - 1})
        while wanted:
            self.outcomes.update(zip(wanted, probe(wanted), strict=True))
            wanted = self._towards_the_ends() or self._within_the_boundary(width)

    def _towards_the_ends(self) -> list[int]:
        """An end that cannot run gives way to the nearest version that can, found by halving too.

        That takes a stretch of such versions for unbroken, as it is when a syntax comes or goes.
        """
        if not (usable := self.usable):
            is_hopeless = len(self.outcomes) >= most_runs(self.count)
            return [] if is_hopeless else self._split(sorted(self.outcomes), 1)
        older = [index for index in self.outcomes if index < usable[0]]
        newer = [index for index in self.outcomes if index > usable[-1]]
        if older and (wanted := self._split([max(older), usable[0]], 1)):
            return wanted
        # Once two behaviours are known, the first change lies before the newest of them.
        return self._split([usable[-1], min(newer)], 1) if newer and not self.boundary else []

    def _within_the_boundary(self, width: int) -> list[int]:
        if not (boundary := self.boundary):
            return []
        return self._split(
            sorted(each for each in self.outcomes if boundary[0] <= each <= boundary[1]), width
        )

    @staticmethod
    def _split(tried: Iterable[int], width: int) -> list[int]:
        """Cuts the widest stretch of untried versions into equal parts."""
        low, high = max(pairwise(tried), key=lambda pair: pair[1] - pair[0], default=(0, 0))
        cuts = {low + (high - low) * part // (width + 1) for part in range(1, width + 1)}
        return sorted(cuts - {low})


def most_runs(count: int, width: int = 1) -> int:
    """If every version can run."""
    runs, stretch = 2, count - 1
    while stretch > 1:
        runs, stretch = runs + min(width, stretch - 1), -(-stretch // (width + 1))
    return min(runs, count)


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
