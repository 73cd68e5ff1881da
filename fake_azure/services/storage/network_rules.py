"""An account's firewall: the rules that it may hold, and whom they let in."""

from ipaddress import IPv4Network

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Write, before_write
from fake_azure.core.identity import CALLER_ADDRESS
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.storage.accounts import KNOWN_VALUES, known_value
from fake_azure.services.storage.common import ACCOUNT

_DEFAULT_ACTION = "properties.networkAcls.defaultAction"
_IP_RULES = "properties.networkAcls.ipRules"
_SUBNET_RULES = "properties.networkAcls.virtualNetworkRules"
_PRIVATE = tuple(map(IPv4Network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")))
_LONGEST_PREFIX = 30
_ENDPOINTS = {"microsoft.storage", "microsoft.storage.global"}

IP_RULE_IS_PUBLIC = Rule(
    name="storage.ip-rule-is-public",
    says="An IP rule holds a public IPv4 address, or a public range with a prefix of at most 30.",
    error=ErrorForm(
        400,
        "InvalidValuesForRequestParameters",
        "Values for request parameters are invalid: networkAcls.ipRule[*].value. For more information, see - "
        "https://aka.ms/storagenetworkruleset",
    ),
    evidence=(issue("Azure/azure-cli", 13828), azurerm_issue(5444)),
    confidence=Confidence.REPORTED,
)
SUBNET_HAS_ENDPOINT = Rule(
    name="storage.subnet-has-service-endpoint",
    says="A subnet that an account admits has the storage service endpoint.",
    error=ErrorForm(
        400,
        "NetworkAclsValidationFailure",
        "Validation of network acls failure: SubnetsHaveNoServiceEndpointsConfigured:Subnets {subnet} of "
        "virtual network {network} do not have ServiceEndpoints for Microsoft.Storage resources configured. "
        "Add Microsoft.Storage to subnet's ServiceEndpoints collection before trying to ACL "
        "Microsoft.Storage resources to these subnets..",
    ),
    evidence=(azurerm_issue(16547), azurerm_issue(3730)),
    confidence=Confidence.REPORTED,
    caveat="For a new account Azure fails the operation, and the fake refuses the PUT. A subnet that the "
    "fake does not hold is not checked.",
)
FIREWALL_ADMITS = Rule(
    name="storage.firewall-admits-caller",
    says="An account's data is reached only from an address that its firewall admits, and from none while "
    "public network access is disabled.",
    error=ErrorForm(403, "AuthorizationFailure", "This request is not authorized to perform this operation."),
    evidence=(azurerm_issue(2977), azurerm_issue(15683)),
    confidence=Confidence.REPORTED,
    caveat=f"Every caller is at {CALLER_ADDRESS}, outside any virtual network. Service properties pass the "
    "firewall: that is inferred from these reports, in which the account applies and its container fails. "
    "azurerm issue 33454 tells of queue properties being refused.",
)


@before_write(ACCOUNT)
def settle_network_rules(call: Call, write: Write) -> None:
    account = write.resource
    documents.fill(account.body, {"properties": {"networkAcls": {"defaultAction": "Allow"}}})
    known_value(account, _DEFAULT_ACTION, ("Allow", "Deny"))
    for rule in account.read_list(_IP_RULES, dict):
        documents.fill(rule, {"action": "Allow"})
        if not _is_allowed(rule):
            call.refuse(IP_RULE_IS_PUBLIC)
    admitted = set(map(_subnet_of, write.previous.read_list(_SUBNET_RULES, dict))) if write.previous else ()
    for rule in account.read_list(_SUBNET_RULES, dict):
        documents.fill(rule, {"action": "Allow", "state": "Succeeded"})
        if (subnet := _subnet_of(rule)) not in admitted:
            _check_endpoint(call, subnet)


def check_firewall(call: Call, account: Resource) -> None:
    is_closed = (account.read("properties.publicNetworkAccess", str) or "").lower() == "disabled"
    ranges = filter(None, map(_range_of, account.read_list(_IP_RULES, dict)))
    is_listed = any(CALLER_ADDRESS in one for one in ranges)
    if is_closed or (account.read(_DEFAULT_ACTION, str) == "Deny" and not is_listed):
        call.refuse(FIREWALL_ADMITS)


def _range_of(rule: Document) -> IPv4Network | None:
    value = documents.read(rule, "value", str) or ""
    try:
        return IPv4Network(value, strict=False)
    except ValueError:
        return None


def _is_allowed(rule: Document) -> bool:
    addresses = _range_of(rule)
    if addresses is None or any(map(addresses.subnet_of, _PRIVATE)):
        return False
    return addresses.prefixlen <= _LONGEST_PREFIX or "/" not in documents.find(rule, "value")


def _subnet_of(rule: Document) -> ResourceId:
    subnet = ResourceId.parse(documents.read(rule, "id", str) or "")
    if subnet is None:
        raise KNOWN_VALUES.refusal(names="networkAcls.virtualNetworkRules[*].id")
    return subnet


def _check_endpoint(call: Call, subnet_id: ResourceId) -> None:
    if subnet := call.store.get(subnet_id):
        endpoints = subnet.read_list("properties.serviceEndpoints", dict)
        if not _ENDPOINTS & {(documents.read(one, "service", str) or "").lower() for one in endpoints}:
            call.refuse(SUBNET_HAS_ENDPOINT, subnet=subnet.name, network=subnet.id.parent)
