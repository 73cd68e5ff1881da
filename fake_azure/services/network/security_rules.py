"""The rules of a network security group."""

import re
from itertools import pairwise

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.evidence import azurerm_issue, issue, xplat_recordings
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.prefixes import parse_address, parse_prefix
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.members import choice
from fake_azure.services.network.addresses import is_service_tag, outermost_first, parse_prefixes
from fake_azure.services.network.common import QUOTED_WITHOUT_LINK, SECURITY_GROUP, SECURITY_RULE, bad_request
from fake_azure.services.network.siblings import first_clash, siblings_to_check

_RECORDINGS = (xplat_recordings("arm-network-nsg-rule-tests-generated"),)

PUT_REPLACES_RULES = Rule(
    name="network.put-replaces-security-rules",
    says="A PUT of a security group deletes every rule that it does not list, apart from the default ones.",
    evidence=(issue("pulumi/pulumi-azure-native", 1087), issue("Azure/azure-quickstart-templates", 2786)),
    confidence=Confidence.REPORTED,
    caveat="Reported up to 2023 for an omitted list. A partial list and later api-versions are inferred.",
)
PRIORITY_UNIQUE = Rule(
    name="network.rule-priority-unique",
    says="No two rules in a security group have the same priority and direction.",
    error=bad_request(
        "SecurityRuleConflict",
        "Security rule {earlier} conflicts with rule {later}. Rules cannot have the same Priority and "
        "Direction. To learn more, see aka.ms/nsgrules.",
    ),
    evidence=(azurerm_issue(11137), azurerm_issue(27046)),
    confidence=Confidence.REPORTED,
)
PRIORITY_RANGE = Rule(
    name="network.rule-priority-range",
    says="A security rule's priority is from 100 to 4096.",
    error=bad_request(
        "SecurityRuleInvalidPriority",
        "Security rule has invalid Priority. Value provided: {priority} Allowed range 100-4096.",
    ),
    evidence=_RECORDINGS,
    confidence=Confidence.RECORDED,
)
PORT_FORMAT = Rule(
    name="network.rule-port-format",
    says="A security rule's port is *, a number from 0 to 65535, or a range of such numbers.",
    error=bad_request(
        "SecurityRuleInvalidPortRange",
        "Security rule has invalid Port range. Value provided: {ports}. Value should be an integer OR "
        "integer range with '-' delimiter. Valid range 0-65535.",
    ),
    evidence=_RECORDINGS,
    confidence=Confidence.RECORDED,
)
ADDRESS_FORMAT = Rule(
    name="network.rule-address-format",
    says="A security rule's address is *, an IP address, a range of them or a service tag.",
    error=bad_request(
        "SecurityRuleInvalidAddressPrefix",
        "Security rule {id} has invalid Address prefix. Value provided: {address}",
    ),
    evidence=_RECORDINGS,
    confidence=Confidence.RECORDED,
    caveat="Any word passes as a service tag, where Azure takes only those that it knows.",
)
DESCRIPTION_LENGTH = Rule(
    name="network.rule-description-length",
    says="A security rule's description has at most 140 characters.",
    error=bad_request("SecurityRuleDescriptionTooLong", "Security rule description cannot exceed 140 chars."),
    evidence=_RECORDINGS,
    confidence=Confidence.RECORDED,
)
LIST_HAS_NO_TAGS = Rule(
    name="network.rule-list-has-no-tags",
    says="A security rule's list of address prefixes holds neither * nor a service tag.",
    error=bad_request(
        "SecurityRuleParameterContainsUnsupportedValue",
        "Security rule parameter {parameter} for rule with Id {id} cannot specify existing VIRTUALNETWORK, "
        "INTERNET, AZURELOADBALANCER, '*' or system tags. Unsupported value used: {address}.",
    ),
    evidence=(azurerm_issue(5617), issue("ansible-collections/azure", 640)),
    confidence=Confidence.REPORTED,
)
LIST_HAS_NO_OVERLAP = Rule(
    name="network.rule-list-has-no-overlap",
    says="No prefix in a security rule's list of addresses lies inside another.",
    error=bad_request(
        "OverlappingSubnetsNotPermittedInSecurityRule",
        "Security rule parameter {parameter} for rule with Id {id} contains overlapping subnets. Overlapping "
        "subnets: {outer}, {inner}.",
    ),
    evidence=(
        issue("kubernetes-sigs/cloud-provider-azure", 6775),
        issue("alan-turing-institute/data-safe-haven", 2077),
    ),
    confidence=Confidence.REPORTED,
    caveat="The status, and the message after the rule's id, are unverified.",
)
LIST_HAS_NO_ANY_PORT = Rule(
    name="network.rule-port-list-has-no-wildcard",
    says="A security rule's list of ports does not hold *.",
    error=bad_request(
        "SecurityRuleParameterContainsInvalidPortRanges",
        "Security rule parameter {parameter} for rule with Id {id} cannot contain '*'.",
    ),
    confidence=Confidence.REPORTED,
    caveat=f"{QUOTED_WITHOUT_LINK} The message is the fake's own.",
)
RULE_IS_COMPLETE = Rule(
    name="network.rule-is-complete",
    says="A security rule gives a source, a destination, ports for both, a protocol, an access and a "
    "direction.",
    error=bad_request(
        "SecurityRuleParametersMissing",
        "Required security rule parameters are missing for security rule with Id: {id}. Security rule must "
        "specify {members}.",
    ),
    evidence=(issue("Azure/migAz", 103),),
    confidence=Confidence.REPORTED,
    caveat="Reported for a missing source. The status, and the wording for the rest, are unverified.",
)

