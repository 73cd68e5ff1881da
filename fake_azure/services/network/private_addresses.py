"""The private addresses that IP configurations take from their subnets."""

from collections.abc import Container, Iterator
from itertools import islice

from fake_azure.arm.reading import inline_children
from fake_azure.core.call import Call
from fake_azure.core.evidence import azurerm_issue, issue, java_recording, xplat_recordings
from fake_azure.core.hooks import Phase, Write, action, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.prefixes import Address, is_reserved, parse_address, usable_addresses
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.members import choice
from fake_azure.services.network import addresses, common
from fake_azure.services.network.addresses import prefix_holding, prefixes_of
from fake_azure.services.network.common import QUOTED_WITHOUT_LINK, STATUS_UNVERIFIED, bad_request
from fake_azure.services.network.references import referenced, referenced_id

SUBNET_HAS_ROOM = Rule(
    name="network.subnet-has-room",
    says="A dynamic address is the lowest free one in its subnet, which must have one left.",
    error=bad_request(
        "SubnetIsFull",
        "Subnet {subnet} with address prefix {prefixes} does not have enough capacity for {count} IP "
        "addresses.",
    ),
    evidence=(issue("MicrosoftDocs/azure-docs", 88211), issue("Azure/karpenter-provider-azure", 734)),
    confidence=Confidence.REPORTED,
    caveat="A subnet with no prefix of the wanted IP version gets this answer too, which is unverified.",
)
ADDRESS_FORMAT = Rule(
    name="network.static-address-format",
    says="A static private address is an IP address.",
    error=bad_request(
        "InvalidPrivateIPAddressFormat", "Private static IP address value {address} is invalid."
    ),
    evidence=(xplat_recordings("arm-network-nic-tests-generated"),),
    confidence=Confidence.RECORDED,
    caveat="A static configuration with no address gets this answer too, which is unverified.",
    fixed=True,
)
ADDRESS_WITHIN_SUBNET = Rule(
    name="network.static-address-within-subnet",
    says="A static private address lies inside its subnet.",
    error=bad_request(
        "PrivateIPAddressNotInSubnet",
        "Private static IP address {address} does not belong to the range of subnet prefix {prefixes}.",
    ),
    confidence=Confidence.REPORTED,
    caveat=f"{QUOTED_WITHOUT_LINK} {STATUS_UNVERIFIED}",
)
ADDRESS_NOT_RESERVED = Rule(
    name="network.static-address-not-reserved",
    says="The first four addresses of a subnet and the last are reserved.",
    error=bad_request(
        "PrivateIPAddressInReservedRange",
        "Private static IP address {address} falls within reserved IP range of subnet prefix {prefix}.",
    ),
    evidence=(azurerm_issue(4225), issue("MicrosoftDocs/azure-docs", 38961)),
    confidence=Confidence.REPORTED,
)
ADDRESS_UNIQUE = Rule(
    name="network.static-address-unique",
    says="No two IP configurations have the same static private address.",
    error=bad_request(
        "PrivateIPAddressInUse",
        "IP configuration {id} is using the same private IP address {address} as IP configuration {holder}.",
    ),
    evidence=(issue("cloudfoundry/bosh-azure-cpi-release", 121),),
    confidence=Confidence.REPORTED,
    caveat="That Azure gives this answer when the holder is static is inferred.",
)
ADDRESS_NOT_ALLOCATED = Rule(
    name="network.static-address-not-allocated",
    says="A static private address cannot be one that was handed out dynamically.",
    error=bad_request(
        "PrivateIPAddressIsAllocated",
        "IP configuration {id} is using the private IP address {address} which is already allocated to "
        "resource {interface}.",
    ),
    evidence=(issue("daniel-rhoades/acs-engine-terraform", 10),),
    confidence=Confidence.REPORTED,
    caveat=f"{STATUS_UNVERIFIED} That Azure gives this answer when the holder is dynamic is inferred.",
)
CHECKED_ADDRESS_IN_SUBNET = Rule(
    name="network.checked-address-in-subnet",
    says="An address whose availability is checked lies in one of the network's subnets.",
    error=bad_request(
        "PrivateIPAddressNotInAnySubnet",
        "Private static IP address {address} does not belong to the range of any subnet in the virtual "
        "network {network}.",
    ),
    evidence=(java_recording("azure", "testNetworkPeerings"),),
    confidence=Confidence.RECORDED,
    fixed=True,
)

_ADDRESS = "properties.privateIPAddress"
_VERSION = "properties.privateIPAddressVersion"
_SUGGESTIONS = 5


def allocations(call: Call, subnet: ResourceId) -> dict[Address, list[Resource]]:
    """Who holds each address that is taken in the subnet."""
    held: dict[Address, list[Resource]] = {}
    for configuration in common.configurations_using(call, subnet):
        if address := _address_of(configuration):
            held.setdefault(address, []).append(configuration)
    return held


