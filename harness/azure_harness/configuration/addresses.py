"""Provider addresses in one spelling: `namespace/type`, with a host only if it is not a public registry."""

import re

DEFAULT_REGISTRY = {"terraform": "registry.terraform.io", "tofu": "registry.opentofu.org"}
_PUBLIC_REGISTRIES = tuple(DEFAULT_REGISTRY.values())
BUILT_IN = "terraform.io/builtin/terraform"

_IN_STATE = re.compile(r'provider\["([^"]+)"\]|(?:^|\.)provider\.([\w-]+)')
_SOURCE = re.compile(r"(?:(\w[\w.:-]*)/(?=.*/))?(?:([\w-]+)/)?(\w[\w-]*)")


def provider_address(source: str) -> str | None:
    """The address for a name, a `source` or a state's `provider` field; None if it is none of these."""
    if in_state := _IN_STATE.search(source):
        source = in_state[1] or in_state[2]
    match = _SOURCE.fullmatch(source.strip().lower())
    if not match:
        return None
    host, namespace, name = match.groups()
    if namespace in (None, "-"):
        return BUILT_IN if name == "terraform" else f"hashicorp/{name}"
    return f"{namespace}/{name}" if host in (None, *_PUBLIC_REGISTRIES) else f"{host}/{namespace}/{name}"


def provider_name(address: str) -> str:
    return address.rpartition("/")[2]


def qualified_addresses(address: str) -> list[str]:
    """The address with each host under which Terraform or OpenTofu may look for it."""
    return [address] if address.count("/") == 2 else [f"{host}/{address}" for host in _PUBLIC_REGISTRIES]
