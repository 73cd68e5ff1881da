"""Edits to a working copy. Never call these on a user's own folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Protocol

from azure_harness.configuration.addresses import provider_name
from azure_harness.configuration.files import is_override, module_files
from azure_harness.configuration.model import Configuration, Engine, Requirement
from azure_harness.configuration.reader import read_configuration
from azure_harness.configuration.versions import Constraint, Prefix
from azure_harness.paths import write_inside

OVERRIDE = "fakeazure_override.tf"
_KEYS_OVERRIDE = "fakeazure_keys_override.tf"
_LOCAL_KEY_PROVIDERS = ("pbkdf2", "external")


class Choice(Protocol):
    """What lifting needs of the toolchain's ToolChoice."""

    @property
    def engine(self) -> Engine | None: ...

    def wanted_engine(self) -> Prefix | None: ...

    def wanted_provider(self, address: str) -> Prefix | None: ...


def use_declared_backend(copy_root: Path) -> None:
    for earlier in copy_root.glob(f"*{OVERRIDE}"):
        earlier.unlink()


def use_local_backend(copy_root: Path, *, unless: str | None = None) -> None:
    """Keeps the state in the copy's own terraform.tfstate, `unless` the backend is surely of that type."""
    use_declared_backend(copy_root)
    views = [read_configuration(copy_root, engine=engine) for engine in ("terraform", "tofu")]
    if any((view.backend and view.backend.type != unless) or view.doubtful_files for view in views):
        override_backend(copy_root)
    _use_local_key(copy_root, views[1])


def _use_local_key(copy_root: Path, configuration: Configuration) -> None:
    """A key service is as far out of reach as the real backend, so a passphrase stands in for it."""
    for earlier in copy_root.glob(f"*{_KEYS_OVERRIDE}"):
        earlier.unlink()
    blocks = sorted(configuration.encryption)
    if any(block == "key_provider" and kind not in _LOCAL_KEY_PROVIDERS for block, kind, _ in blocks):
        lines = [
            "terraform {",
            "encryption {",
            'key_provider "pbkdf2" "fakeazure" {',
            'passphrase = "no secret: this state is a fake one"',
            "iterations = 200000",  # The fewest that OpenTofu allows: every command pays for them.
            "}",
            *(
                f'method "{kind}" "{name}" {{ keys = key_provider.pbkdf2.fakeazure }}'
                for block, kind, name in blocks
                if (block, kind) == ("method", "aes_gcm")
            ),
            "}",
            "}\n",
        ]
        write_inside(copy_root, last_override(copy_root, _KEYS_OVERRIDE), "\n".join(lines).encode())


def override_backend(copy_root: Path) -> None:
    write_inside(copy_root, last_override(copy_root, OVERRIDE), b'terraform {\n  backend "local" {}\n}\n')


def last_override(folder: Path, name: str) -> Path:
    """Override files apply in the order of their names, so ours may need a prefix to have the last word."""
    last = max((file.name for file in module_files(folder, "tofu") if is_override(file)), default="")
    return folder / (name if last < name else f"{last}~{name}")


def lift_constraints(configuration: Configuration, choice: Choice) -> list[str]:
    """Opens each constraint that forbids a chosen version, and returns a notice for each.

    If there are any, read the configuration again.
    """
    root, data_dir = configuration.root, configuration.data_dir
    configuration = read_configuration(root, data_dir, choice.engine or configuration.engine)
    engine = (configuration.engine, choice.wanted_engine(), configuration.engine_constraints)
    providers = [
        (provider_name(address), choice.wanted_provider(address), requirements)
        for address, requirements in configuration.providers.items()
    ]
    lifted = [
        (requirement, name, wanted)
        for name, wanted, requirements in (engine, *providers)
        if wanted
        for requirement in _forbidding(wanted, requirements)
        if _is_in_copy(requirement.file, configuration)
    ]
    # From the end of each file, so that an edit does not move the spans of those still to come.
    for requirement, _, wanted in sorted(lifted, key=lambda each: each[0].span, reverse=True):
        _rewrite(requirement, f"= {wanted}" if wanted.prerelease else ">= 0.0.0")
    return [f"Using {name} {wanted} in spite of the constraint {each}." for each, name, wanted in lifted]


def _forbidding(wanted: Prefix, requirements: Sequence[Requirement]) -> Iterator[Requirement]:
    kept: list[Constraint] = []
    for requirement in requirements:
        if wanted.can_meet([*kept, requirement.constraint]):
            kept.append(requirement.constraint)
        else:
            yield requirement


def _is_in_copy(file: Path, configuration: Configuration) -> bool:
    """A module that an absolute path names is still the user's own."""
    data_dir = configuration.data_dir
    return file.parent in configuration.local_modules or bool(data_dir and file.is_relative_to(data_dir))


def _rewrite(requirement: Requirement, text: str) -> None:
    data = requirement.file.read_bytes()
    start, end = requirement.span
    requirement.file.unlink()  # In case it is a link.
    requirement.file.write_bytes(data[:start] + f'"{text}"'.encode() + data[end:])
