"""What the harness knows about a configuration."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from azure_harness.terraform.configuration.versions import Constraint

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


Engine = Literal["terraform", "tofu"]


@dataclass(frozen=True)
class Requirement:
    """A version constraint and where it is written."""

    text: str
    constraint: Constraint
    file: Path
    span: tuple[int, int]  # The bytes of the value, with its quotes.
    place: str  # "versions.tf:3", relative to the root module.

    def __str__(self) -> str:
        return f'"{self.text}" ({self.place})'


@dataclass(frozen=True)
class Backend:
    type: str
    settings: Mapping[str, str | bool]  # Literal values only; numbers as written.


@dataclass(frozen=True)
class Configuration:
    root: Path
    data_dir: Path | None
    engine: Engine  # Whose view of the files this is: only OpenTofu reads .tofu files.
    modules: tuple[Path, ...]  # Every module's folder, the root first.
    local_modules: tuple[Path, ...]  # The root and the modules that relative paths lead to from it.
    uninstalled_modules: tuple[str, ...]  # Sources not fetched yet, whose providers are thus unknown.
    has_computed_sources: bool  # Such a module is read only once it is installed, even if it is local.
    engine_constraints: tuple[Requirement, ...]
    providers: Mapping[str, tuple[Requirement, ...]]  # By address, such as "hashicorp/azurerm".
    aliased_providers: frozenset[str]
    providers_set_in_modules: frozenset[str]  # Those with a provider block outside the root.
    provisioners: frozenset[str]  # Their types, such as "local-exec".
    data_sources: frozenset[str]  # Their types. A remote state's is followed by its backend's.
    backend: Backend | None
    encryption: frozenset[tuple[str, str, str]]  # Its blocks, such as ("key_provider", "pbkdf2", "main").
    cloud_settings: Mapping[str, str]  # Literals that choose among Azure's clouds, by where each is written.
    doubtful_files: tuple[Path, ...]  # Read only in part. Terraform alone can say if they are invalid.
