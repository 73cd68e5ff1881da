"""Everything that a cloud remembers, with transactions and indexes.

Values are kept as JSON text, or as bytes. Neither can be changed in place, so a reader always gets a copy,
and undoing a change is putting the old value back.
"""

import json
from bisect import bisect_left, bisect_right, insort
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from sys import intern
from typing import Any, NamedTuple

from fake_azure.core import documents
from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.resource import Resource

_RESOURCES = "resources"
_Label = tuple[str, ...]
Value = str | bytes | None
Row = tuple[str, str, Value]
"""A table, a key and its value. None stands for deleted."""


class Edit(NamedTuple):
    """One resource before and after a transaction. None stands for absent."""

    before: Resource | None
    after: Resource | None


class Store:
    def __init__(self) -> None:
        self.size = 0  # Of all rows, with their keys and table names.
        self.row_count = 0
        self.revision = 0  # Rises with each transaction that changes a row.
        self._tables: defaultdict[str, dict[str, str | bytes]] = defaultdict(dict)
        self._index: dict[_Label, list[str]] = {}  # Keys in order, so that no read sorts.
        self._undo: list[tuple[Row, Value]] = []  # Each change, and the value before it.
        self._watchers: list[Callable[[Iterable[Row]], None]] = []
        self._open_transactions = 0

    def get(self, resource_id: ResourceId) -> Resource | None:
        return _decode(self._tables[_RESOURCES].get(resource_id.key))

    def exists(self, resource_id: ResourceId) -> bool:
        return resource_id.key in self._tables[_RESOURCES]

    def put(self, resource: Resource) -> None:
        row = {"id": resource.id.text, "body": resource.body, "private": resource.private}
        self.set_row(_RESOURCES, resource.id.key, documents.dump(row))

    def delete(self, resource_id: ResourceId) -> None:
        self.set_row(_RESOURCES, resource_id.key, None)

    def children(self, parent: ResourceId, resource_type: str | None = None) -> list[Resource]:
        """What lies directly below a subscription, a group or a resource."""
        if resource_type is None:
            return self._load(self._labelled("below", parent.key))
        return self._load(self._labelled("below", parent.key, resource_type.lower()))

    def descendants(self, parent: ResourceId) -> list[Resource]:
        """What lies below at any depth, each before its own children, even below an implicit child."""
        return sorted(self.scan(parent), key=lambda found: found.id.key.split("/"))

    def named(self, resource_type: str, name: str) -> list[Resource]:
        """The resources of one type and name, in any group or subscription."""
        return self._load(self._labelled("named", resource_type.lower(), name.lower()))

    def referrers(self, target: ResourceId, resource_type: str | None = None) -> list[Resource]:
        """The resources whose properties hold the target's id."""
        found = self._load(self._labelled("refers to", target.key))
        return [resource for resource in found if resource_type is None or resource.id.is_a(resource_type)]

    def scan(
        self, scope: ResourceId, resource_type: str | None = None, after: str = ""
    ) -> Iterator[Resource]:
        """The resources anywhere below a scope in order of key, starting past the key `after`."""
        label = ("all",) if resource_type is None else ("type", resource_type.lower())
        prefix = f"{scope.key}/"
        after = max(after, prefix)
        while True:
            keys = self._labelled(*label)
            position = bisect_right(keys, after)
            if position == len(keys) or not keys[position].startswith(prefix):
                return
            after = keys[position]
            yield from self._load([after])

    def table(self, name: str) -> "Table":
        """A place for what is not a resource: operations, claims, registrations."""
        return Table(self, name)

    def contents(self, name: str) -> "Contents":
        """A place for bytes of any size, such as those of blobs."""
        return Contents(self, f"bytes of {name}")

    @contextmanager
    def transaction(self, *, keep: bool = True) -> Iterator[int]:
        """Undo the block's changes if it raises, or always if `keep` is false.

        Transactions nest, and each gives the mark from which `edits` lists only its own.
        """
        start = len(self._undo)
        self._open_transactions += 1
        try:
            yield start
            if not keep:
                self._roll_back(start)
        except BaseException:
            self._roll_back(start)
            raise
        finally:
            self._open_transactions -= 1
            if not self._open_transactions:
                kept, self._undo = self._undo, []
                self.revision += bool(kept)
                for watcher in self._watchers:
                    watcher(row for row, _ in kept)

    @contextmanager
    def watched(self, watcher: Callable[[Iterable[Row]], None]) -> Iterator[None]:
        """Hand the changes of each outermost transaction to `watcher`, in order, as it ends."""
        self._watchers = [*self._watchers, watcher]
        try:
            yield
        finally:
            self._watchers = [other for other in self._watchers if other is not watcher]

    def edits(self, mark: int = 0) -> list[Edit]:
        """What the open transactions have done to resources so far."""
        changes = reversed(self._undo[mark:])
        originals = {key: text for (table, key, _), text in changes if table == _RESOURCES}
        rows = self._tables[_RESOURCES]
        changed = sorted(key for key, text in originals.items() if text != rows.get(key))
        return [Edit(_decode(originals[key]), _decode(rows.get(key))) for key in changed]

    def values(self, table: str) -> dict[str, str | bytes]:
        """A table's rows as stored, oldest first. Not to be changed."""
        return self._tables.get(table, {})

    def rows(self) -> Iterator[Row]:
        for table, rows in sorted(self._tables.items()):
            for key, value in rows.items():
                yield table, key, value

    def set_row(self, table: str, key: str, value: Value) -> None:
        previous = self.values(table).get(key)
        if previous != value:
            with self.transaction():
                self._replace(table, key, value)
                self._undo.append(((table, key, value), previous))

    def _roll_back(self, start: int) -> None:
        while len(self._undo) > start:
            (table, key, _), previous = self._undo.pop()
            self._replace(table, key, previous)

    def _replace(self, table: str, key: str, value: Value) -> None:
        rows = self._tables[table]
        previous = rows.get(key)
        if table == _RESOURCES:
            self._reindex(key, _labels(_decode(previous)), _labels(_decode(value)))
        if previous is not None:
            self.size -= len(table) + len(key) + len(previous)
        self.row_count += (value is not None) - (previous is not None)
        if value is None:
            del rows[key]
            if not rows:  # Many tables are named after a container or a blob, and must go with it.
                del self._tables[table]
        else:
            rows[key] = value
            self.size += len(table) + len(key) + len(value)

    def _reindex(self, key: str, old: set[_Label], new: set[_Label]) -> None:
        for label in new - old:
            insort(self._index.setdefault(label, []), key)
        for label in old - new:
            keys = self._index[label]
            del keys[bisect_left(keys, key)]
            if not keys:
                del self._index[label]

    def _labelled(self, *label: str) -> list[str]:
        return self._index.get(label, [])

    def _load(self, keys: list[str]) -> list[Resource]:
        rows = self._tables[_RESOURCES]
        return [resource for key in keys if (resource := _decode(rows.get(key)))]


