"""A vault's firewall, as Resource Manager stores it."""

from contextlib import suppress
from ipaddress import IPv4Network

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.identity import CALLER_ADDRESS
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.keyvault.common import bad_request

ACLS = "properties.networkAcls"
IP_RULES = f"{ACLS}.ipRules"
SUBNET_RULES = f"{ACLS}.virtualNetworkRules"
_DEFAULTS = {"bypass": "AzureServices", "defaultAction": "Allow", "ipRules": [], "virtualNetworkRules": []}
_PRIVATE = tuple(map(IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")))

RULES_REWRITTEN = Rule(
    name="keyvault.network-rules-rewritten",
    says="A vault's firewall answers with /32 after a single address, and with subnet ids in lower case.",
    evidence=(azurerm_issue(2164),),
    confidence=Confidence.REPORTED,
    caveat="The lower case is unverified.",
)
ADDRESS_IS_PUBLIC = Rule(
    name="keyvault.ip-rule-is-public",
    says="An IP rule holds a public IPv4 address or range.",
    error=bad_request("Invalid value found at properties.networkAcls.ipRules[{index}].value: {reason}"),
    evidence=(issue("Azure/azure-powershell", 11471),),
    confidence=Confidence.REPORTED,
    caveat="The reason given for a value that is no address is the fake's own.",
)
SUBNET_HAS_ENDPOINT = Rule(
    name="keyvault.subnet-has-service-endpoint",
    says="A subnet that a vault admits has the Key Vault service endpoint, unless the rule waives it.",
    error=ErrorForm(
        400,
        "VirtualNetworkNotValid",
        "Operation on Virtual Network could not be performed. StatusCode: 400 (BadRequest). Error Code: "
        "SubnetsHaveNoServiceEndpointsConfigured. Error Message: Subnets {subnet} of virtual network "
        "{network} do not have ServiceEndpoints for Microsoft.KeyVault resources configured. Add "
        "Microsoft.KeyVault to subnet's ServiceEndpoints collection before trying to ACL Microsoft.KeyVault "
        "resources to these subnets..",
    ),
    confidence=Confidence.UNVERIFIED,
    caveat="A subnet that the fake does not hold is not checked.",
)


def settle_network_rules(call: Call, vault: Resource, previous: Resource | None) -> None:
    acls = vault.read(ACLS, dict)
    if acls is None:
        return
    documents.fill(acls, _DEFAULTS)
    for index, rule in enumerate(vault.read_list(IP_RULES, dict)):
        value = documents.read(rule, "value", str) or ""
        _check_address(call, value, index)
        if call.enforces(RULES_REWRITTEN) and "/" not in value:
            documents.put(rule, "value", f"{value}/32")
    admitted = set(map(_subnet_of, previous.read_list(SUBNET_RULES, dict))) if previous else set()
    for rule in vault.read_list(SUBNET_RULES, dict):
        subnet = _subnet_of(rule)
        if subnet not in admitted and not documents.read(rule, "ignoreMissingVnetServiceEndpoint", bool):
            _check_endpoint(call, subnet)
        if call.enforces(RULES_REWRITTEN):
            documents.put(rule, "id", subnet.key)


def admits_caller(vault: Resource) -> bool:
    for rule in vault.read_list(IP_RULES, dict):
        with suppress(ValueError):  # A bad range is stored if its rule is switched off.
            if CALLER_ADDRESS in IPv4Network(documents.find(rule, "value"), strict=False):
                return True
    return (vault.read(f"{ACLS}.defaultAction", str) or "").lower() != "deny"


def _check_address(call: Call, value: str, index: int) -> None:
    try:
        network = IPv4Network(value, strict=False)
    except ValueError:
        call.refuse(ADDRESS_IS_PUBLIC, index=index, reason=f"{value} is not a valid IPv4 address or range.")
        return
    for private in filter(network.subnet_of, _PRIVATE):
        reason = (
            f"{network} belongs to forbidden range {private[0]}\u2013{private[-1]} (private IP addresses)"
        )
        call.refuse(ADDRESS_IS_PUBLIC, index=index, reason=reason)


def _subnet_of(rule: Document) -> ResourceId:
    subnet = ResourceId.parse(documents.read(rule, "id", str) or "")
    if subnet is None:
        raise Malformed(f"Expected the id of a subnet. Path '{SUBNET_RULES}'.")
    return subnet


def _check_endpoint(call: Call, subnet_id: ResourceId) -> None:
    if subnet := call.store.get(subnet_id):
        endpoints = subnet.read_list("properties.serviceEndpoints", dict)
        services = ((documents.read(one, "service", str) or "").lower() for one in endpoints)
        if "microsoft.keyvault" not in services:
            call.refuse(SUBNET_HAS_ENDPOINT, subnet=subnet.name, network=subnet.id.parent)
