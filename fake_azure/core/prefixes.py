"""IP addresses and prefixes, read as strictly as Azure reads them."""

import re
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

Address = IPv4Address | IPv6Address
Prefix = IPv4Network | IPv6Network

_CIDR = re.compile(r"[0-9a-fA-F.:]+/[0-9]{1,3}")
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


def outermost_first(prefix: Prefix) -> tuple[int, int, int]:
    """An order in which, if any prefixes overlap, one is followed by another that it holds."""
    return prefix.version, int(prefix.network_address), prefix.prefixlen


def is_reserved(address: Address, prefix: Prefix) -> bool:
    """Azure keeps the first four addresses of a subnet, and the last."""
    return int(address) - int(prefix.network_address) not in _usable_offsets(prefix)


def usable_addresses(prefix: Prefix) -> Iterator[Address]:
    return (prefix[offset] for offset in _usable_offsets(prefix))


def _usable_offsets(prefix: Prefix) -> range:
    return range(_RESERVED_AT_START, prefix.num_addresses - 1)
