"""Compares the cloud before and after a command, and finds what was deleted or overwritten, and by what."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from azure_harness.check.ids import is_part_of, is_within, texts_in
from fake_azure import Effect, Exchange

Document = Mapping[str, Any]

_BOOKKEEPING = re.compile(
    r"etag|provisioningState|resourceGuid|systemData|(last)?(changed|modified|updated|created|creation)\w*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Harm:
    before: Document
    after: Document | None
    """None if it was deleted."""
    fields: tuple[str, ...]
    exchange: Exchange
    effect: Effect | None

    @property
    def id(self) -> str:
        return str(self.before["id"])


def by_id(resources: Sequence[Document]) -> dict[str, Document]:
    return {resource["id"].lower(): resource for resource in resources}


def deployed_by(resource: Document) -> set[str]:
    """Empty unless it is a template deployment."""
    return set(texts_in((resource.get("properties") or {}).get("outputResources")))


def find_harm(
    before: Sequence[Document], after: Sequence[Document], exchanges: Sequence[Exchange]
) -> list[Harm]:
    """What is merely added harms nothing, and nor does what Azure notes on one resource about another."""
    old, new = by_id(before), by_id(after)
    found: dict[str, Harm] = {}
    for exchange in exchanges:
        changed = [change.resource_id.lower() for change in exchange.changes]
        deployed = {key for each in changed for key in deployed_by(new.get(each, {}))}
        for key in filter(old.__contains__, changed):
            effects = (each for each in exchange.effects if is_within(key, each.resource_id))
            effect = max(effects, key=lambda each: len(each.resource_id), default=None)
            is_written = exchange.is_write and is_part_of(key, exchange.path)
            is_deployed = any(is_part_of(key, each) for each in deployed)
            if key not in new:
                found[key] = Harm(old[key], None, (), exchange, effect)
            elif (effect or is_written or is_deployed) and (lost := tuple(_losses("", old[key], new[key]))):
                found[key] = Harm(old[key], new[key], lost, exchange, effect)
    return [found[key] for key in sorted(found)]


def _losses(path: str, before: Any, after: Any) -> Iterator[str]:
    if isinstance(before, Mapping):
        for name, value in before.items():
            if path == "tags" or not _BOOKKEEPING.fullmatch(name):
                now = after.get(name) if isinstance(after, Mapping) else None
                yield from _losses(f"{path}.{name}".lstrip("."), value, now)
    elif isinstance(before, list):
        # An item with an id is a child, which is compared by itself, or a back reference.
        items = [item for item in before if not (isinstance(item, Mapping) and "id" in item)]
        left = after if isinstance(after, list) else []
        if any(all(any(_losses(path, item, other)) for other in left) for item in items):
            yield path
    elif before not in (None, "") and str(before).lower() != str(after).lower():
        yield path
