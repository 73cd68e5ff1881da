"""The private TF_DATA_DIR of each root module, which stands in for the user's .terraform/."""

import hashlib
import os
import shutil
from pathlib import Path

from azure_harness.configuration.addresses import DEFAULT_REGISTRY, qualified_addresses
from azure_harness.paths import held_inside, locked, write_inside
from azure_harness.terraform.backends import BACKEND_RECORD
from azure_harness.terraform.rehearsal.places import original_of
from azure_harness.toolchain import InstalledProvider, Tools
from azure_harness.toolchain.host import this_platform

_ROOTS = "roots"
_NOTE_OF_ROOT = "root-module"


def data_dir_for(home: Path, root: Path) -> Path:
    """Keyed by the way from `home` to `root`, so that a project can be moved. Its rehearsal shares it."""
    way = os.fsencode(os.path.relpath(original_of(home, root), home))
    data_dir = home / _ROOTS / hashlib.sha256(way).hexdigest()[:16]
    if not (data_dir / _NOTE_OF_ROOT).exists():
        write_inside(home, data_dir / _NOTE_OF_ROOT, way)
    return data_dir


def known_roots(home: Path) -> dict[Path, Path]:
    """Each root module that has been used, and its data folder."""
    notes = home.glob(f"{_ROOTS}/*/{_NOTE_OF_ROOT}")
    return {home / os.fsdecode(note.read_bytes()): note.parent for note in notes}


def copy_set_up(source: Path, target: Path) -> None:
    """Copies the backend, the modules and the workspace that one data folder has into another."""
    target.mkdir(parents=True, exist_ok=True)
    for name in (BACKEND_RECORD, "environment"):
        if (source / name).is_file():
            shutil.copy(source / name, target)
    if (source / "modules").is_dir():
        shutil.copytree(source / "modules", target / "modules", symlinks=True, dirs_exist_ok=True)


def remove_planted_links(data_dir: Path) -> None:
    """Modules are fetched unconfined, into a folder that a provisioner may have written to."""
    for path in (data_dir / "modules", data_dir / "modules" / "modules.json"):
        if path.is_symlink():
            path.unlink()


def providers_used_before(data_dir: Path) -> list[str]:
    installed = data_dir / "providers"
    return [str(folder.relative_to(installed)) for folder in installed.glob("*/*/*")]


def install_providers(data_dir: Path, tools: Tools) -> dict[str, InstalledProvider]:
    """Link the providers where `init` would, and return each by its full address.

    A change of provider then needs no `init`, which spends about a second hashing azurerm.
    """
    linked = {}
    with locked(data_dir):
        for provider in tools.providers.values():
            addresses = qualified_addresses(provider.address)
            for address in addresses:
                folder = data_dir / "providers" / address
                # A source may spell out the other engine's registry. `init` then makes that folder.
                if (
                    len(addresses) == 1
                    or address.startswith(DEFAULT_REGISTRY[tools.engine])
                    or folder.exists()
                ):
                    _link(provider, data_dir, folder / provider.version / this_platform().terraform)
                    linked[address] = provider
    return linked


def _link(provider: InstalledProvider, data_dir: Path, package: Path) -> None:
    if (package / provider.file_name).resolve() == provider.binary.resolve():
        return
    with held_inside(data_dir, package, make_folders=True) as held:
        if held.is_symlink():
            held.unlink()
    with held_inside(data_dir, package / provider.file_name, make_folders=True) as link:
        link.unlink(missing_ok=True)
        link.symlink_to(provider.binary)
