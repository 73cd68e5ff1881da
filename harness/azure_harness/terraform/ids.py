"""Azure's resource ids, whose case it ignores, and Terraform's addresses, as text."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

GROUP = re.compile(r"/subscriptions/[^/]+/resourceGroups/[^/]+", re.IGNORECASE)
_SCOPE = re.compile(r"/subscriptions/[^/]+(/resourcegroups/[^/]+)?")


def ids_in(attributes: Mapping[str, Any] | None) -> list[str]:
    """The resources that a Terraform instance stands for. An association joins two ids with a bar.

    A data-plane resource has a URL for an id, and may have Resource Manager's beside it.
    """
    attributes = attributes or {}
    return str(attributes.get("resource_manager_id") or attributes.get("id") or "").rstrip("/").split("|")


def is_within(inner: str, outer: str) -> bool:
    """Whether it is that resource, or lies under it."""
    return bool(outer) and f"{inner}/".lower().startswith(f"{outer}/".lower())


def is_part_of(inner: str, outer: str) -> bool:
    """As `is_within`, but a resource is no part of its group or subscription."""
    return inner.lower() == outer.lower() or (is_within(inner, outer) and not _SCOPE.fullmatch(outer.lower()))


def wholes_of(resource_id: str) -> Iterator[str]:
    """Every id, in lower case, that it `is_part_of`."""
    key = resource_id.lower()
    yield key
    while key := key.rpartition("/")[0]:
        if not _SCOPE.fullmatch(key):
            yield key


def texts_in(value: Any) -> Iterator[str]:
    """Every string in a document, at any depth, in lower case."""
    if isinstance(value, str):
        yield value.lower()
    elif isinstance(value, Mapping | list):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from texts_in(part)


def holders_of(key: str) -> Iterator[str]:
    """Whatever might hold it, nearest first."""
    while key := "/".join(key.split("/")[:-2]):
        yield key


def type_of(resource_id: str) -> str:
    _, found, rest = resource_id.rpartition("/providers/")
    namespace, *segments = rest.split("/")
    return "/".join([namespace, *segments[::2]]) if found else "Microsoft.Resources/resourceGroups"


_INDEX = re.compile(r'\[(?:"(?:[^"\\]|\\.)*"|\d+)\]| \(deposed object \w+\)')


def without_indexes(address: str) -> str:
    """The block that an instance comes from."""
    return _INDEX.sub("", address)


def deposed(address: str, key: str | None) -> str:
    """With a key, the address of an old object that a replacement has yet to destroy."""
    return f"{address} (deposed object {key})" if key else address


def is_deposed(address: str) -> bool:
    return address.endswith(")")
