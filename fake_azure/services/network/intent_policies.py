"""Network intent policies, by which a service keeps its subnets reachable. Only services make them."""

import re
from typing import NamedTuple

from fake_azure.arm import writing
from fake_azure.arm.envelope import location_of
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, on_delete, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.services.members import choice
from fake_azure.services.network.common import (
    INTENT_POLICY,
    SECURITY_GROUP,
    SECURITY_RULE,
    SUBNET,
)
from fake_azure.services.network.references import referenced_id

_SOURCE = "VirtualNetwork"
_HIGHEST_PRIORITY = 4096
_PORTS = re.compile(r"\s*([0-9]{1,5})\s*(?:-\s*([0-9]{1,5})\s*)?")


class Traffic(NamedTuple):
    """What a policy needs let through from the virtual network."""

    name: str
    direction: str
    priority: int
    """The one that its security rule gets if that is free."""
    destination: str
    port: str = "*"

    @property
    def protocol(self) -> str:
        return "*" if self.port == "*" else "tcp"


def apply_policy(
    call: Call, policy: ResourceId, owner: Resource, subnets: list[Resource], needs: list[Traffic]
) -> list[ResourceId]:
    """Put subnets under a policy, and add to their security groups. Returns the rules that it added."""
    groups = dict.fromkeys(filter(None, (referenced_id(each, "networkSecurityGroup") for each in subnets)))
    prefix = f"{owner.id.type.replace('/', '-')}_UseOnly_"
    added = []
    for group in filter(call.store.exists, groups):
        for traffic in _not_allowed(call, group, needs):
            rule = group.child("securityRules", prefix + traffic.name)
            added.append(writing.write(call, rule, _security_rule(call, group, traffic)).id)
    properties = {"subnets": [{"id": subnet.id.text} for subnet in subnets]}
    body = {"location": location_of(owner), "managedBy": owner.id.text, "properties": properties}
    stored = writing.write(call, policy, body)
    stored.private["needs"] = needs
    call.store.put(stored)
    return added


@on_write(Phase.CROSS_CHECK, SUBNET)
def check_subnet(call: Call, write: Write) -> None:
    _check_policies(call, write.resource)


@on_write(Phase.CROSS_CHECK, SECURITY_GROUP, SECURITY_RULE)
def check_policies_of_written_rules(call: Call, write: Write) -> None:
    if not write.is_inline:
        _check_subnets_of(call, write.resource.id.top)


@on_delete(Phase.CROSS_CHECK, SECURITY_RULE)
def check_policies_of_remaining_rules(call: Call, rule: Resource) -> None:
    if call.store.exists(rule.id.parent):
        _check_subnets_of(call, rule.id.parent)


def _check_subnets_of(call: Call, group: ResourceId) -> None:
    for subnet in call.store.referrers(group, SUBNET):
        _check_policies(call, subnet)


def _check_policies(call: Call, subnet: Resource) -> None:
    for policy in call.store.referrers(subnet.id, INTENT_POLICY):
        group = referenced_id(subnet, "networkSecurityGroup")
        needs = [Traffic(*each) for each in policy.private["needs"]]
        if group and (missing := _not_allowed(call, group, needs)):
            lines = "\r\n ----\r\n".join(_unsupported(policy.id, traffic) for traffic in missing)
            call.refuse("network.intent-policy-keeps-rules", group=group, policy=policy.name, missing=lines)


def _not_allowed(call: Call, group: ResourceId, needs: list[Traffic]) -> list[Traffic]:
    rules = call.store.children(group, SECURITY_RULE)
    return [traffic for traffic in needs if not any(_allows(rule, traffic) for rule in rules)]


def _allows(rule: Resource, traffic: Traffic) -> bool:
    accepted = {
        "access": ("allow",),
        "direction": (traffic.direction.lower(),),
        "protocol": ("*", traffic.protocol),
        "sourceAddressPrefix": ("*", _SOURCE.lower()),
        "destinationAddressPrefix": ("*", traffic.destination.lower()),
    }
    matches = all(choice(rule, f"properties.{member}") in values for member, values in accepted.items())
    return matches and _covers_port(rule, traffic.port)


def _covers_port(rule: Resource, port: str) -> bool:
    """Whether the rule's destination ports hold this one, which may be `*`."""
    single = rule.read("properties.destinationPortRange", str) or ""
    written = [single, *rule.read_list("properties.destinationPortRanges", str)]
    ranges = filter(None, map(_PORTS.fullmatch, written)) if port != "*" else ()
    return "*" in written or any(int(each[1]) <= int(port) <= int(each[2] or each[1]) for each in ranges)


def _security_rule(call: Call, group: ResourceId, traffic: Traffic) -> Document:
    taken = {
        documents.find(rule.body, "properties.priority")
        for rule in call.store.children(group, SECURITY_RULE)
        if choice(rule, "properties.direction") == traffic.direction.lower()
    }
    free = (each for each in range(traffic.priority, _HIGHEST_PRIORITY) if each not in taken)
    properties = {
        "access": "Allow",
        "direction": traffic.direction,
        "priority": next(free, _HIGHEST_PRIORITY),
        "protocol": traffic.protocol.capitalize(),
        "sourceAddressPrefix": _SOURCE,
        "sourcePortRange": "*",
        "destinationAddressPrefix": traffic.destination,
        "destinationPortRange": traffic.port,
    }
    return {"properties": properties}


def _unsupported(policy: ResourceId, traffic: Traffic) -> str:
    return (
        " Network Security Group doesn't have supporting Security Rule for Network Intent Policy Security "
        f"Rule: Name: {traffic.name}, Id: {policy.child('securityRules', traffic.name)}, Access: Allow, "
        f"Direction: {traffic.direction}, Protocol: {traffic.protocol}, SourceAddressPrefix: {_SOURCE}, "
        f"SourcePortRange: *, DestinationAddressPrefix: {traffic.destination}, "
        f"DestinationPortRange: {traffic.port}"
    )
