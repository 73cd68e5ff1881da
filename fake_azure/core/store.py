"""Everything that a cloud remembers, with transactions and indexes.

Values are kept as JSON text. So a reader always gets a copy, undoing a change is putting a string back, and
a snapshot is a join.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from fake_azure.core import documents
from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.resource import Resource

_RESOURCES = "resources"
_Label = tuple[str, ...]


class Edit(NamedTuple):
    """One resource before and after a transaction. None stands for absent."""

    before: Resource | None
    after: Resource | None


class Store:
    def __init__(self) -> None:
        self.revision = 0  # Grows with every change, so that a saver can tell when to save.
        self._tables: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._index: defaultdict[_Label, set[str]] = defaultdict(set)
        self._undo: list[tuple[str, str, str | None]] = []
        self._open_transactions = 0

    def get(self, resource_id: ResourceId) -> Resource | None:
        return _decode(self._tables[_RESOURCES].get(resource_id.key))

    def exists(self, resource_id: ResourceId) -> bool:
        return resource_id.key in self._tables[_RESOURCES]

    def put(self, resource: Resource) -> None:
        row = {"id": resource.id.text, "body": resource.body, "private": resource.private}
        self.set_text(_RESOURCES, resource.id.key, documents.dump(row))

    def delete(self, resource_id: ResourceId) -> None:
        self.set_text(_RESOURCES, resource_id.key, None)

    def children(self, parent: ResourceId, resource_type: str | None = None) -> list[Resource]:
        """What lies directly below a subscription, a group or a resource."""
        if resource_type is None:
            return self._load(self._labelled("below", parent.key))
        return self._load(self._labelled("below", parent.key, resource_type.lower()))

    def descendants(self, parent: ResourceId) -> list[Resource]:
        """What lies below at any depth, each before its own children."""
        return [found for child in self.children(parent) for found in (child, *self.descendants(child.id))]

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
        rows = self._tables[_RESOURCES]
        keys = rows if resource_type is None else self._labelled("type", resource_type.lower())
        prefix = f"{scope.key}/"
        for key in sorted(key for key in keys if key > after and key.startswith(prefix)):
            yield from self._load({key})

    def table(self, name: str) -> "Table":
        """A place for what is not a resource: operations, blobs, registrations."""
        return Table(self, name)

    @contextmanager
    def transaction(self, *, keep: bool = True) -> Iterator[None]:
        """Undo the block's changes if it raises, or always if `keep` is false. Transactions nest."""
        start = len(self._undo)
        self._open_transactions += 1
        try:
            yield
            if not keep:
                self._roll_back(start)
        except BaseException:
            self._roll_back(start)
            raise
        finally:
            self._open_transactions -= 1
            if not self._open_transactions:
                self._undo.clear()

    def edits(self) -> list[Edit]:
        """What the open transactions have done to resources so far."""
        originals = {key: text for table, key, text in reversed(self._undo) if table == _RESOURCES}
        rows = self._tables[_RESOURCES]
        changed = sorted(key for key, text in originals.items() if text != rows.get(key))
        return [Edit(_decode(originals[key]), _decode(rows.get(key))) for key in changed]

    def texts(self, table: str) -> dict[str, str]:
        """A table's rows as stored, oldest first. Not to be changed."""
        return self._tables[table]

    def table_names(self) -> list[str]:
        return sorted(name for name, rows in self._tables.items() if rows)

    def set_text(self, table: str, key: str, text: str | None) -> None:
        previous = self._tables[table].get(key)
        if previous != text:
            self._replace(table, key, text)
            if self._open_transactions:
                self._undo.append((table, key, previous))

    def _roll_back(self, start: int) -> None:
        while len(self._undo) > start:
            self._replace(*self._undo.pop())

    def _replace(self, table: str, key: str, text: str | None) -> None:
        rows = self._tables[table]
        if table == _RESOURCES:
            self._reindex(key, _labels(_decode(rows.get(key))), _labels(_decode(text)))
        if text is None:
            del rows[key]
        else:
            rows[key] = text
        self.revision += 1

    def _reindex(self, key: str, old: set[_Label], new: set[_Label]) -> None:
        for label in new - old:
            self._index[label].add(key)
        for label in old - new:
            self._index[label].remove(key)
            if not self._index[label]:
                del self._index[label]

    def _labelled(self, *label: str) -> set[str]:
        return self._index.get(label, set())

    def _load(self, keys: set[str]) -> list[Resource]:
        rows = self._tables[_RESOURCES]
        return [resource for key in sorted(keys) if (resource := _decode(rows.get(key)))]


class Table:
    """JSON values by key. Changes take part in the store's transactions and snapshots."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name

    def get(self, key: str) -> Any:
        text = self._store.texts(self._name).get(key)
        return None if text is None else json.loads(text)

    def put(self, key: str, value: Any) -> None:
        self._store.set_text(self._name, key, documents.dump(value))

    def delete(self, key: str) -> None:
        self._store.set_text(self._name, key, None)

    def __iter__(self) -> Iterator[str]:
        """The keys, oldest first."""
        return iter(self._store.texts(self._name))

    def __len__(self) -> int:
        return len(self._store.texts(self._name))


def _decode(text: str | None) -> Resource | None:
    if text is None:
        return None
    row = json.loads(text)
    return Resource(split_path(row["id"])[0], row["body"], row["private"])


def _labels(resource: Resource | None) -> set[_Label]:
    if resource is None:
        return set()
    resource_type, parent = resource.id.type.lower(), resource.id.parent.key
    mentioned = (text.lower() for text in documents.strings(resource.body.get("properties")))
    return {
        ("type", resource_type),
        ("below", parent),
        ("below", parent, resource_type),
        ("named", resource_type, resource.name.lower()),
        *(("refers to", text) for text in mentioned if text.startswith("/subscriptions/")),
    }
