"""Stands our dependency lock file in for the user's while a command runs.

Terraform reads the lock file from the root folder and nowhere else, and the user's names
other builds' hashes. So theirs waits in a folder beside it. Each command holds a shared lock on that folder.
The last one out puts things back; after a kill, the next one in does.
"""

import hashlib
import os
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from azure_harness.configuration import provider_address
from azure_harness.configuration.files import parse_file
from azure_harness.configuration.versions import Version
from azure_harness.toolchain import InstalledProvider
from azure_harness.toolchain.cache import Cache

_NAME = ".terraform.lock.hcl"
_ASIDE = f"{_NAME}.fakeazure"
_HEADER = f"# Written by fakeazure for the length of one command. Your own, if any, is in {_ASIDE}/.\n"
_REWRITTEN = "rewritten"  # marks that Terraform may have replaced our file with one that lacks the header


def locked_versions(root: Path) -> dict[str, Version]:
    """What the user's own lock file selects, by provider address, wherever that file is just now."""
    with locked(root):
        _restore_if_unused(root)
        file = root / _ASIDE / _NAME if (root / _ASIDE).is_dir() else root / _NAME
        blocks = parse_file(file, root).children("provider") if file.is_file() else []
    return {
        address: version
        for block in blocks
        for address in filter(None, map(provider_address, block.labels))
        if (version := Version.parse(block.text("version")))
    }


@contextmanager
def stand_in_lock_file(
    root: Path, providers: Mapping[str, InstalledProvider], *, rewritten: bool
) -> Iterator[None]:
    """Terraform would check hashes on every run, so only a command that would miss them gets any."""
    aside = root / _ASIDE
    entries = [_entry(address, provider, with_hash=rewritten) for address, provider in providers.items()]
    with ExitStack() as stack:
        stack.callback(restore_lock_file, root)
        with locked(root):
            _restore_if_unused(root)
            _set_aside(root)
            stack.enter_context(locked(aside, shared=True))
            if rewritten:
                (aside / _REWRITTEN).touch()
            (aside / "draft").write_text(_HEADER + "".join(entries))
            (aside / "draft").replace(root / _NAME)
        yield


def restore_lock_file(root: Path) -> None:
    """Put the user's file back, unless a command is still running there."""
    if (root / _ASIDE).is_dir():
        with locked(root):
            _restore_if_unused(root)


@contextmanager
def locked(folder: Path, *, shared: bool = False, wait: bool = True) -> Iterator[None]:
    """Lock the folder itself, which leaves no file behind and ends with the process."""
    import fcntl  # Windows lacks it, and imports this module for `fakeazure list`.

    mode = (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, mode)
        yield
    finally:
        fcntl.flock(descriptor, fcntl.LOCK_UN)  # a child between fork and exec shares the descriptor
        os.close(descriptor)


def _entry(address: str, provider: InstalledProvider, *, with_hash: bool) -> str:
    hashes = f'  hashes = ["{_hash(provider)}"]\n' if with_hash else ""
    return f'provider "{address}" {{\n  version = "{provider.version}"\n{hashes}}}\n'


def _hash(provider: InstalledProvider) -> str:
    """Terraform's `h1`, which is Go's hash of a folder, for a package that holds only the program."""
    listing = f"{Cache.from_environment().sha256(provider.binary)}  {provider.file_name}\n"
    return f"h1:{b64encode(hashlib.sha256(listing.encode()).digest()).decode()}"


def _set_aside(root: Path) -> None:
    if not (root / _ASIDE).is_dir():
        (root / _ASIDE).mkdir()
        if os.path.lexists(root / _NAME):
            (root / _NAME).rename(root / _ASIDE / _NAME)


def _restore_if_unused(root: Path) -> None:
    try:
        with locked(root / _ASIDE, wait=False):
            _restore(root)
    except (FileNotFoundError, BlockingIOError):
        return


def _restore(root: Path) -> None:
    """The steps are ordered so that it is safe to be killed between any two."""
    aside, current, original = root / _ASIDE, root / _NAME, root / _ASIDE / _NAME
    if _is_ours(current, rewritten=(aside / _REWRITTEN).exists()):
        current.unlink()
    for name in (_REWRITTEN, "draft"):
        (aside / name).unlink(missing_ok=True)
    if os.path.lexists(original):
        # The user may have made a new lock file since a kill. That one stays, and the older is kept too.
        is_superseded = current.exists() and current.read_bytes() != original.read_bytes()
        original.replace(root / f"{_NAME}.before-fakeazure" if is_superseded else current)
    aside.rmdir()


def _is_ours(file: Path, *, rewritten: bool) -> bool:
    if not file.is_file():
        return False
    text = file.read_text(errors="replace")
    # Only a registry gives `zh:` hashes, so an init from our mirror never writes one.
    return text.startswith(_HEADER) or (rewritten and '"zh:' not in text)
