"""Reads a list of resources that are to exist."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple


class Wanted(NamedTuple):
    id: str
    api_version: str | None
    body: dict[str, Any]


def read_resources(resources: Iterable[Mapping[str, Any]], subscription_id: str) -> list[Wanted]:
    """Raises ValueError, naming the entry at fault."""
    return [_read(number, entry, subscription_id) for number, entry in enumerate(resources, 1)]


def _read(number: int, entry: object, subscription_id: str) -> Wanted:
    if not isinstance(entry, Mapping):
        raise ValueError(f"Resource {number} is not an object.")
    body = dict(entry)
    path, api_version = body.pop("id", None), body.pop("apiVersion", None)
    if not isinstance(path, str) or not path.startswith("/"):
        raise ValueError(f"Resource {number} needs an 'id' that starts with a slash.")
    if not isinstance(api_version, str | None):
        raise ValueError(f"The 'apiVersion' of resource {number} is not text.")
    if path.lower().startswith("/resourcegroups/"):
        path = f"/subscriptions/{subscription_id}{path}"
    return Wanted(path, api_version, body)
