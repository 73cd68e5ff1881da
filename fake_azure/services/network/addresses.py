"""The prefixes of networks, subnets and rules."""

import re
from collections.abc import Iterable

from fake_azure.core.call import Call
from fake_azure.core.ids import ResourceId
from fake_azure.core.prefixes import Address, Prefix, parse_address, parse_prefix
from fake_azure.core.resource import Resource

_SERVICE_TAG = re.compile(r"[A-Za-z][A-Za-z0-9_]*(\.[A-Za-z0-9]+)*")


def parse_prefixes(texts: Iterable[str]) -> list[Prefix]:
    return [prefix for prefix in map(parse_prefix, texts) if prefix is not None]


def is_service_tag(text: str) -> bool:
    """Azure's list of tags keeps growing, so anything shaped like `Storage.WestUS` passes."""
    return _SERVICE_TAG.fullmatch(text) is not None


def check_prefix(call: Call, text: str, owner: ResourceId) -> None:
    prefix = parse_prefix(text)
    if prefix is None:
        call.refuse("network.prefix-is-cidr", prefix=text, id=owner)
    elif prefix.network_address != parse_address(text.partition("/")[0]):
        call.refuse("network.prefix-has-no-host-bits", prefix=text, id=owner, corrected=prefix)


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
