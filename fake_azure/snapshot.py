"""A cloud in a file: a JSON header line, every row, then the changes since. The journal is not part of it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO
from zlib import crc32

from fake_azure import change_log, rulebook
from fake_azure.cloud import Cloud
from fake_azure.core import documents
from fake_azure.core.store import Row
from fake_azure.files import append_durably, write_atomically

FORMAT = 1
_SLACK = 1024 * 1024  # Spares a small file from being compacted every few writes.


class SnapshotError(Exception):
    """A snapshot cannot be written or opened. What was saved before is still there."""


def save_cloud(cloud: Cloud, path: str | PathLike[str]) -> None:
    """Write the cloud to a file, atomically."""
    with cloud._lock:
        rows = list(cloud._store.rows())
    header = documents.dump(_header(cloud.seed, cloud._settings.subscriptions))
    with _saving(path):
        write_atomically(Path(path), chain([f"{header}\n".encode()], change_log.encode(rows)))


def load_cloud(path: str | PathLike[str], *, without_rules: Iterable[str] = ()) -> Cloud:
    """Open a saved cloud. Which rules are off is a choice for each run, and is not saved."""
    rules_off = rulebook.switchable(without_rules)
    try:
        with Path(path).open("rb") as file:
            return _restore(file, path, rules_off)
    except OSError as error:
        raise SnapshotError(f"Cannot read the saved cloud {path}: {error.strerror}.") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise SnapshotError(f"{path} is damaged, or is not a saved cloud ({error}).") from error


class Saver:
    """Keeps a file in step with a cloud, at the cost of what changed."""

    def __init__(self, cloud: Cloud, path: str | PathLike[str]) -> None:
        self._cloud = cloud
        self._path = Path(path)
        self._unsaved: list[Row] = []
        self._left_as: tuple[int, int, int] | None = None
        self._compact_past = 0

    @contextmanager
    def watching(self) -> Iterator[None]:
        with self._cloud._store.watched(self._unsaved.extend):
            yield

    def save(self) -> None:
        """Put every change so far on disk. After a failure, the next call tries again."""
        with self._cloud._lock, _saving(self._path):
            if not self._unsaved:
                return
            # Any other file may hold another cloud, or end in half a record.
            if self._left_as is not None and self._left_as == self._fingerprint():
                append_durably(self._path, change_log.encode(self._unsaved))
                self._compact_if_due()
            else:
                save_cloud(self._cloud, self._path)
            self._unsaved.clear()
            self._left_as = self._fingerprint()

    def _compact_if_due(self) -> None:
        """Waiting until half the file is outdated makes the cost for each write constant."""
        store, size = self._cloud._store, self._path.stat().st_size
        needed = store.size + store.row_count * change_log.ROW_OVERHEAD
        if size > max(2 * needed + _SLACK, self._compact_past):
            self._compact_past = size + _SLACK
            with suppress(SnapshotError):  # The change is saved, even if there is no room for a second copy.
                save_cloud(self._cloud, self._path)
                self._compact_past = 0

    def _fingerprint(self) -> tuple[int, int, int] | None:
        try:
            status = self._path.stat()
        except FileNotFoundError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns


@contextmanager
def _saving(path: str | PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SnapshotError(f"Cannot save the cloud to {path}: {error.strerror}.") from error


def _header(seed: int, subscriptions: Any) -> documents.Document:
    header = {"format": FORMAT, "seed": seed, "subscriptions": subscriptions}
    return {**header, "checksum": crc32(documents.dump(header).encode())}


def _restore(file: BinaryIO, path: str | PathLike[str], rules_off: frozenset[str]) -> Cloud:
    header = json.loads(file.readline())
    if header["format"] > FORMAT:
        raise SnapshotError(
            f"{path} has format {header['format']}, and this fakeazure reads formats up to {FORMAT}. "
            "Upgrade fakeazure to open it."
        )
    if header != _header(header["seed"], header["subscriptions"]):
        raise ValueError("the header does not match its checksum")
    cloud = Cloud(seed=header["seed"], subscriptions=header["subscriptions"], without_rules=rules_off)
    is_whole = False  # The first batch is written atomically, so no crash can cut it short.
    for batch in change_log.decode(file):
        is_whole = True
        for row in batch:
            cloud._store.set_row(*row)
    if not is_whole:
        raise ValueError("it ends too soon")
    return cloud
