"""Functions that take a lambda."""

from functools import cmp_to_key
from typing import Any

from fake_azure.core.documents import Document
from fake_azure.templates.expressions.errors import BadArgument
from fake_azure.templates.expressions.functions.containers import object_of
from fake_azure.templates.expressions.signatures import Family
from fake_azure.templates.expressions.values import Lambda, kind_name

function = Family()


@function("map")
def map_items(items: list[Any], transform: Lambda) -> list[Any]:
    return [transform(item, index) for index, item in enumerate(items)]


@function("filter")
def filter_items(items: list[Any], keep: Lambda) -> list[Any]:
    return [item for index, item in enumerate(items) if _returned(keep(item, index), bool)]


@function("reduce")
def reduce_items(items: list[Any], total: Any, combine: Lambda) -> Any:
    for index, item in enumerate(items):
        total = combine(total, item, index)
    return total


@function("sort")
def sort_items(items: list[Any], comes_first: Lambda) -> list[Any]:
    def compare(left: Any, right: Any) -> int:
        return -1 if _returned(comes_first(left, right), bool) else 1

    return sorted(items, key=cmp_to_key(compare))


@function("toObject")
def to_object(items: list[Any], key: Lambda, value: Lambda | None = None) -> Document:
    return object_of((key(item), value(item) if value else item) for item in items)


@function("groupBy")
def group_by(items: list[Any], key: Lambda) -> Document:
    groups: Document = {}
    for item in items:
        groups.setdefault(_returned(key(item), str), []).append(item)
    return groups


@function("mapValues")
def map_values(source: Document, transform: Lambda) -> Document:
    return {key: transform(value) for key, value in source.items()}


def _returned(value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise BadArgument(f"the lambda must return a '{kind_name(kind)}', not '{kind_name(type(value))}'")
    return value
