"""An account's firewall: the rules that it may hold, and whom they let in."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.identity import CALLER_ADDRESS
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.planes import firewalls
from fake_azure.services.planes.firewalls import DEFAULT_ACTION, IP_RULES, SUBNET_RULES
from fake_azure.services.storage.accounts import KNOWN_VALUES, known_value
from fake_azure.services.storage.common import ACCOUNT

_LONGEST_PREFIX = 30
_ENDPOINTS = ("microsoft.storage", "microsoft.storage.global")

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


@on_write(Phase.VALIDATE, ACCOUNT)
def settle_network_rules(call: Call, write: Write) -> None:
    account = write.resource
    documents.fill(account.body, {"properties": {"networkAcls": {"defaultAction": "Allow"}}})
    known_value(account, DEFAULT_ACTION, ("Allow", "Deny"))
    for rule in account.read_list(IP_RULES, dict):
        documents.fill(rule, {"action": "Allow"})
        if not _is_allowed(rule):
            call.refuse(IP_RULE_IS_PUBLIC)
    admitted = set(map(_subnet_of, write.previous.read_list(SUBNET_RULES, dict))) if write.previous else ()
    for rule in account.read_list(SUBNET_RULES, dict):
        documents.fill(rule, {"action": "Allow", "state": "Succeeded"})
        if (subnet := _subnet_of(rule)) not in admitted:
            firewalls.check_endpoint(call, SUBNET_HAS_ENDPOINT, subnet, *_ENDPOINTS)


def check_firewall(call: Call, account: Resource) -> None:
    if firewalls.is_closed(account) or not firewalls.admits_caller(account):
        call.refuse(FIREWALL_ADMITS)


def _is_allowed(rule: Document) -> bool:
    addresses = firewalls.range_of(rule)
    if addresses is None or firewalls.private_range_over(addresses):
        return False
    return addresses.prefixlen <= _LONGEST_PREFIX or "/" not in documents.find(rule, "value")


def _subnet_of(rule: Document) -> ResourceId:
    subnet = ResourceId.parse(documents.read(rule, "id", str) or "")
    if subnet is None:
        raise KNOWN_VALUES.refusal(names="networkAcls.virtualNetworkRules[*].id")
    return subnet
