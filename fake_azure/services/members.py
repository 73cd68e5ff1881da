"""Reads the kinds of member that every service has: choices, numbers and links to other resources."""

import re

from fake_azure.arm.reading import require
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource

_DIGITS = re.compile(r"[0-9]{1,19}")


def choice(holder: Resource | Document, path: str) -> str:
    """An enumerated value in lower case, because Azure takes any. Empty if it is absent."""
    return (documents.read(_body(holder), path, str) or "").lower()


def number_at(holder: Resource | Document, path: str) -> int | None:
    """Templates and older API versions give a number as text, which Azure takes."""
    value = documents.find(_body(holder), path)
    if isinstance(value, str) and _DIGITS.fullmatch(value):
        return int(value)
    return documents.read(_body(holder), path, int)


def id_at(holder: Resource | Document, path: str) -> ResourceId | None:
    return ResourceId.parse(documents.read(_body(holder), path, str) or "")


def linked(call: Call, holder: Resource | Document, path: str, resource_type: str) -> Resource | None:
    """The resource whose id is at the path, if it exists and has this type."""
    target = id_at(holder, path)
    return call.store.get(target) if target and target.is_a(resource_type) else None


def require_linked(call: Call, holder: Resource | Document, path: str, resource_type: str) -> Resource:
    """As `linked`, for a request that has no meaning without it."""
    target = id_at(holder, path)
    if target is None or not target.is_a(resource_type):
        raise Malformed(f"Expected the id of a {resource_type}. Path '{path}'.")
    return require(call, target)


def _body(holder: Resource | Document) -> Document:
    return holder.body if isinstance(holder, Resource) else holder
