"""Virtual networks, and how their subnets share the address space."""

from itertools import pairwise

from fake_azure.arm.reading import require
from fake_azure.core.call import Call
from fake_azure.core.evidence import azurerm_issue, issue, xplat_recordings
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.prefixes import Prefix, parse_address
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.network.addresses import (
    address_space,
    check_prefix,
    outermost_first,
    parse_prefixes,
    prefixes_of,
)
from fake_azure.services.network.common import NETWORK, STATUS_UNVERIFIED, SUBNET, bad_request
from fake_azure.services.network.siblings import siblings_to_check

_OLDER_CODE = "Until at least 2021 the code was NetcfgInvalidSubnet."

PUT_REPLACES_SUBNETS = Rule(
    name="network.put-replaces-subnets",
    says="A PUT of a virtual network deletes every subnet that its list leaves out, and before api-version "
    "2023-09-01 a PUT with no list deletes them all.",
    evidence=(
        issue("Azure/azure-quickstart-templates", 2786),
        issue("Azure/bicep-types-az", 1687),
        issue("microsoft/finops-toolkit", 2231),
        azurerm_issue(334),
    ),
    confidence=Confidence.REPORTED,
    caveat="Microsoft names 2023-09-01 as the boundary, and users have confirmed it from 2023-11-01.",
)
SUBNET_WITHIN_NETWORK = Rule(
    name="network.subnet-within-network",
    says="A subnet's range lies inside its network's address space.",
    error=bad_request(
        "NetcfgSubnetRangeOutsideVnet",
        "Subnet '{subnet}' is not valid because its IP address range is outside the IP address range of "
        "virtual network '{network}'.",
    ),
    evidence=(issue("MicrosoftDocs/azure-docs", 123869),),
    confidence=Confidence.REPORTED,
    caveat=f"The status is unverified, and so is this answer to a network that shrinks. {_OLDER_CODE}",
)
SUBNETS_DO_NOT_OVERLAP = Rule(
    name="network.subnets-do-not-overlap",
    says="No two subnets of a network share an address.",
    error=bad_request(
        "NetcfgSubnetRangesOverlap",
        "Subnet '{subnet}' is not valid because its IP address range overlaps with that of an existing "
        "subnet in virtual network '{network}'.",
    ),
    evidence=(issue("MicrosoftDocs/azure-docs", 123869),),
    confidence=Confidence.REPORTED,
    caveat=f"{STATUS_UNVERIFIED} {_OLDER_CODE}",
)
DNS_SERVER_IS_ADDRESS = Rule(
    name="network.dns-server-is-address",
    says="A network's DNS servers are given as IP addresses.",
    error=bad_request(
        "NetcfgInvalidDnsServer", "DNS server is not valid as specified with the name '{index}'."
    ),
    evidence=(xplat_recordings("arm-network-vnet-tests-generated"),),
    confidence=Confidence.RECORDED,
    caveat="The recording has the name '0', which is taken to be the place in the list.",
)


@on_write(Phase.VALIDATE, NETWORK)
def check_network(call: Call, write: Write) -> None:
    network = write.resource
    for prefix in address_space(network):
        check_prefix(call, prefix, network.id)
    for index, server in enumerate(network.read_list("properties.dhcpOptions.dnsServers", str)):
        if parse_address(server) is None:
            call.refuse(DNS_SERVER_IS_ADDRESS, index=index)


@on_write(Phase.CROSS_CHECK, NETWORK, SUBNET)
def check_subnets(call: Call, write: Write) -> None:
    if subnets := siblings_to_check(call, write, SUBNET):
        _check_layout(call, require(call, write.resource.id.top), subnets)


def _check_layout(call: Call, network: Resource, subnets: list[Resource]) -> None:
    """Of two subnets that overlap, the later in the list gets the blame."""
    ranges = [(prefix, place) for place, subnet in enumerate(subnets) for prefix in prefixes_of(subnet)]
    # The fake does not know which addresses a pool would hand out.
    if not network.read_list("properties.addressSpace.ipamPoolPrefixAllocations", dict):
        space = parse_prefixes(address_space(network))
        for prefix, place in ranges:
            if not any(_holds(block, prefix) for block in space):
                call.refuse(SUBNET_WITHIN_NETWORK, subnet=subnets[place].name, network=network.name)
    ranges.sort(key=lambda entry: outermost_first(entry[0]))
    for (first, place), (second, other_place) in pairwise(ranges):
        if _holds(first, second):
            later = subnets[max(place, other_place)]
            call.refuse(SUBNETS_DO_NOT_OVERLAP, subnet=later.name, network=network.name)


def _holds(outer: Prefix, inner: Prefix) -> bool:
    return inner.network_address in outer and inner.prefixlen >= outer.prefixlen
