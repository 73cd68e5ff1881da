"""A cell is one write and one kind of fault. This says which request that is, and what is done to it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from azure_harness.errors import BadInput
from azure_harness.terraform.state import State
from azure_harness.text import did_you_mean, listed
from fake_azure import Exchange, Match, Request
from fake_azure.embedding import type_asked_for

FAULTS = {
    "refused": "is refused",
    "failed": "is accepted and then fails",
    "lost": "takes effect and its answer is lost",
    "killed": "takes effect and Terraform is killed",
}
# No provider retries a 400, so the refusal stands.
_EFFECTS: dict[str, dict[str, Any]] = {
    "refused": {"answer": {"status": 400, "code": "BadRequest", "message": "The request was refused."}},
    "failed": {"fail": {"code": "InternalServerError"}},
    "lost": {"drop": "after"},
}
_INDEX = re.compile(r'\[(?:"(?:[^"\\]|\\.)*"|\d+)\]')
_NAMED_HOST = re.compile(r"^[^.]+(?=(\.[^.]+){3,}$)")


@dataclass(frozen=True)
class Write:
    address: str
    number: int
    """Its place among the writes for that address, from 1."""
    match: Mapping[str, Any]
    """Picks it from an apply of that address alone. It holds no resource's name, for that may be random."""
    repeat: int
    """How many writes like it that address has sent by now. The match also counts refusals and challenges."""

    @property
    def request(self) -> str:
        """Such as PUT virtualNetworks/subnets."""
        match = self.match
        what = match["type"].partition("/")[2] if "type" in match else match["host"]
        again = f" #{self.repeat}" if self.repeat > 1 else ""
        return f"{match['method']} {what}{again}"


@dataclass(frozen=True)
class Cell:
    write: Write
    fault: str

    @property
    def name(self) -> str:
        return f"{self.write.address}, {self.write.request}, {self.fault}"

    @property
    def title(self) -> str:
        return f"The {self.write.request} of {self.write.address} {FAULTS[self.fault]}"

    @property
    def obstacle(self) -> str | None:
        """Why this fault cannot happen to this write."""
        if self.fault == "failed" and "type" not in self.write.match:
            return "Only Resource Manager accepts a write and fails it later."
        return None

    def faults(self) -> dict[str, Any]:
        """A scenario's `faults`."""
        effect = _EFFECTS.get(self.fault)
        return {self.fault: {"match": dict(self.write.match), **effect}} if effect else {}

    def strike(self) -> dict[str, Any]:
        """The keys of the step that is struck."""
        return {"faults": self.fault} if self.faults() else {"kill": {**self.write.match, "when": "after"}}


def chosen_faults(names: Sequence[str]) -> list[str]:
    wanted = [name.strip() for each in names for name in each.split(",")]
    for name in wanted:
        if name not in FAULTS:
            raise BadInput(f"--fault takes {listed(FAULTS)}, not '{name}'.{did_you_mean(name, FAULTS)}")
    return [name for name in FAULTS if name in wanted or not wanted]


def chosen_addresses(addresses: Sequence[str], patterns: Sequence[str]) -> list[str]:
    """A pattern takes in a resource's instances and a module's contents, and a star matches anything."""
    chosen: set[str] = set()
    for pattern in patterns or ["*"]:
        expression = re.compile(".*".join(map(re.escape, pattern.split("*"))) + r"($|[.\[])")
        found = [each for each in addresses if expression.match(each) or expression.match(_block_of(each))]
        if patterns and not found:
            hint = did_you_mean(pattern, addresses) or f" It has: {listed(addresses)}."
            raise BadInput(f"--resource {pattern}: the module has no such resource.{hint}")
        chosen.update(found)
    return [each for each in addresses if each in chosen]


def in_order(state: State) -> list[str]:
    """The managed instances in an order that Terraform could take, and the same one every time."""
    needs: dict[str, set[str]] = {}
    for resource in state.raw.get("resources") or ():
        for instance in resource.get("instances") or ():
            (address,) = State.from_json({"resources": [{**resource, "instances": [instance]}]}).instances
            needs.setdefault(_block_of(address), set()).update(instance.get("dependencies") or ())
    waiting = dict(needs)
    blocks: list[str] = []
    while waiting:
        # With the indexes of modules left out, blocks may seem to need each other.
        blocks.append(min(waiting, key=lambda each: (len(needs[each] & waiting.keys()), each)))
        del waiting[blocks[-1]]
    managed = [each.address for each in state.instances.values() if each.is_managed]
    return sorted(managed, key=lambda each: (blocks.index(_block_of(each)), each))


def writes_in(address: str, exchanges: Sequence[Exchange]) -> list[Write]:
    """`exchanges` are those of an apply of that address alone."""
    requests = [Request(each.method, f"https://{each.host}{quote(each.path)}") for each in exchanges]
    writes: list[Write] = []
    for index, (exchange, request) in enumerate(zip(exchanges, requests, strict=True)):
        if not exchange.is_write or exchange.status >= 400:
            continue
        match: dict[str, Any] = {"method": exchange.method}
        if kind := type_asked_for(request):
            match["type"] = kind
        else:
            match["host"] = _NAMED_HOST.sub("*", exchange.host)
        repeat = 1 + sum(match.items() <= each.match.items() for each in writes)
        if earlier := sum(map(Match(**match).fits, requests[:index])):
            match["occurrence"] = earlier + 1
        writes.append(Write(address, len(writes) + 1, match, repeat))
    return writes


def _block_of(address: str) -> str:
    return _INDEX.sub("", address)
