"""Arrays and objects, and the functions that treat a string as a sequence."""

from collections.abc import Iterable
from typing import Any

from fake_azure.core import documents
from fake_azure.core.documents import Document
from fake_azure.templates.expressions.budget import check_size, shared_budget
from fake_azure.templates.expressions.errors import BadArgument
from fake_azure.templates.expressions.signatures import Family
from fake_azure.templates.expressions.values import identity, member, to_text

_MAX_RANGE = 10_000
_MAX_INT32 = 2**31 - 1

function = Family()


@function("array", cost=1)
def array(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


@function("createArray", cost=1)
def create_array(*items: Any) -> list[Any]:
    return list(items)


@function("createObject")
def create_object(*parts: Any) -> Document:
    if len(parts) % 2:
        raise BadArgument("it takes an even number of arguments")
    return object_of(zip(parts[::2], parts[1::2], strict=True))


@function("range")
def integers(start: int, count: int) -> list[int]:
    if not 0 <= count <= _MAX_RANGE or start + count > _MAX_INT32:
        raise BadArgument(f"the count must be from 0 to {_MAX_RANGE}, and the end at most {_MAX_INT32}")
    return list(range(start, start + count))


@function("concat")
def concat(*parts: str | int | float | bool | list[Any] | None) -> str | list[Any]:
    arrays = [part for part in parts if isinstance(part, list)]
    if not arrays:
        texts = [to_text(part) for part in parts]
        check_size(sum(map(len, texts)))
        return "".join(texts)
    if len(arrays) < len(parts):
        raise BadArgument("either all or none of the parameters must be an array")
    return flatten(arrays)


@function("flatten")
def flatten(arrays: list[Any]) -> list[Any]:
    if not all(isinstance(inner, list) for inner in arrays):
        raise BadArgument("every item must be an array")
    return [item for inner in arrays for item in inner]


@function("length", cost=1)
def length(value: str | list[Any] | Document) -> int:
    return len(value)


@function("empty", cost=1)
def empty(value: str | list[Any] | Document | None) -> bool:
    return not value


@function("first", cost=1)
def first(value: str | list[Any]) -> Any:
    return value[:1] if isinstance(value, str) else next(iter(value), None)


@function("last", cost=1)
def last(value: str | list[Any]) -> Any:
    return value[-1:] if isinstance(value, str) else next(reversed(value), None)


@function("skip")
def skip(value: str | list[Any], count: int) -> str | list[Any]:
    return value[max(count, 0) :]


@function("take")
def take(value: str | list[Any], count: int) -> str | list[Any]:
    return value[: max(count, 0)]


@function("contains")
def contains(container: str | list[Any] | Document, item: Any) -> bool:
    if isinstance(container, list):
        return identity(item) in map(identity, container)
    if isinstance(container, dict):
        return documents.spelling(container, _needle(item)) is not None
    return _needle(item) in container


@function("indexOf")
def index_of(container: str | list[Any], item: Any) -> int:
    if isinstance(container, str):
        return _folded(container).find(_folded(_needle(item)))
    wanted = identity(item)
    return next((index for index, each in enumerate(container) if identity(each) == wanted), -1)


@function("lastIndexOf")
def last_index_of(container: str | list[Any], item: Any) -> int:
    sought = _needle(item)[::-1] if isinstance(container, str) else item
    from_end = index_of(container[::-1], sought)
    width = len(sought) if isinstance(container, str) else 1
    return -1 if from_end < 0 else len(container) - from_end - width


@function("indexFromEnd", cost=1)
def index_from_end(items: list[Any], index: int) -> Any:
    if not 1 <= index <= len(items):
        raise BadArgument(f"the index '{index}' is out of bounds")
    return items[-index]


@function("tryIndexFromEnd", cost=1)
def try_index_from_end(items: Any, index: int, *path: str | int) -> Any:
    return try_get(items, len(items) - index, *path) if isinstance(items, list) else None


@function("tryGet", cost=1)
def try_get(value: Any, key: str | int, *path: str | int) -> Any:
    """Bicep's `a.?b.c` is `tryGet(a, 'b', 'c')`."""
    for step in (key, *path):
        if not _has(value, step):
            return None
        value = member(value, step)
    return value


@function("distinct")
def distinct(items: list[Any]) -> list[Any]:
    return list({identity(item): item for item in items}.values())


@function("union")
def union(head: list[Any] | Document, *rest: list[Any] | Document | None) -> list[Any] | Document:
    values = _alike(head, [value for value in rest if value is not None])
    return distinct(flatten(values)) if isinstance(head, list) else _merged(values, deep=True)


@function("intersection")
def intersection(head: list[Any] | Document, *rest: list[Any] | Document) -> list[Any] | Document:
    common = set.intersection(*(set(map(identity, _entries(value))) for value in _alike(head, rest)))
    if isinstance(head, list):
        return [item for item in distinct(head) if identity(item) in common]
    return {key: value for key, value in head.items() if identity([key.lower(), value]) in common}


@function("shallowMerge")
def shallow_merge(objects: list[Any]) -> Document:
    if not all(isinstance(each, dict) for each in objects):
        raise BadArgument("every item must be an object")
    return _merged(objects, deep=False)


@function("objectKeys")
def object_keys(value: Document) -> list[str]:
    return list(value)


@function("items")
def sorted_items(value: Document) -> list[Document]:
    return [{"key": key, "value": value[key]} for key in sorted(value, key=str.lower)]


def object_of(pairs: Iterable[tuple[Any, Any]]) -> Document:
    result: Document = {}
    for key, value in pairs:
        if not isinstance(key, str):
            raise BadArgument("every property name must be a string")
        if key in result:
            raise BadArgument(f"the property '{key}' is given more than once")
        result[key] = value
    return result


def _has(value: Any, key: str | int) -> bool:
    if isinstance(value, dict) and isinstance(key, str):
        with shared_budget() as budget:
            budget.spend(0 if key in value else len(value))
        return documents.spelling(value, key) is not None
    return isinstance(value, list) and isinstance(key, int) and 0 <= key < len(value)


def _needle(item: Any) -> str:
    if not isinstance(item, str | int):
        raise BadArgument("the value to find must be a string or an integer")
    return to_text(item)


def _folded(text: str) -> str:
    """Lower case, with every character left at its index."""
    return text.replace("\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}", "i").lower()


def _alike(head: Any, rest: Iterable[Any]) -> list[Any]:
    values = [head, *rest]
    if any(isinstance(value, list) != isinstance(head, list) for value in values):
        raise BadArgument("the parameters must be all arrays or all objects")
    return values


def _entries(value: list[Any] | Document) -> list[Any]:
    return value if isinstance(value, list) else [[key.lower(), item] for key, item in value.items()]


def _merged(objects: list[Document], *, deep: bool) -> Document:
    """Later values win. A deep merge joins nested objects, but never nested arrays."""
    candidates: dict[str, tuple[str, list[Any]]] = {}
    for each in objects:
        for key, value in each.items():
            _, values = candidates.setdefault(key.lower(), (key, []))
            if values and not (deep and isinstance(value, dict) and isinstance(values[-1], dict)):
                values.clear()
            values.append(value)
    return {
        key: _merged(values, deep=True) if len(values) > 1 else values[0]
        for key, values in candidates.values()
    }
