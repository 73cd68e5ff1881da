"""Writes files so that a crash or a full disk loses nothing that was there before."""

import glob
import os
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Replace `path` with `data`, readable by its owner alone."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            _write_through(file, [data] if isinstance(data, bytes) else data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def remove_drafts(path: Path) -> None:
    """Clear away what a kill in `write_atomically` left. Only for the one writer of `path`."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.name)}.????????.tmp"):
            draft.unlink()


def append_durably(path: Path, pieces: Iterable[bytes]) -> None:
    """Add to the end of a file, and wait for the disk. Only a kill leaves a part of the addition there."""
    file = path.open("ab")
    size = file.tell()
    try:
        with file:
            _write_through(file, pieces)
    except OSError:
        with suppress(OSError):
            os.truncate(path, size)
        raise


def _write_through(file: BinaryIO, pieces: Iterable[bytes]) -> None:
    file.writelines(pieces)
    file.flush()
    os.fsync(file.fileno())
