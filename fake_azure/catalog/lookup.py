"""Reads the catalog, each namespace when it is first needed. The data never changes, so it is cached."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from fake_azure.catalog.schema import NamespaceFile, TypeEntry

_DATA = files("fake_azure.catalog") / "data"
_Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_data(name: str) -> Any:
    return yaml.load((_DATA / f"{name}.yaml").read_text(encoding="utf-8"), _Loader)


@cache
def namespaces() -> Mapping[str, str]:
    """Every resource provider's name, by its lower case."""
    return {name.lower(): name for name in read_data("namespaces")}


def entry_for(resource_type: str) -> TypeEntry:
    """The type's entry. A type without one is generic: stored and echoed."""
    namespace, _, rest = resource_type.partition("/")
    known = entries_in(namespace).get(resource_type.lower())
    if known is not None:
        return known
    parent_type, _, last = resource_type.rpartition("/")
    holder = entry_for(parent_type).type if "/" in rest else namespace
    return TypeEntry(type=f"{holder}/{last}", depth="generic", tracked=False)


def entries_in(namespace: str) -> Mapping[str, TypeEntry]:
    """A namespace's entries, by full type in lower case."""
    name = namespaces().get(namespace.lower())
    return _load(name) if name else {}


def child_entries(parent: TypeEntry) -> tuple[TypeEntry, ...]:
    namespace = namespaces().get(parent.type.partition("/")[0].lower())
    return _by_parent(namespace).get(parent.type.lower(), ()) if namespace else ()


@cache
def _load(namespace: str) -> Mapping[str, TypeEntry]:
    if not (_DATA / f"{namespace}.yaml").is_file():
        return {}
    file = NamespaceFile.model_validate(read_data(namespace))
    entries = [
        TypeEntry.model_validate({"type": f"{namespace}/{name}", **file.shared, **(keys or {})})
        for name, keys in file.types.items()
    ]
    return {entry.type.lower(): entry for entry in entries}


@cache
def _by_parent(namespace: str) -> Mapping[str, tuple[TypeEntry, ...]]:
    children: dict[str, tuple[TypeEntry, ...]] = {}
    for key, entry in _load(namespace).items():
        parent = key.rpartition("/")[0]
        children[parent] = (*children.get(parent, ()), entry)
    return children
