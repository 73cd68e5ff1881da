"""Saves a served cloud as it changes."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from os import PathLike

from fake_azure.cloud import Cloud
from fake_azure.core.store import Row
from fake_azure.files.writing import append_durably, remove_drafts
from fake_azure.snapshot import real_path, save_cloud, saving
from fake_azure.snapshot_format import ROW_OVERHEAD, SnapshotError, encode_batch

_SLACK = 1024 * 1024  # Spares a small file from being compacted every few writes.


class Saver:
    """Keeps a file in step with a cloud, at the cost of what changed."""

    def __init__(self, cloud: Cloud, path: str | PathLike[str]) -> None:
        self._cloud = cloud
        self._path = real_path(path)
        self._unsaved: list[Row] = []
        self._left_as: tuple[int, int, int] | None = None
        self._compact_past = 0
        self._generation = cloud.generation

    @contextmanager
    def watching(self) -> Iterator[None]:
        remove_drafts(self._path)
        with self._cloud._store.watched(self._unsaved.extend):
            try:
                yield
            finally:
                with suppress(SnapshotError):  # What is left was not acknowledged to any client.
                    self.save()

    def save(self) -> None:
        """Put every change so far on disk. After a failure, the next call tries again."""
        with self._cloud._lock, saving(self._path):
            is_same_cloud = self._generation == self._cloud.generation
            if is_same_cloud and not self._unsaved:
                return
            # Any other file may hold another cloud, or end in half a record.
            if is_same_cloud and self._left_as is not None and self._left_as == self._fingerprint():
                self._append()
                self._compact_if_due()
            else:
                save_cloud(self._cloud, self._path)
            self._unsaved.clear()
            self._left_as, self._generation = self._fingerprint(), self._cloud.generation

    def _append(self) -> None:
        size = self._path.stat().st_size
        try:
            append_durably(self._path, encode_batch(self._unsaved))
        except OSError:
            if self._path.stat().st_size == size:  # The next try then needs no room for a second copy.
                self._left_as = self._fingerprint()
            raise

    def _compact_if_due(self) -> None:
        """Waiting until half the file is outdated makes the cost for each write constant."""
        store, size = self._cloud._store, self._path.stat().st_size
        needed = store.size + store.row_count * ROW_OVERHEAD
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
