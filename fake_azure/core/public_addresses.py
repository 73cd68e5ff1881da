"""The ranges of every public address that the cloud hands out.

They are set aside for benchmarks and for documentation, and the internet does not route them. So a
provisioner that connects to such an address, past the proxy, does not reach a stranger's machine.
"""

from ipaddress import IPv4Address, IPv4Network, IPv6Network

from fake_azure.core.seeds import Seeds

PUBLIC_V4 = IPv4Network("198.18.0.0/15")
PUBLIC_V6 = IPv6Network("2001:db8::/32")


def public_addresses(seeds: Seeds, count: int, *label: object) -> list[IPv4Address]:
    """Neighbouring addresses, the same for the same label."""
    first = seeds.number(1, PUBLIC_V4.num_addresses - 1 - count, *label)
    return [PUBLIC_V4[first + offset] for offset in range(count)]
