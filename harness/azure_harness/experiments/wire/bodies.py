"""A request body as a set of fields, in which a list's order plays no part."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from azure_harness.experiments.wire.blurring import Blur
from fake_azure.catalog.lookup import entry_for
from fake_azure.core import documents
from fake_azure.core.ids import split_path

# Most lists come from Terraform's sets, in the order of a hash. In these the order has a meaning.
_ORDERED = ("dnsservers", "servers", "command", "commands", "args", "arguments")
_NAMING = ("name", "objectId", "id")


@dataclass(frozen=True)
class Item:
    """A step into a list: the item's name, or else its place among the sorted items."""

    name: str


Path = tuple[str | Item, ...]


@dataclass(frozen=True)
class Body:
    nodes: Mapping[Path, str]
    """Every field and container, as JSON."""
    leaves: frozenset[tuple[Path, str]]


def body_of(document: Any) -> Body:
    found = list(_nodes((), document))
    leaves = frozenset((path, text) for path, text, is_leaf in found if is_leaf)
    return Body({path: text for path, text, _ in found}, leaves)


def read_body(text: str, resource_path: str, blur: Blur) -> Any:
    try:
        document = documents.parse(text)
    except documents.Malformed:
        return blur(text)
    _drop_back_references(document, resource_path)
    return _blurred(document, "", blur)


def spelt(path: Path, *, with_names: bool) -> str:
    parts = (
        f"[{part.name if with_names else ''}]" if isinstance(part, Item) else f".{part}" for part in path
    )
    return "".join(parts).removeprefix(".")


def _drop_back_references(document: Any, resource_path: str) -> None:
    """A provider echoes these, Azure ignores them, and they hold whatever Terraform has made so far."""
    if isinstance(document, dict) and (resource_type := split_path(resource_path)[0].type):
        entry = entry_for(resource_type)
        with suppress(documents.Malformed):
            others = (path for path in entry.read_only if _only_refers(documents.find(document, path)))
            for path in (*entry.back_references, *others):
                documents.pop(document, path)


def _only_refers(value: Any) -> bool:
    items = value if value and isinstance(value, list) else [value]
    return all(isinstance(each, dict) and each.keys() == {"id"} for each in items)


def _blurred(value: Any, name: str, blur: Blur) -> Any:
    if isinstance(value, dict):
        if isinstance(value.get("id"), str):
            _drop_back_references(value, value["id"])
        return {blur(key): _blurred(each, key, blur) for key, each in value.items()}
    if isinstance(value, list):
        items = [_blurred(each, name, blur) for each in value]
        return items if name.lower() in _ORDERED else sorted(items, key=_as_json)
    if isinstance(value, str):
        return "{etag}" if value and name.lower() == "etag" else blur(value)
    return blur.number(value) if type(value) is int else value


def _nodes(path: Path, value: Any) -> Iterator[tuple[Path, str, bool]]:
    children: list[tuple[str | Item, Any]] = []
    if isinstance(value, dict):
        children += value.items()
    elif isinstance(value, list) and all(isinstance(each, dict) for each in value):
        children += zip(_items(value), value, strict=True)
    yield path, _as_json(value), not children
    for step, child in children:
        yield from _nodes((*path, step), child)


def _items(objects: list[dict[str, Any]]) -> list[Item]:
    for key in _NAMING:
        names = [each[key].rpartition("/")[2] for each in objects if isinstance(each.get(key), str)]
        if len(set(names)) == len(objects):
            return list(map(Item, names))
    return [Item(str(place)) for place in range(len(objects))]


def _as_json(value: Any) -> str:
    return json.dumps(value, sort_keys=True, ensure_ascii=False)
