"""Compares the writes that two runs made to one resource in one step.

Several Terraform resources may each read one Azure resource, add their part and write it back, as a subnet's
associations and a load balancer's rules do. They take turns in any order, so the writes on the way differ
from run to run, and so does which parts come back dressed in Azure's defaults. A field therefore counts
against the other run only if it would have been sent in any order.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from azure_harness.experiments.wire.bodies import Body, Item, Path
from fake_azure.core.masking import MASK

Series = Sequence[Body]
"""The writes to one resource, in order."""

_MASKED = f'"{MASK}"'


@dataclass(frozen=True)
class Side:
    series: Sequence[Series]
    """More than one if resources differ only in a random name."""
    ever: Collection[Path]
    """Every field that the run sent to this place, in any step."""

    def values(self, path: Path) -> list[str]:
        """The latest first."""
        return [body.nodes[path] for series in self.series for body in series[::-1] if path in body.nodes]


def changed_fields(one: Side, other: Side) -> dict[Path, tuple[str | None, str | None]]:
    """Each field's value in both runs, with None where it is not sent."""
    changes: dict[Path, tuple[str | None, str | None]] = {}
    for path, own, theirs in _unmatched(other, one):
        changes[path] = theirs, own
    for path, own, theirs in _unmatched(one, other):
        changes[path] = own, theirs
    return changes


def _unmatched(side: Side, other: Side) -> Iterator[tuple[Path, str, str | None]]:
    sent = {leaf for series in other.series for body in series for leaf in body.leaves}
    for series in side.series:
        for path, value in sorted(_certain(series, other.ever) - sent, key=str):
            # A container that the other run lacks is told once, and not field by field.
            for length in range(len(path) + 1):
                start, theirs = path[:length], other.values(path[:length])
                if not theirs or start == path or all((start, each) in sent for each in theirs):
                    break
            own = value if start == path else side.values(start)[0]
            if not (theirs and _MASKED in (own, theirs[0])):
                yield start, own, theirs[0] if theirs else None


def _certain(series: Series, ever_by_other: Collection[Path]) -> set[tuple[Path, str]]:
    """The last write, less what its items gained on the way, plus what the other run never sends."""
    certain = set()
    for leaf in series[-1].leaves:
        item = _outermost_item(leaf[0])
        if not item or all(leaf in body.leaves for body in series if item in body.nodes):
            certain.add(leaf)
    passing = (leaf for body in series[:-1] for leaf in body.leaves if not _outermost_item(leaf[0]))
    return certain | {leaf for leaf in passing if leaf[0] not in ever_by_other}


def _outermost_item(path: Path) -> Path:
    return path[: min((place + 1 for place, part in enumerate(path) if isinstance(part, Item)), default=0)]
