"""Turns a file that a person saved into text, whichever editor or shell wrote it."""

import json
from collections.abc import Callable
from pathlib import Path

MEGABYTE = 1024 * 1024

MakeError = Callable[[str], Exception]


def decode(raw: bytes, errors: str = "strict") -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark."""
    return raw.decode(json.detect_encoding(raw), errors)


def read_text(path: Path, kind: str, make_error: MakeError, megabytes: int = 1) -> str:
    """`kind` is what messages call the file, and `make_error` is given each message."""
    try:
        with path.open("rb") as file:
            raw = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise make_error(f"{path}: The file cannot be read: {error.strerror}.") from None
    if len(raw) > megabytes * MEGABYTE:
        raise make_error(f"{path}: A {kind} file may hold at most {megabytes} MB.")
    try:
        return decode(raw)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise make_error(f"{path}:{line}: The file is neither UTF-8 nor UTF-16. Save it as UTF-8.") from None
