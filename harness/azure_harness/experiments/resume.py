"""Keeps the finished runs of an experiment until it ends, so that an interrupted one can go on."""

import hashlib
import json
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

import platformdirs
from pydantic import TypeAdapter

from azure_harness.staging import Settings
from fake_azure.files.writing import write_atomically

T = TypeVar("T")

_FORMAT = 1
_SECONDS_KEPT = 7 * 24 * 3600


def key_of(settings: Settings, *parts: object) -> str:
    """A digest of the settings, the files that they name, fakeazure's version and each part's `repr`."""
    choice = settings.choice
    named = [Path(each) for each in (*settings.catalogs, choice.version, choice.az) if each]
    files = filter(Path.is_file, [*named, *(sorted(choice.mirror.rglob("*")) if choice.mirror else ())])
    stamps = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return hashlib.sha256(ascii((version("fake-azure"), settings, stamps, parts)).encode()).hexdigest()


class FinishedRuns:
    """A file for each run. One that is damaged or of another format counts as not there.

    A result is a dataclass, and is stored as JSON under its fields' names. Those are part of the format.
    """

    def __init__(self, command: str) -> None:
        self.folder = platformdirs.user_state_path("fakeazure") / "experiments" / command
        for file in self.folder.glob("*"):
            with suppress(OSError):
                if time.time() - file.stat().st_mtime > _SECONDS_KEPT:
                    file.unlink()

    def read(self, key: str, result_type: type[T]) -> T | None:
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            kept = json.loads(self._file(key).read_bytes())
            if kept["format"] == _FORMAT:
                return TypeAdapter(result_type).validate_python(kept["cell"])
        return None

    def write(self, key: str, result: Any) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(self._file(key), json.dumps({"format": _FORMAT, "cell": asdict(result)}).encode())

    def forget(self, keys: Iterable[str]) -> None:
        for key in keys:
            with suppress(OSError):
                self._file(key).unlink()

    def _file(self, key: str) -> Path:
        return self.folder / f"{key}.json"
