"""Webspaces, and the stamps (clusters of servers) on which Azure puts them."""

from dataclasses import dataclass

from fake_azure.arm.envelope import location_of
from fake_azure.core.call import Call
from fake_azure.core.public_addresses import public_addresses
from fake_azure.core.resource import Resource
from fake_azure.services.web.common import reference

_OUTBOUND_IN_USE = 4
_OUTBOUND_POSSIBLE = 8


@dataclass(frozen=True)
class Stamp:
    name: str
    inbound_address: str
    possible_outbound_addresses: tuple[str, ...]

    @property
    def outbound_addresses(self) -> tuple[str, ...]:
        return self.possible_outbound_addresses[:_OUTBOUND_IN_USE]


def webspace_for(plan: Resource) -> str:
    """A new plan's webspace: one for each resource group, region and operating system."""
    region = (plan.read("location", str) or "").replace(" ", "")
    suffix = "-Linux" if plan.read("properties.reserved", bool) else ""
    return f"{plan.id.parent.name}-{region}webspace{suffix}"


def webspace_key(resource: Resource) -> str:
    """Tells the webspace of a plan or an app from every other, in any subscription."""
    return f"{resource.id.subscription}/{resource.read('properties.webSpace', str)}".lower()


def stamp_of(call: Call, plan: Resource) -> Stamp:
    region, seeds = location_of(plan), call.seeds
    datacentre = reference("datacentres").get(region, region[:3])
    name = f"waws-prod-{datacentre}-{seeds.number(1, 999, webspace_key(plan), 'stamp'):03}"
    inbound, *outbound = map(str, public_addresses(seeds, 1 + _OUTBOUND_POSSIBLE, name, "addresses"))
    return Stamp(name, inbound, tuple(outbound))
