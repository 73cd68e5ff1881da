"""Keeps the finished cells of an experiment until it ends, so that an interrupted one can go on."""

import hashlib
import json
import time
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import platformdirs

from azure_harness.reports.records import Record
from azure_harness.staging import Settings
from fake_azure.files.writing import write_atomically

FORMAT = 1

_SECONDS_KEPT = 7 * 24 * 3600


def key_of(settings: Settings, *parts: object) -> str:
    """A digest of the settings, the files that they name, fakeazure's version and each part's `repr`."""
    choice = settings.choice
    named = [Path(each) for each in (*settings.catalogs, choice.version, choice.az) if each]
    files = filter(Path.is_file, [*named, *(sorted(choice.mirror.rglob("*")) if choice.mirror else ())])
    stamps = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return hashlib.sha256(ascii((version("fake-azure"), settings, stamps, parts)).encode()).hexdigest()


class Shelf:
    """A file for each cell. One that is damaged or of another format counts as not there."""

    def __init__(self, command: str) -> None:
        self.folder = platformdirs.user_state_path("fakeazure") / "experiments" / command
        for file in self.folder.glob("*"):
            with suppress(OSError):
                if time.time() - file.stat().st_mtime > _SECONDS_KEPT:
                    file.unlink()

    def take(self, key: str) -> Record | None:
        with suppress(OSError, ValueError, LookupError, TypeError):
            kept = json.loads(self._file(key).read_bytes())
            if kept["format"] == FORMAT:
                return dict(kept["cell"])
        return None

    def put(self, key: str, record: Record) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(self._file(key), json.dumps({"format": FORMAT, "cell": record}).encode())

    def clear(self, keys: Iterable[str]) -> None:
        for key in keys:
            with suppress(OSError):
                self._file(key).unlink()

    def _file(self, key: str) -> Path:
        return self.folder / f"{key}.json"
