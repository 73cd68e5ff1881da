"""A cloud as bytes: a JSON header line, every row, then the changes since. The journal is not part of it."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO, NamedTuple
from zlib import crc32

from fake_azure import change_log
from fake_azure.core import documents
from fake_azure.core.store import Row

FORMAT = 1


class SnapshotError(Exception):
    """A snapshot cannot be written or opened. What was saved before is still there."""


class Snapshot(NamedTuple):
    seed: int
    subscriptions: Iterable[str] | None
    rows: Iterable[Row]


def encode(snapshot: Snapshot) -> Iterator[bytes]:
    yield f"{documents.dump(_header(snapshot.seed, snapshot.subscriptions))}\n".encode()
    yield from change_log.encode(snapshot.rows)


@contextmanager
def decoding(file: BinaryIO, name: object) -> Iterator[Snapshot]:
    """The rows are read as the block takes them, and any damage that it meets is a SnapshotError."""
    try:
        header = json.loads(file.readline())
        if header["format"] > FORMAT:
            raise SnapshotError(
                f"{name} has format {header['format']}, and this fakeazure reads formats up to {FORMAT}. "
                "Upgrade fakeazure to open it."
            )
        if header != _header(header["seed"], header["subscriptions"]):
            raise ValueError("the header does not match its checksum")
        yield Snapshot(header["seed"], header["subscriptions"], _rows(file))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise SnapshotError(f"{name} is damaged, or is not a saved cloud ({error}).") from error


def starts_as_snapshot(file: BinaryIO) -> bool:
    """True even if it is damaged further on."""
    start = documents.dump({"format": 0}).removesuffix("0}").encode()
    head = file.read(64)
    return head.startswith(start) and b'"seed"' in head


def _header(seed: int, subscriptions: Iterable[str] | None) -> documents.Document:
    header = {"format": FORMAT, "seed": seed, "subscriptions": subscriptions}
    return {**header, "checksum": crc32(documents.dump(header).encode())}


def _rows(file: BinaryIO) -> Iterator[Row]:
    is_whole = False  # The first batch is written atomically, so no crash can cut it short.
    for batch in change_log.decode(file):
        is_whole = True
        yield from batch
    if not is_whole:
        raise ValueError("it ends too soon")
