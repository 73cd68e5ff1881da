"""Compares the bodies that two runs wrote to one resource in one step, as fields in no order.

Several Terraform resources may each read one Azure resource, add their part and write it back, as a subnet's
associations and a load balancer's rules do. They take turns in any order, so the writes on the way differ
from run to run, and so does which parts come back dressed in Azure's defaults. A field therefore counts
against the other run only if it would have been sent in any order.
"""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from azure_harness.workflows.experiments.wire.recording import Blur
from fake_azure.embedding import MASK, documents, entry_for, split_path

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
