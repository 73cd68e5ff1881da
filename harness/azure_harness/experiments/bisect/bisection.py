"""Finds the first of a row of versions that behaves unlike the oldest. It knows versions only by index."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from azure_harness.experiments.outcome import Outcome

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
