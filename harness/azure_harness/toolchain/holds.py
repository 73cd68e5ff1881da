"""Marks a cached tool's folder as in use, with a lock that ends with the process, however that ends."""

import os
import threading
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


class Holds:
    """What is taken stays held for as long as this object lives."""

    def __init__(self) -> None:
        self._descriptors: dict[Path, int] = {}
        self._lock = threading.Lock()
        weakref.finalize(self, _close_all, self._descriptors)

    def take(self, folder: Path) -> bool:
        """False if the folder is gone. Its time of change becomes its time of last use."""
        import fcntl  # Windows lacks it.

        with self._lock:
            try:
                descriptor = os.open(folder, os.O_RDONLY)
            except OSError:
                return False
            with suppress(OSError):  # Some file systems have no locks.
                fcntl.flock(descriptor, fcntl.LOCK_SH)
            if folder in self._descriptors:
                os.close(self._descriptors[folder])
            self._descriptors[folder] = descriptor
            with suppress(OSError):  # The cache may be read-only.
                os.utime(descriptor)
            with suppress(OSError):  # It may have been pruned while we waited for the lock.
                return os.path.samestat(os.fstat(descriptor), folder.stat())
            return False


@contextmanager
def unless_held(folder: Path) -> Iterator[bool]:
    """Yields whether nobody holds the folder. If so, nobody can until the block ends."""
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            is_free = False
        else:
            is_free = True
        yield is_free
    finally:
        os.close(descriptor)


def _close_all(descriptors: dict[Path, int]) -> None:
    for descriptor in descriptors.values():
        os.close(descriptor)
