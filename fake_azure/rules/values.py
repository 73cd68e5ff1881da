"""How rules read and compare JSON: letter case never matters, and what is missing is empty."""

import operator
from collections.abc import Callable, Sequence
from typing import Any

from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.resource import Resource

_KINDS: dict[str, tuple[tuple[type, ...], str]] = {
    "string": ((str,), "a string"),
    "number": ((int, float), "an integer"),
    "bool": ((bool,), "a boolean"),
    "list": ((list,), "an array"),
}
_LONGEST_TEXT = 4_000_000  # About the most that a request to Resource Manager may hold.


class TooCostly(Exception):
    pass


def view(resource: Resource) -> Document:
    return {**resource.body, "id": resource.id.text, "name": resource.name, "type": resource.id.type}


def member(kind: str, value: Any, *steps: Any) -> Any:
    """What lies at a path. If `kind` names a JSON type it must be one, and is that type's zero if missing."""
    path = ".".join(map(str, steps))
    if isinstance(value, dict) and steps and path.split(".") == list(steps):
        value = documents.find(value, path)
    else:
        for step in steps:
            value = _step(value, step, path)
    if not kind:
        return value
    types, words = _KINDS[kind]
    if value is None:
        return types[0]()
    if type(value) not in types:
        raise Malformed(f"Expected {words}. Path '{path}'.")
    return value


def _step(value: Any, step: Any, path: str) -> Any:
    if value is None or step is None:
        return None
    if isinstance(value, dict):
        return documents.member(value, str(step))
    if isinstance(value, list) and isinstance(step, int):
        return value[step] if 0 <= step < len(value) else None
    raise Malformed(f"Expected an object to hold '{step}'. Path '{path}'.")


def folded(value: Any) -> Any:
    """A form that is equal for all values that Azure takes to be the same."""
    if isinstance(value, list):
        return tuple(map(folded, value))
    if isinstance(value, dict):
        return frozenset((folded(key), folded(part)) for key, part in value.items() if part is not None)
    return value.lower() if isinstance(value, str) else value


def _filled(left: Any, right: Any) -> tuple[Any, Any]:
    if left is None and right is None:
        return 0, 0
    return type(right)() if left is None else left, type(left)() if right is None else right


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda left, right: compare(*map(folded, _filled(left, right)))


def is_in(value: Any, holder: Sequence[Any] | Document | None) -> bool:
    if isinstance(holder, str):
        raise TypeError("'in' takes a list or a map. For text there is contains()")
    return folded(value) in map(folded, holder or ())


def _replace(text: str, old: str, new: str, count: int = -1) -> str:
    """This and `_join` can square a text's length in one step, so they measure before they build."""
    times = text.count(old) if count < 0 else min(count, text.count(old))
    if len(text) + times * (len(new) - len(old)) > _LONGEST_TEXT:
        raise TooCostly
    return text.replace(old, new, count)


def _join(texts: list[str], separator: str = "") -> str:
    if sum(map(len, texts)) + len(texts) * len(separator) > _LONGEST_TEXT:
        raise TooCostly
    return separator.join(texts)


OPERATORS: dict[str, Callable[..., Any]] = {
    "has": lambda value: value is not None,
    "member": member,
    "size": lambda value: 0 if value is None else len(value),
    "replace": _replace,
    "join": _join,
    "@in": is_in,
    "_==_": lambda left, right: folded(left) == folded(right),
    "_!=_": lambda left, right: folded(left) != folded(right),
    "_<_": _ordering(operator.lt),
    "_<=_": _ordering(operator.le),
    "_>_": _ordering(operator.gt),
    "_>=_": _ordering(operator.ge),
    "_+_": lambda left, right: operator.add(*_filled(left, right)),
}
TEXT_METHODS: dict[str, Callable[[str, str], bool]] = {
    "contains": lambda text, part: part.lower() in text.lower(),
    "startsWith": lambda text, part: text.lower().startswith(part.lower()),
    "endsWith": lambda text, part: text.lower().endswith(part.lower()),
}