@on_write(Phase.DEFAULT, *common.ADDRESSED.values())
def keep_dynamic_address(call: Call, write: Write) -> None:
    """A client has no say in a dynamic address, which lasts while its configuration stays in its subnet."""
    configuration, previous = write.resource, write.previous
    if not _is_static(configuration) or _is_public_frontend(configuration):
        configuration.pop(_ADDRESS)
        if previous and _place(previous) == _place(configuration) and (kept := previous.read(_ADDRESS, str)):
            configuration.put(_ADDRESS, kept)
    elif _address_of(configuration) is None:
        raise ADDRESS_FORMAT.refusal(address=configuration.read(_ADDRESS, str) or "")


@on_write(Phase.EFFECTS, *common.ADDRESSED)
def allocate_addresses(call: Call, write: Write) -> None:
    """Runs once all the configurations are stored, so that a dynamic one never takes a sibling's address."""
    held_by_subnet: dict[ResourceId, dict[Address, list[Resource]]] = {}
    for configuration in inline_children(call, write.resource.id, common.ADDRESSED[write.resource.id.type]):
        subnet = referenced(call, configuration, "subnet")
        if subnet is None:
            continue
        if subnet.id not in held_by_subnet:
            held_by_subnet[subnet.id] = allocations(call, subnet.id)
        held, address = held_by_subnet[subnet.id], _address_of(configuration)
        if address is None:
            _allocate(call, configuration, subnet, held)
        elif _is_static(configuration):
            _check_usable(call, address, subnet)
            _check_sole_holder(call, configuration, address, held.get(address, []))


@action(common.NETWORK, "GET", "CheckIPAddressAvailability")
def check_availability(call: Call, network: Resource) -> Response:
    text = call.request.query.get("ipAddress", "")
    address = parse_address(text)
    if address is None:
        raise ADDRESS_FORMAT.refusal(address=text)
    for subnet in call.store.children(network.id, common.SUBNET):
        if prefix := prefix_holding(address, prefixes_of(subnet)):
            held, is_azures = allocations(call, subnet.id), is_reserved(address, prefix)
            answer: dict[str, object] = {"available": True, "isPlatformReserved": is_azures}
            if is_azures or address in held:
                free = islice(_free_addresses(subnet, address.version, held), _SUGGESTIONS)
                answer |= {"available": False, "availableIPAddresses": [str(one) for one in free]}
            return json_response(answer)
    raise CHECKED_ADDRESS_IN_SUBNET.refusal(address=text, network=network.id)


def _allocate(
    call: Call, configuration: Resource, subnet: Resource, held: dict[Address, list[Resource]]
) -> None:
    version = 6 if choice(configuration, _VERSION) == "ipv6" else 4
    address = next(_free_addresses(subnet, version, held), None)
    if address is None:
        call.refuse(SUBNET_HAS_ROOM, subnet=subnet.id, prefixes=_listed_prefixes(subnet), count=1)
        return
    held[address] = [configuration]
    configuration.put(_ADDRESS, str(address))
    call.store.put(configuration)


def _free_addresses(subnet: Resource, version: int, held: Container[Address]) -> Iterator[Address]:
    for prefix in prefixes_of(subnet):
        if prefix.version == version:
            yield from (address for address in usable_addresses(prefix) if address not in held)


def _check_usable(call: Call, address: Address, subnet: Resource) -> None:
    prefix = prefix_holding(address, prefixes_of(subnet))
    if prefix is None:
        call.refuse(ADDRESS_WITHIN_SUBNET, address=address, prefixes=_listed_prefixes(subnet))
    elif is_reserved(address, prefix):
        call.refuse(ADDRESS_NOT_RESERVED, address=address, prefix=prefix)


def _check_sole_holder(
    call: Call, configuration: Resource, address: Address, holders: list[Resource]
) -> None:
    for holder in holders:
        if holder.id != configuration.id:
            rule = ADDRESS_UNIQUE if _is_static(holder) else ADDRESS_NOT_ALLOCATED
            call.refuse(
                rule, id=configuration.id, address=address, holder=holder.id, interface=holder.id.parent
            )


def _address_of(configuration: Resource) -> Address | None:
    return parse_address(configuration.read(_ADDRESS, str) or "")


def _is_static(configuration: Resource) -> bool:
    return choice(configuration, "properties.privateIPAllocationMethod") == "static"


def _is_public_frontend(configuration: Resource) -> bool:
    return not configuration.id.is_a(common.IP_CONFIGURATION) and not referenced_id(configuration, "subnet")


def _place(configuration: Resource) -> tuple[ResourceId | None, str]:
    return referenced_id(configuration, "subnet"), choice(configuration, _VERSION)


def _listed_prefixes(subnet: Resource) -> str:
    return ",".join(addresses.written_prefixes(subnet))