class _Rows:
    """Changes take part in the store's transactions and snapshots."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name

    def delete(self, key: str) -> None:
        self._store.set_row(self._name, key, None)

    def clear(self) -> None:
        for key in list(self):
            self.delete(key)

    def __iter__(self) -> Iterator[str]:
        """The keys, oldest first."""
        return iter(self._store.values(self._name))

    def __len__(self) -> int:
        return len(self._store.values(self._name))


class Table(_Rows):
    """JSON values by key."""

    def get(self, key: str) -> Any:
        text = self._store.values(self._name).get(key)
        return None if text is None else json.loads(text)

    def put(self, key: str, value: Any) -> None:
        self._store.set_row(self._name, key, documents.dump(value))


class Contents(_Rows):
    """Bytes by key. They are shared with the caller, never copied."""

    def get(self, key: str) -> bytes | None:
        data = self._store.values(self._name).get(key)
        return data if isinstance(data, bytes) else None

    def put(self, key: str, data: bytes) -> None:
        self._store.set_row(self._name, key, data)


def _decode(text: Value) -> Resource | None:
    if text is None:
        return None
    row = json.loads(text)
    return Resource(split_path(row["id"])[0], row["body"], row["private"])


def _labels(resource: Resource | None) -> set[_Label]:
    if resource is None:
        return set()
    resource_type, parent = intern(resource.id.type.lower()), resource.id.parent.key
    mentioned = (text.lower() for text in documents.strings(resource.body.get("properties")))
    return {
        ("all",),
        ("type", resource_type),
        ("below", parent),
        ("below", parent, resource_type),
        ("named", resource_type, resource.name.lower()),
        *(("refers to", text) for text in mentioned if text.startswith("/subscriptions/")),
    }
