"""Bounds on the time and memory that evaluation may take. The figures are ours, not Azure's."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

from fake_azure.core.documents import MAX_NESTING
from fake_azure.templates.expressions.errors import ExpressionError

_MAX_STEPS = 1_000_000
_MAX_SIZE = 4 * 1024 * 1024  # No value may outgrow a whole template.
_CHARACTERS_PER_STEP = 64

_current: ContextVar["Budget | None"] = ContextVar("budget", default=None)


class _Extent(NamedTuple):
    values: int
    characters: int
    depth: int


class Budget:
    def __init__(self, steps: int) -> None:
        self._steps = steps
        # Holding each container keeps its id from being reused.
        self._measured: dict[int, tuple[object, _Extent]] = {}

    def spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise ExpressionError("The template's language expressions take too many steps to evaluate.")

    def spend_on(self, value: Any) -> None:
        """Pay for one pass over the value."""
        extent = self._measure(value, MAX_NESTING)
        self.spend(extent.values + extent.characters // _CHARACTERS_PER_STEP)

    def admit(self, value: Any) -> None:
        """Refuse a result that is too large or too deep, counting shared parts each time they appear."""
        extent = self._measure(value, MAX_NESTING)
        check_size(extent.values + extent.characters)

    def _measure(self, value: Any, levels_left: int) -> _Extent:
        if not isinstance(value, dict | list):
            return _Extent(1, len(value) if isinstance(value, str) else 0, 0)
        known = self._measured.get(id(value))
        if (known[1].depth if known else 1) > levels_left:
            raise ExpressionError(f"The value is nested more than {MAX_NESTING} levels deep.")
        if known:
            return known[1]
        self.spend(len(value))
        values, characters, depth = 1, 0, 0
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            inner = self._measure(part, levels_left - 1)
            values += inner.values
            characters += inner.characters
            depth = max(depth, inner.depth)
        extent = _Extent(values, characters, depth + 1)
        self._measured[id(value)] = value, extent
        return extent


@contextmanager
def shared_budget(steps: int = _MAX_STEPS) -> Iterator[Budget]:
    """Every evaluation inside draws on one budget, even through host functions. The outermost one counts."""
    budget = _current.get() or Budget(steps)
    token = _current.set(budget)
    try:
        yield budget
    finally:
        _current.reset(token)


def check_size(size: int) -> None:
    """Call it before building a value that can be much larger than its inputs."""
    if size > _MAX_SIZE:
        raise ExpressionError(f"The result of the language expression is larger than {_MAX_SIZE} characters.")
