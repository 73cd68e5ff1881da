"""Which networks can be peered."""

from fake_azure.arm.reading import require
from fake_azure.core.call import Call
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.prefixes import Prefix
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.network.addresses import address_space, parse_prefixes
from fake_azure.services.network.common import (
    NETWORK,
    PEERING,
    QUOTED_WITHOUT_LINK,
    STATUS_UNVERIFIED,
    bad_request,
)
from fake_azure.services.network.peerings import REMOTE
from fake_azure.services.network.references import REFERENCE_EXISTS, referenced, referenced_id

_CANNOT_PEER = "Cannot create or update peering {id}. Virtual networks {first} and {second} cannot be peered "

SPACES_DO_NOT_OVERLAP = Rule(
    name="network.peered-spaces-do-not-overlap",
    says="Two peered networks share no address.",
    error=bad_request(
        "VnetAddressSpacesOverlap",
        _CANNOT_PEER + "because their address spaces overlap. Overlapping address prefixes: {prefixes}",
    ),
    confidence=Confidence.REPORTED,
    caveat=f"{QUOTED_WITHOUT_LINK} The status is unverified, and so is this answer to a peered network that "
    "grows. A peering of single subnets is not checked.",
)
PEERS_DO_NOT_OVERLAP = Rule(
    name="network.peers-do-not-overlap",
    says="No two networks that are peered with the same network share an address.",
    error=bad_request(
        "VnetAddressSpaceOverlapsWithAlreadyPeeredVnet",
        _CANNOT_PEER + "because address space of the first virtual network overlaps with address space of "
        "virtual network {third} already peered with the second virtual network. Overlapping address "
        "prefixes: {prefixes}. For more information please refer to https://aka.ms/VnetPeeringInfo",
    ),
    evidence=(issue("microsoft/AzureTRE", 4641), issue("Azure/ResourceModules", 731)),
    confidence=Confidence.REPORTED,
    caveat="Reported for the spoke's side. The order of the networks on the hub's side is inferred.",
)
ONE_PER_REMOTE = Rule(
    name="network.one-peering-per-remote",
    says="A network has at most one peering to each remote network.",
    error=bad_request(
        "AnotherPeeringAlreadyReferencesRemoteVnet",
        "Peering {other} already references remote virtual network {remote}. Cannot add another peering "
        "referencing the same remote virtual network.",
    ),
    confidence=Confidence.UNVERIFIED,
)
REMOTE_HAS_GATEWAY = Rule(
    name="network.remote-has-gateway",
    says="A peering uses remote gateways only if the remote network has a gateway or a route server.",
    error=bad_request(
        "RemoteVnetHasNoGateways",
        "Peering {id} cannot have UseRemoteGateway flag set to true because remote virtual network {remote} "
        "referenced by the peering does not have any gateways.",
    ),
    evidence=(issue("hashicorp/terraform", 30569),),
    confidence=Confidence.REPORTED,
    caveat="Any resource that names the remote GatewaySubnet or RouteServerSubnet counts as a gateway.",
)
SPACE_CHANGE_VERSION = Rule(
    name="network.peered-space-change-version",
    says="A peered network's address space changes only at api-version 2021-01-01 or later.",
    error=bad_request(
        "MinimumApiVersionNotSpecifiedForAddressSpaceUpdateInPeeredVnet",
        "Address space update operation on virtual network can not be performed as the minimum required API "
        "version for working with Vnet Peering is 2021-01-01, and the provided client API version is "
        "{version}.",
    ),
    evidence=(issue("Azure/azure-service-operator", 4224),),
    confidence=Confidence.REPORTED,
    caveat=f"The message is approximate. {STATUS_UNVERIFIED}",
)

_SPACE_CHANGES_SINCE = "2021-01-01"
_GATEWAY_SUBNETS = ("GatewaySubnet", "RouteServerSubnet")


@on_write(Phase.CROSS_CHECK, PEERING)
def check_peering(call: Call, write: Write) -> None:
    peering, remote = write.resource, referenced(call, write.resource, REMOTE)
    if remote is None or not remote.id.is_a(NETWORK):
        missing = peering.read(f"properties.{REMOTE}.id", str) or ""
        call.refuse(REFERENCE_EXISTS, missing=missing, referrer=peering.id)
        return
    for other in call.store.children(peering.id.parent, PEERING):
        if other.id != peering.id and referenced_id(other, REMOTE) == remote.id:
            call.refuse(ONE_PER_REMOTE, other=other.id, remote=remote.id)
    _check_spaces(call, peering, remote)
    is_verified = not peering.read("properties.doNotVerifyRemoteGateways", bool)
    if is_verified and peering.read("properties.useRemoteGateways", bool) and not _has_gateway(call, remote):
        call.refuse(REMOTE_HAS_GATEWAY, id=peering.id, remote=remote.id)


@on_write(Phase.CROSS_CHECK, NETWORK)
def check_new_space(call: Call, write: Write) -> None:
    network, previous = write.resource, write.previous
    if previous is None or set(address_space(previous)) == set(address_space(network)):
        return
    for peering in call.store.children(network.id, PEERING):
        if call.api_version < _SPACE_CHANGES_SINCE:
            call.refuse(SPACE_CHANGE_VERSION, version=call.api_version)
        if remote := referenced(call, peering, REMOTE):
            _check_spaces(call, peering, remote)


def _check_spaces(call: Call, peering: Resource, remote: Resource) -> None:
    if not _joins_whole_spaces(peering):
        return
    local = require(call, peering.id.parent)
    if clash := _overlap(local, remote):
        prefixes = ", ".join(map(str, clash))
        call.refuse(SPACES_DO_NOT_OVERLAP, id=peering.id, first=local.id, second=remote.id, prefixes=prefixes)
    for first, second in ((local, remote), (remote, local)):
        for third in _peers(call, second.id):
            if third.id != first.id and (clash := _overlap(first, third)):
                networks = {"first": first.id, "second": second.id, "third": third.id}
                call.refuse(PEERS_DO_NOT_OVERLAP, id=peering.id, prefixes=clash[0], **networks)


def _joins_whole_spaces(peering: Resource) -> bool:
    is_complete = peering.read("properties.peerCompleteVnets", bool)
    return bool(is_complete) and not peering.read("properties.enableOnlyIPv6Peering", bool)


def _peers(call: Call, network: ResourceId) -> list[Resource]:
    peerings = filter(_joins_whole_spaces, call.store.children(network, PEERING))
    return [peer for peering in peerings if (peer := referenced(call, peering, REMOTE))]


def _overlap(first: Resource, second: Resource) -> tuple[Prefix, Prefix] | None:
    ours, theirs = (parse_prefixes(address_space(network)) for network in (first, second))
    pairs = ((one, other) for one in ours for other in theirs)
    return next(((a, b) for a, b in pairs if a.network_address in b or b.network_address in a), None)


def _has_gateway(call: Call, network: Resource) -> bool:
    return any(call.store.referrers(network.id.child("subnets", name)) for name in _GATEWAY_SUBNETS)
