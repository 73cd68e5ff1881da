"""Resource ids. They keep their spelling and compare without regard to case, as in Azure."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

SUBSCRIPTION = "Microsoft.Resources/subscriptions"
GROUP = "Microsoft.Resources/resourceGroups"
MANAGEMENT_GROUP = "Microsoft.Management/managementGroups"
GUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)

_LONGEST_REMEMBERED = 512
# Every ancestor keeps its own text, so an endless path would cost memory by its square.
_LONGEST_ID = 4096


@dataclass(frozen=True, slots=True)
class ResourceId:
    """The tenant, a subscription, a group or a resource. `parent` is whatever holds it."""

    key: str
    text: str = field(compare=False)
    type: str = field(compare=False)
    name: str = field(compare=False)
    holder: ResourceId | None = field(compare=False, repr=False)

    def __str__(self) -> str:
        return self.text

    @staticmethod
    def parse(text: str) -> ResourceId | None:
        """The id that `text` spells out in full, or None."""
        resource_id, rest = split_path(text)
        return resource_id if text.startswith("/") and resource_id != TENANT and not rest else None

    @property
    def parent(self) -> ResourceId:
        return self.holder or self

    @property
    def namespace(self) -> str:
        return self.type.partition("/")[0]

    @property
    def is_child(self) -> bool:
        """Whether this lies inside another resource, as a subnet does in its network."""
        return self.type.count("/") > 1

    @property
    def is_scope(self) -> bool:
        """Whether this is the tenant, a subscription or a group."""
        return self.holder is None or self.is_a(SUBSCRIPTION) or self.is_a(GROUP)

    @property
    def top(self) -> ResourceId:
        """The top-level resource that this is, or is a child of."""
        return next(ancestor for ancestor in self.lineage() if not ancestor.is_child)

    @property
    def subscription(self) -> ResourceId | None:
        return self.within(SUBSCRIPTION)

    @property
    def group(self) -> ResourceId | None:
        return self.within(GROUP)

    @property
    def relative(self) -> str:
        """Namespace, types and names without the scope, as the gateway's messages put it."""
        return self.text[len(self.top.parent.text) :].removeprefix("/providers/")

    def is_a(self, resource_type: str) -> bool:
        return self.type.lower() == resource_type.lower()

    def lineage(self) -> Iterator[ResourceId]:
        """This id, then everything that holds it, out to the tenant."""
        current: ResourceId | None = self
        while current is not None:
            yield current
            current = current.holder

    def within(self, resource_type: str) -> ResourceId | None:
        return next((ancestor for ancestor in self.lineage() if ancestor.is_a(resource_type)), None)

    def below(self, resource_type: str, name: str) -> ResourceId:
        """The id of a resource of this full type, directly below this one."""
        last = resource_type.rpartition("/")[2]
        if resource_type.count("/") > 1 or resource_type in (SUBSCRIPTION, GROUP):
            text = f"{self.text}/{last}/{name}"
        else:
            text = f"{self.text}/providers/{resource_type}/{name}"
        return ResourceId(text.lower(), text, resource_type, name, self)

    def child(self, child_type: str, name: str) -> ResourceId:
        """The id of a child, as in `network.child("subnets", "web")`."""
        return self.below(f"{self.type}/{child_type}", name)


TENANT = ResourceId("", "", "", "", None)


def segments_of(path: str) -> list[str]:
    """Without the empty ones that doubled slashes make."""
    return [segment for segment in path.split("/") if segment]


def split_path(path: str) -> tuple[ResourceId, tuple[str, ...]]:
    """The longest id that a URL path starts with, and the segments after it."""
    return _split_remembered(path) if len(path) <= _LONGEST_REMEMBERED else _split(path)


def _split(path: str) -> tuple[ResourceId, tuple[str, ...]]:
    segments = tuple(segments_of(path))
    current = TENANT
    while True:
        width = 3 if segments and segments[0].lower() == "providers" else 1
        resource_type = collection_type(current, segments[:width]) if len(segments) > width else None
        if resource_type is None or len(current.text) > _LONGEST_ID:
            return current, segments
        current, segments = current.below(resource_type, segments[width]), segments[width + 1 :]


# One request parses the same few ids many times.
_split_remembered = lru_cache(maxsize=256)(_split)


def collection_type(holder: ResourceId, segments: tuple[str, ...]) -> str | None:
    """The type that these segments list below `holder`, if they name a collection."""
    match [segment.lower() for segment in segments]:
        case ["providers", "microsoft.resources", "subscriptions" | "resourcegroups"]:
            return None
        case ["providers", _, _]:
            return f"{segments[1]}/{segments[2]}"
        case ["subscriptions"] if holder == TENANT:
            return SUBSCRIPTION
        case ["resourcegroups"] if holder.is_a(SUBSCRIPTION):
            return GROUP
        case [name] if name != "providers" and not holder.is_scope:
            return f"{holder.type}/{segments[0]}"
    return None
