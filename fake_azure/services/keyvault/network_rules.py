"""A vault's firewall, as Resource Manager stores it."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.keyvault.common import bad_request
from fake_azure.services.planes import firewalls
from fake_azure.services.planes.firewalls import ACLS, IP_RULES, SUBNET_RULES

_DEFAULTS = {"bypass": "AzureServices", "defaultAction": "Allow", "ipRules": [], "virtualNetworkRules": []}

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
        _check_address(call, rule, index)
        if call.enforces(RULES_REWRITTEN) and "/" not in value:
            documents.put(rule, "value", f"{value}/32")
    admitted = set(map(_subnet_of, previous.read_list(SUBNET_RULES, dict))) if previous else set()
    for rule in vault.read_list(SUBNET_RULES, dict):
        subnet = _subnet_of(rule)
        if subnet not in admitted and not documents.read(rule, "ignoreMissingVnetServiceEndpoint", bool):
            firewalls.check_endpoint(call, SUBNET_HAS_ENDPOINT, subnet, "microsoft.keyvault")
        if call.enforces(RULES_REWRITTEN):
            documents.put(rule, "id", subnet.key)


def _check_address(call: Call, rule: Document, index: int) -> None:
    if (network := firewalls.range_of(rule)) is None:
        reason = f"{documents.find(rule, 'value') or ''} is not a valid IPv4 address or range."
        call.refuse(ADDRESS_IS_PUBLIC, index=index, reason=reason)
    elif private := firewalls.private_range_over(network):
        reason = (
            f"{network} belongs to forbidden range {private[0]}\u2013{private[-1]} (private IP addresses)"
        )
        call.refuse(ADDRESS_IS_PUBLIC, index=index, reason=reason)


def _subnet_of(rule: Document) -> ResourceId:
    subnet = ResourceId.parse(documents.read(rule, "id", str) or "")
    if subnet is None:
        raise Malformed(f"Expected the id of a subnet. Path '{SUBNET_RULES}'.")
    return subnet
