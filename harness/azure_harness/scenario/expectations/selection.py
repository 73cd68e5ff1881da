"""Picks resources by type, name and group."""

import re
from collections.abc import Iterator, Sequence

from azure_harness.scenario.expectations.values import matches
from azure_harness.scenario.fields import Keys, Text
from azure_harness.text.wording import did_you_mean, name_of
from fake_azure import Exchange


class Selection(Keys):
    type: Text | None = None
    """Such as Microsoft.Network/virtualNetworks/subnets."""
    name: Text | None = None
    """The resource's own name. A star matches anything."""
    group: Text | None = None
    """The name of its resource group."""

    def picks(self, resource_id: str, resource_type: str | None) -> bool:
        found = _parts(resource_id, resource_type)
        return all(matches(found[key], getattr(self, key)) for key in self.given("type", "name", "group"))

    def describe(self) -> str:
        words = [
            self.type or (None if self.name else "any resource"),
            self.name and f"'{self.name}'",
            self.group and f"in {self.group}",
        ]
        return " ".join(word for word in words if word)

    def never_seen(self, history: Sequence[Exchange]) -> str | None:
        """Why finding nothing would prove nothing: a word of the selection that the run has never met."""
        met = [_parts(*each) for each in _mentioned(history)]
        for key in self.given("type", "name", "group"):
            word = getattr(self, key)
            known = {value for parts in met if (value := parts[key])}
            if not any(matches(each, word) for each in known):
                return (
                    f"no request of this run has touched the {key} '{word}', "
                    f"so its absence proves nothing.{did_you_mean(word, known)}"
                )
        return None


def _parts(resource_id: str, resource_type: str | None) -> dict[str, str | None]:
    group = re.search(r"/resourcegroups/([^/]+)", resource_id, re.IGNORECASE)
    return {"type": resource_type, "name": name_of(resource_id), "group": group[1] if group else None}


def _mentioned(history: Sequence[Exchange]) -> Iterator[tuple[str, str | None]]:
    for exchange in history:
        yield exchange.path, exchange.resource_type
        yield from ((change.resource_id, change.resource_type) for change in exchange.changes)