_SIDES = ("Source", "Destination")
_PORTS = re.compile(r"\s*([0-9]{1,5})\s*(?:-\s*([0-9]{1,5})\s*)?")
_HIGHEST_PORT = 65535
_LONGEST_DESCRIPTION = 140
# A rule needs one member from each line.
_REQUIRED = (
    ("SourceAddressPrefixes", "SourceAddressPrefix", "SourceApplicationSecurityGroups"),
    ("DestinationAddressPrefixes", "DestinationAddressPrefix", "DestinationApplicationSecurityGroups"),
    ("SourcePortRanges", "SourcePortRange"),
    ("DestinationPortRanges", "DestinationPortRange"),
    ("Protocol",),
    ("Access",),
    ("Direction",),
)


@on_write(Phase.VALIDATE, SECURITY_RULE)
def check_rule(call: Call, write: Write) -> None:
    rule = write.resource
    for members in _REQUIRED:
        if not any(documents.find(rule.body, f"properties.{member}") for member in members):
            call.refuse(RULE_IS_COMPLETE, id=rule.id, members=_either(members))
    if (priority := _priority(rule)) not in range(100, 4097):
        call.refuse(PRIORITY_RANGE, priority=priority)
    if len(rule.read("properties.description", str) or "") > _LONGEST_DESCRIPTION:
        call.refuse(DESCRIPTION_LENGTH)
    for side in _SIDES:
        _check_ports(call, rule, side)
        _check_addresses(call, rule, side)
        _check_overlap(call, rule, side)


@on_write(Phase.CROSS_CHECK, SECURITY_GROUP, SECURITY_RULE)
def check_priorities_differ(call: Call, write: Write) -> None:
    rules = siblings_to_check(call, write, SECURITY_RULE)
    if clash := first_clash(rules, lambda rule: (_priority(rule), choice(rule, "properties.direction"))):
        call.refuse(PRIORITY_UNIQUE, earlier=clash[0], later=clash[1])


def covers_port(rule: Resource, port: str) -> bool:
    """Whether the rule's destination ports hold this one, which may be `*`."""
    single = rule.read("properties.destinationPortRange", str) or ""
    written = [single, *rule.read_list("properties.destinationPortRanges", str)]
    ranges = filter(None, map(_PORTS.fullmatch, written)) if port != "*" else ()
    return "*" in written or any(int(each[1]) <= int(port) <= int(each[2] or each[1]) for each in ranges)


def _check_ports(call: Call, rule: Resource, side: str) -> None:
    single = rule.read(f"properties.{side}PortRange", str) or "*"
    listed = rule.read_list(f"properties.{side}PortRanges", str)
    if "*" in listed:
        call.refuse(LIST_HAS_NO_ANY_PORT, parameter=f"{side}PortRanges", id=rule.id)
    for ports in (single, *listed):
        found = _PORTS.fullmatch(ports)
        if ports != "*" and not (found and int(found[1]) <= int(found[2] or found[1]) <= _HIGHEST_PORT):
            call.refuse(PORT_FORMAT, ports=ports)


def _check_addresses(call: Call, rule: Resource, side: str) -> None:
    listed = rule.read_list(f"properties.{side}AddressPrefixes", str)
    for address in (rule.read(f"properties.{side}AddressPrefix", str) or "*", *listed):
        if address != "*" and not is_service_tag(address):
            if not _is_numeric(address.strip()):
                call.refuse(ADDRESS_FORMAT, id=rule.id, address=address)
        elif address in listed:
            call.refuse(LIST_HAS_NO_TAGS, parameter=f"{side}AddressPrefix", id=rule.id, address=address)


def _check_overlap(call: Call, rule: Resource, side: str) -> None:
    prefixes = set(parse_prefixes(rule.read_list(f"properties.{side}AddressPrefixes", str)))
    for outer, inner in pairwise(sorted(prefixes, key=outermost_first)):
        if inner.network_address in outer:
            call.refuse(
                LIST_HAS_NO_OVERLAP, parameter=f"{side}AddressPrefix", id=rule.id, outer=outer, inner=inner
            )


def _is_numeric(address: str) -> bool:
    """Whether it is a prefix, an address, or two addresses with a hyphen between."""
    return bool(parse_prefix(address)) or all(map(parse_address, address.split("-", 1)))


def _priority(rule: Resource) -> int:
    return rule.read("properties.priority", int) or 0


def _either(members: tuple[str, ...]) -> str:
    *others, last = members
    return f"{', '.join(others)}, or {last}" if len(others) > 1 else " or ".join(members)
