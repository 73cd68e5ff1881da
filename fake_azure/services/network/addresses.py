"""IP addresses and prefixes, read as strictly as Azure reads them."""

import re
from collections.abc import Iterable, Iterator
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from fake_azure.core.call import Call
from fake_azure.core.evidence import xplat_recordings
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.network.common import bad_request

Address = IPv4Address | IPv6Address
Prefix = IPv4Network | IPv6Network

PREFIX_IS_CIDR = Rule(
    name="network.prefix-is-cidr",
    says="An address prefix is written in CIDR notation.",
    error=bad_request(
        "InvalidAddressPrefixFormat",
        "Address prefix {prefix} of resource {id} is not formatted correctly. It should follow CIDR "
        "notation, for example 10.0.0.0/24.",
    ),
    evidence=(xplat_recordings("arm-network-vnet-tests-generated"),),
    confidence=Confidence.RECORDED,
)
PREFIX_HAS_NO_HOST_BITS = Rule(
    name="network.prefix-has-no-host-bits",
    says="An address prefix starts at the first address of its range.",
    error=bad_request(
        "InvalidCIDRNotation",
        "The address prefix {prefix} in resource {id} has an invalid CIDR notation. For the given prefix "
        "length, the address prefix should be {corrected}.",
    ),
    evidence=(xplat_recordings("arm-network-route-table-route-tests-generated"),),
    confidence=Confidence.RECORDED,
    caveat="Recorded for a route. It is taken to hold for networks and subnets too.",
)
PREFIX_REQUIRED = Rule(
    name="network.prefix-required",
    says="A subnet or a route has an address prefix.",
    error=bad_request(
        "AddressPrefixStringCannotBeNullOrEmpty",
        "Address prefix string for resource {id} cannot be null or empty.",
    ),
    confidence=Confidence.UNVERIFIED,
)

_CIDR = re.compile(r"[0-9a-fA-F.:]+/[0-9]{1,3}")
_SERVICE_TAG = re.compile(r"[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z0-9]+)*")
_RESERVED_AT_START = 4


def parse_address(text: str) -> Address | None:
    try:
        return None if "%" in text else ip_address(text)
    except ValueError:
        return None


def parse_prefix(text: str) -> Prefix | None:
    """The range that the text names, whether or not it has host bits."""
    try:
        return ip_network(text, strict=False) if _CIDR.fullmatch(text) else None
    except ValueError:
        return None


def parse_prefixes(texts: Iterable[str]) -> list[Prefix]:
    return [prefix for prefix in map(parse_prefix, texts) if prefix is not None]


def is_service_tag(text: str) -> bool:
    """Azure's list of tags keeps growing, so anything shaped like `Storage.WestUS` passes."""
    return _SERVICE_TAG.fullmatch(text) is not None


def check_prefix(call: Call, text: str, owner: ResourceId) -> None:
    prefix = parse_prefix(text)
    if prefix is None:
        call.refuse(PREFIX_IS_CIDR, prefix=text, id=owner)
    elif prefix.network_address != parse_address(text.partition("/")[0]):
        call.refuse(PREFIX_HAS_NO_HOST_BITS, prefix=text, id=owner, corrected=prefix)


def written_prefixes(subnet: Resource) -> list[str]:
    """A subnet's prefixes, from whichever of the two members holds them."""
    single = subnet.read("properties.addressPrefix", str)
    return subnet.read_list("properties.addressPrefixes", str) or ([single] if single else [])


def prefixes_of(subnet: Resource) -> list[Prefix]:
    return parse_prefixes(written_prefixes(subnet))


def address_space(network: Resource) -> list[str]:
    return network.read_list("properties.addressSpace.addressPrefixes", str)


def outermost_first(prefix: Prefix) -> tuple[int, int, int]:
    """An order in which, if any prefixes overlap, one is followed by another that it holds."""
    return prefix.version, int(prefix.network_address), prefix.prefixlen


def prefix_holding(address: Address, prefixes: Iterable[Prefix]) -> Prefix | None:
    return next((prefix for prefix in prefixes if address in prefix), None)


def is_reserved(address: Address, prefix: Prefix) -> bool:
    """Azure keeps the first four addresses of a subnet, and the last."""
    return int(address) - int(prefix.network_address) not in _usable_offsets(prefix)


def usable_addresses(prefix: Prefix) -> Iterator[Address]:
    return (prefix[offset] for offset in _usable_offsets(prefix))


def _usable_offsets(prefix: Prefix) -> range:
    return range(_RESERVED_AT_START, prefix.num_addresses - 1)
