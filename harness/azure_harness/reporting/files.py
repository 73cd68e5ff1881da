"""The files that a command is asked to write: checked before it starts, and written whole."""

import errno
import io
import json
import os
import re
import tempfile
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from itertools import combinations
from pathlib import Path
from typing import Any

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.paths import real_path
from fake_azure.files.writing import write_atomically

# Such a name follows an option when the report's own was left out, as in `run --junit */scenario.yaml`.
_INPUT = re.compile(r"\.(ya?ml|tfstate|(tf|tofu|tfvars)(\.json)?)\Z")


class Header:
    """The keys with which a command's JSON starts. Its clock runs from when it is made."""

    def __init__(self, command: str, format_number: int) -> None:
        self._command = command
        self._format = format_number
        self._started, self._clock = datetime.now(UTC), time.monotonic()

    def record(self, exit_status: int) -> dict[str, Any]:
        return {
            "format": self._format,
            "fakeazure": version("fake-azure"),
            "command": self._command,
            "started": f"{self._started:%Y-%m-%dT%H:%M:%SZ}",
            "seconds": round(time.monotonic() - self._clock, 3),
            "exit_status": exit_status,
        }


def all_writable(by_option: Mapping[str, Path | None]) -> list[Path | None]:
    files = {option: writable(path, option) for option, path in by_option.items()}
    for one, other in combinations(files, 2):
        if files[one] and files[one] == files[other]:
            raise BadInput(f"{one} and {other} name the same file.")
    return list(files.values())


def writable(path: Path | None, option: str) -> Path | None:
    """Where the file really is, so that a link to it stays a link."""
    if path is None:
        return None
    refusal = f"{option}: cannot write {path}"
    try:
        real = real_path(path)
        if real.is_symlink() or (path.exists() and not path.is_file()):
            raise BadInput(f"{refusal}: it is not a regular file.")
        if real.exists() and _INPUT.search(real.name):
            raise BadInput(f"{refusal}: a report would replace it. Put the report's own name after {option}.")
        if real.exists() and not os.access(real, os.W_OK):
            raise BadInput(f"{refusal}: it is read-only.")
        with tempfile.NamedTemporaryFile(dir=real.parent, prefix=f".{real.name}.", suffix=".tmp") as draft:
            os.write(draft.fileno(), bytes(io.DEFAULT_BUFFER_SIZE))  # An empty file fits on a full disk.
    except OSError as error:
        reason = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise (EnvironmentFault if is_full else BadInput)(f"{refusal}: {reason}.") from None
    return real


def write_report(path: Path, content: bytes) -> None:
    umask = os.umask(0o077)
    os.umask(umask)
    try:
        write_atomically(path, content)
        path.chmod(0o666 & ~umask)  # Whatever uploads the report may run as another user.
    except OSError as error:
        raise EnvironmentFault(f"Cannot write {path}: {error.strerror}.") from error


def write_json(path: Path, document: Any) -> None:
    write_report(path, f"{json.dumps(document, indent=1)}\n".encode())
