"""Address ranges."""

from ipaddress import IPv4Network, IPv6Network, ip_network

from fake_azure.core.documents import Document
from fake_azure.templates.expressions.errors import BadArgument
from fake_azure.templates.expressions.signatures import Family

function = Family()


@function("parseCidr")
def parse_cidr(text: str) -> Document:
    network = _network(text)
    reserved = _reserved_at_each_end(network)
    return {
        "network": str(network.network_address),
        "netmask": str(network.netmask),
        **({"broadcast": str(network.broadcast_address)} if network.version == 4 else {}),
        "firstUsable": str(network[reserved]),
        "lastUsable": str(network[-1 - reserved]),
        "cidr": network.prefixlen,
    }


@function("cidrSubnet")
def cidr_subnet(text: str, prefix_length: int, index: int) -> str:
    network = _network(text)
    if not network.prefixlen <= prefix_length <= network.max_prefixlen:
        raise BadArgument(
            f"the new prefix length must be from {network.prefixlen} to {network.max_prefixlen}"
        )
    if not 0 <= index < 1 << (prefix_length - network.prefixlen):
        raise BadArgument(f"'{text}' has no /{prefix_length} subnet at index {index}")
    return f"{network[index << (network.max_prefixlen - prefix_length)]}/{prefix_length}"


@function("cidrHost")
def cidr_host(text: str, index: int) -> str:
    network = _network(text)
    if not 0 <= index < network.num_addresses - 1 - _reserved_at_each_end(network):
        raise BadArgument(f"'{text}' has no host at index {index}")
    return str(network[index + 1])


def _reserved_at_each_end(network: IPv4Network | IPv6Network) -> int:
    return int(network.version == 4 and network.num_addresses > 2)


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        raise BadArgument(f"'{text}' is not an address range in CIDR notation") from None
