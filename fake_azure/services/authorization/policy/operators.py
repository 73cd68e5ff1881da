"""The tests that a policy condition makes. All but `match` ignore case."""

import operator
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import Any

from fake_azure.core import documents
from fake_azure.services.authorization.policy.fields import Unevaluable, member

_Test = Callable[[Any, Any], bool]


def _folded(value: Any) -> Any:
    """Scalars compare as text, so `true` equals `"True"`, and what is absent equals `""`."""
    if isinstance(value, list):
        return [_folded(item) for item in value]
    if isinstance(value, dict):
        return {name.lower(): _folded(item) for name, item in value.items()}
    return "" if value is None else (value if isinstance(value, str) else documents.dump(value)).lower()


def equals(value: Any, target: Any) -> bool:
    return bool(_folded(value) == _folded(target))


def _is_in(value: Any, target: Any) -> bool:
    if not isinstance(target, list):
        raise Unevaluable("'in' with anything but an array")
    return _folded(value) in _folded(target)


def _like(value: Any, target: Any) -> bool:
    pattern = str(_folded(target)).replace("[", "[[]").replace("?", "[?]")
    return value is not None and fnmatchcase(str(_folded(value)), pattern)


def _match(value: Any, target: Any) -> bool:
    if not (isinstance(value, str) and isinstance(target, str)) or len(value) != len(target):
        return False
    return all(
        {"#": got.isdigit(), "?": got.isalpha(), ".": True}.get(wanted, got == wanted)
        for got, wanted in zip(value, target, strict=True)
    )


def _contains(value: Any, target: Any) -> bool:
    whole = _folded(value)
    return _folded(target) in whole if isinstance(whole, list) else str(_folded(target)) in str(whole)


def _ordered(compare: _Test) -> _Test:
    def test(value: Any, target: Any) -> bool:
        if value is None:
            return False
        if isinstance(value, str) and isinstance(target, str):
            return compare(value.lower(), target.lower())
        if type(value) in (int, float) and type(target) in (int, float):
            return compare(value, target)
        raise Unevaluable("an ordering of values of different types")

    return test


def _negated(test: _Test) -> _Test:
    return lambda value, target: not test(value, target)


_NEGATABLE: dict[str, _Test] = {
    "Equals": equals,
    "In": _is_in,
    "Like": _like,
    "Match": _match,
    "MatchInsensitively": lambda value, target: _match(_folded(value), _folded(target)),
    "Contains": _contains,
    "ContainsKey": lambda value, target: member(value, str(target)) is not None,
}
_TESTS: dict[str, _Test] = {
    **_NEGATABLE,
    **{f"Not{name}": _negated(test) for name, test in _NEGATABLE.items()},
    "Less": _ordered(operator.lt),
    "LessOrEquals": _ordered(operator.le),
    "Greater": _ordered(operator.gt),
    "GreaterOrEquals": _ordered(operator.ge),
    "Exists": lambda value, target: equals(value is not None, target),
}
OPERATORS = {name.lower(): (name, test) for name, test in _TESTS.items()}
"""By name in lower case: the name as Azure's errors spell it, and the test."""
