"""`networkAcls` and `publicNetworkAccess`, which have one form in every service that has them."""

from ipaddress import IPv4Network

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.identity import CALLER_ADDRESS
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Rule
from fake_azure.services.members import choice

ACLS = "properties.networkAcls"
DEFAULT_ACTION = f"{ACLS}.defaultAction"
IP_RULES = f"{ACLS}.ipRules"
SUBNET_RULES = f"{ACLS}.virtualNetworkRules"
_PRIVATE = tuple(map(IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")))


def is_closed(resource: Resource) -> bool:
    return choice(resource, "properties.publicNetworkAccess") == "disabled"


def admits_caller(resource: Resource) -> bool:
    ranges = filter(None, map(range_of, resource.read_list(IP_RULES, dict)))
    is_listed = any(CALLER_ADDRESS in addresses for addresses in ranges)
    return is_listed or choice(resource, DEFAULT_ACTION) != "deny"


def range_of(ip_rule: Document) -> IPv4Network | None:
    value = documents.read(ip_rule, "value", str) or ""
    try:
        return IPv4Network(value, strict=False)
    except ValueError:
        return None


def private_range_over(addresses: IPv4Network) -> IPv4Network | None:
    return next(filter(addresses.subnet_of, _PRIVATE), None)


def check_endpoint(call: Call, rule: Rule, subnet_id: ResourceId, *services: str) -> None:
    """The subnet, if the cloud holds it, needs an endpoint for one of the services, given in lower case."""
    if subnet := call.store.get(subnet_id):
        endpoints = subnet.read_list("properties.serviceEndpoints", dict)
        if not any(choice(one, "service") in services for one in endpoints):
            call.refuse(rule, subnet=subnet.name, network=subnet.id.parent)
