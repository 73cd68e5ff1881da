"""Stands our dependency lock file in for the user's while a command runs.

Terraform reads the lock file from the root folder and nowhere else, and the user's names other versions and
other builds' hashes. So theirs waits in a folder beside it. Each command holds a shared lock on that folder.
The last one out puts things back; after a kill, the next one in does.
"""

import fcntl
import os
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

_NAME = ".terraform.lock.hcl"
_ASIDE = f"{_NAME}.fakeazure"
_HEADER = f"# Written by fakeazure for the length of one command. Your own, if any, is in {_ASIDE}/.\n"
_REWRITTEN = "rewritten"  # marks that Terraform may have replaced our file with one that lacks the header


@contextmanager
def stand_in_lock_file(root: Path, versions: Mapping[str, str], *, rewritten: bool) -> Iterator[None]:
    """Lock each provider address to its version, with no hashes: Terraform would check them on every run."""
    aside = root / _ASIDE
    entries = [
        f'provider "{address}" {{\n  version = "{version}"\n}}\n' for address, version in versions.items()
    ]
    with ExitStack() as stack:
        stack.callback(restore_lock_file, root)
        with locked(root):
            _restore_if_unused(root)
            _set_aside(root)
            stack.enter_context(locked(aside, fcntl.LOCK_SH))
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
def locked(folder: Path, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
    """Lock the folder itself, which leaves no file behind and ends with the process."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, mode)
        yield
    finally:
        fcntl.flock(descriptor, fcntl.LOCK_UN)  # a child between fork and exec shares the descriptor
        os.close(descriptor)


def _set_aside(root: Path) -> None:
    if not (root / _ASIDE).is_dir():
        (root / _ASIDE).mkdir()
        if os.path.lexists(root / _NAME):
            (root / _NAME).rename(root / _ASIDE / _NAME)


def _restore_if_unused(root: Path) -> None:
    try:
        with locked(root / _ASIDE, fcntl.LOCK_EX | fcntl.LOCK_NB):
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
