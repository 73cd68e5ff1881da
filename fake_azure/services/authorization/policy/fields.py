"""What a rule's `field` names in a resource. An alias is read as the path that it spells."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from fake_azure.catalog.regions import normalise
from fake_azure.catalog.shipped import read_facts
from fake_azure.core import documents
from fake_azure.core.documents import Document
from fake_azure.core.ids import GROUP, ResourceId
from fake_azure.templates.values import Unknown

EACH = "[*]"
_TAG = re.compile(r"tags(?:\.(.+)|\['(.+)'\]|\[(.+)\])", re.IGNORECASE | re.DOTALL)
_IN_ENVELOPE = ("kind", "tags", "identity.type", "identity.userassignedidentities")
_BESIDE_PROPERTIES = ("sku", "kind", "zones", "plan", "identity", "managedby", "extendedlocation")


class Unevaluable(Exception):
    """The fake cannot tell what Azure would make of this part of a rule."""


def tag_name(name: str) -> str | None:
    """The tag that a field such as `tags['cost centre']` names."""
    found = _TAG.fullmatch(name)
    return (found[1] or found[3] or found[2].replace("''", "'")) if found else None


def member(value: Any, name: str) -> Any:
    """A member whose name may hold a dot. None if it, or an object to hold it, is absent."""
    if isinstance(value, Unknown):
        raise Unevaluable("a value that is not known yet")
    key = documents.spelling(value, name) if isinstance(value, dict) else None
    return None if key is None else value[key]


@cache
def _irregular_aliases() -> Mapping[str, Mapping[str, str]]:
    return {
        alias.lower(): {resource_type.lower(): path for resource_type, path in paths.items()}
        for alias, paths in read_facts("authorization", "policy-aliases").items()
    }


def alias_paths(alias: str) -> Mapping[str, str]:
    """The alias's path in each type that has it, by type in lower case."""
    if paths := _irregular_aliases().get(alias.lower()):
        return paths
    resource_type, _, path = alias.rpartition("/")
    if "/" not in resource_type:
        raise Unevaluable(f"the field '{alias}'")
    return {resource_type.lower(): path}


@dataclass(frozen=True)
class Subject:
    """A resource as a request would leave it."""

    id: ResourceId
    body: Document
    api_version: str
    counted: Mapping[str, Any] = field(default_factory=dict)
    """Inside a `count`, the current member by alias or name in lower case."""

    @property
    def type(self) -> str:
        return "Microsoft.Resources/subscriptions/resourceGroups" if self.id.is_a(GROUP) else self.id.type

    @property
    def location(self) -> str | None:
        location = member(self.body, "location")
        if isinstance(location, Unknown):
            raise Unevaluable("a location that is not known yet")
        return normalise(location) if isinstance(location, str) else None

    def counting(self, name: str, current: Any) -> "Subject":
        return replace(self, counted={**self.counted, name.lower(): current})

    def select(self, name: str) -> list[Any]:
        """One value, None if it is absent. With `[*]`, one for each member of the array."""
        if (tag := tag_name(name)) is not None:
            return [member(member(self.body, "tags"), tag)]
        match name.lower():
            case "id" | "name" | "type" as part:
                return [{"id": self.id.text, "name": self.id.name, "type": self.type}[part]]
            case "fullname":
                names = [one.name for one in self.id.lineage() if one.top == self.id.top]
                return ["/".join(reversed(names))]
            case "location":
                return [self.location]
            case path if path in _IN_ENVELOPE:
                return _walk(self.body, path)
        return self._alias(name.lower())

    def _alias(self, alias: str) -> list[Any]:
        for array in sorted(self.counted, key=len, reverse=True):
            if alias == array or (array.endswith(EACH) and alias.startswith(array)):
                return _walk(self.counted[array], alias[len(array) :])
        path = alias_paths(alias).get(self.type.lower())
        if path is None:
            return [] if EACH in alias else [None]
        first, properties = re.split(r"[.\[]", path)[0], member(self.body, "properties")
        is_beside = first.lower() in _BESIDE_PROPERTIES and member(properties, first) is None
        return _walk(self.body if is_beside else properties, path)


def _walk(start: Any, path: str) -> list[Any]:
    values = [start]
    for step in filter(None, path.replace(EACH, f".{EACH}").split(".")):
        if step == EACH:
            if any(isinstance(value, Unknown) for value in values):
                raise Unevaluable("an array that is not known yet")
            values = [item for value in values if isinstance(value, list) for item in value]
        else:
            values = [_step(value, step) for value in values]
    return values


def _step(value: Any, name: str) -> Any:
    """Aliases leave out the `properties` of an inline child."""
    found = member(value, name)
    return member(member(value, "properties"), name) if found is None else found
