"""The `{placeholders}` in a catalog entry's strings.

`{name}`, `{lower_name}`, `{parent_name}`, `{id}`, `{group}`, `{subscription}` and `{location}` describe the
resource. `{guid}`, `{timestamp}`, `{hex:LENGTH}`, `{text:LENGTH}` and `{key:BYTES}` derive from the seed, the
resource and the place in the body.
"""

import re
from typing import Any

from fake_azure.catalog.regions import normalise
from fake_azure.core.resource import Resource
from fake_azure.core.seeds import Seeds

_PLACEHOLDER = re.compile(r"\{([a-z_]+)(?::(\d+))?\}")


def expand(value: Any, resource: Resource, seeds: Seeds, place: str = "") -> Any:
    """A copy of `value` with its placeholders filled in."""
    if isinstance(value, dict):
        return {name: expand(item, resource, seeds, f"{place}.{name}") for name, item in value.items()}
    if isinstance(value, list):
        return [expand(item, resource, seeds, f"{place}.{index}") for index, item in enumerate(value)]
    if isinstance(value, str):
        return _PLACEHOLDER.sub(lambda found: _fill(found, resource, seeds, place), value)
    return value


def _fill(placeholder: re.Match[str], resource: Resource, seeds: Seeds, place: str) -> str:
    resource_id, label, length = resource.id, (resource.id, place), int(placeholder[2] or 32)
    fillers = {
        "name": lambda: resource_id.name,
        "lower_name": lambda: resource_id.name.lower(),
        "parent_name": lambda: resource_id.parent.name,
        "id": lambda: resource_id.text,
        "group": lambda: resource_id.group.name if resource_id.group else "",
        "subscription": lambda: resource_id.subscription.name if resource_id.subscription else "",
        "location": lambda: normalise(resource.read("location", str) or ""),
        "guid": lambda: seeds.guid(*label),
        "timestamp": lambda: seeds.timestamp(*label),
        "hex": lambda: seeds.hex(length, *label),
        "text": lambda: seeds.text(length, *label),
        "key": lambda: seeds.key(length, *label),
    }
    return fillers[placeholder[1]]()
