"""`networkAcls` and `publicNetworkAccess`, which have one form in every service that has them."""

from ipaddress import IPv4Network

from fake_azure.core import documents
from fake_azure.core.documents import Document
from fake_azure.core.identity import CALLER_ADDRESS
from fake_azure.core.resource import Resource
from fake_azure.services.members import choice

ACLS = "properties.networkAcls"
DEFAULT_ACTION = f"{ACLS}.defaultAction"
IP_RULES = f"{ACLS}.ipRules"
SUBNET_RULES = f"{ACLS}.virtualNetworkRules"


def is_closed(resource: Resource) -> bool:
    return choice(resource, "properties.publicNetworkAccess") == "disabled"


def admits_caller(resource: Resource) -> bool:
    ranges = filter(None, map(_range_of, resource.read_list(IP_RULES, dict)))
    is_listed = any(CALLER_ADDRESS in addresses for addresses in ranges)
    return is_listed or choice(resource, DEFAULT_ACTION) != "deny"


def _range_of(ip_rule: Document) -> IPv4Network | None:
    value = documents.read(ip_rule, "value", str) or ""
    try:
        return IPv4Network(value, strict=False)
    except ValueError:
        return None
