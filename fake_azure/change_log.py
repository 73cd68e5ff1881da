"""Batches of changed rows as bytes, so that a reader can tell a write that was cut short from damage.

A row is a line, `CHECKSUM [table, key, kind, size, checksum of the value]`, then the value and a newline.
The line has its own checksum, or a damaged size would look like the end of the file. `commit` ends a batch.
"""

import json
from collections.abc import Iterable, Iterator
from typing import BinaryIO
from zlib import crc32

from fake_azure.core import documents
from fake_azure.core.store import Row

ROW_OVERHEAD = 48  # Roughly, in bytes, beside the table's name, the key and the value.
_COMMIT = b"commit\n"


def encode(batch: Iterable[Row]) -> Iterator[bytes]:
    for table, key, value in batch:
        kind = "deleted" if value is None else "json" if isinstance(value, str) else "bytes"
        data = value.encode() if isinstance(value, str) else value or b""
        label = documents.dump([table, key, kind, len(data), crc32(data)]).encode()
        yield from (b"%08x %s\n" % (crc32(label), label), data, b"\n")
    yield _COMMIT


def decode(file: BinaryIO) -> Iterator[list[Row]]:
    """Each whole batch. An unfinished last one is ignored, and damage raises ValueError."""
    batch: list[Row] = []
    while (line := file.readline()).endswith(b"\n"):
        if line == _COMMIT:
            yield batch
            batch = []
            continue
        label = line[9:-1]
        _require(line[:9] == b"%08x " % crc32(label), file)
        table, key, kind, size, checksum = json.loads(label)
        data, end = file.read(size), file.read(1)
        if not end:
            return
        _require(end == b"\n" and crc32(data) == checksum, file)
        batch.append((table, key, None if kind == "deleted" else data.decode() if kind == "json" else data))
    _require(_COMMIT.startswith(line) or _COMMIT[:-1] not in line[-len(_COMMIT) :], file)


def _require(is_sound: bool, file: BinaryIO) -> None:
    if not is_sound:
        raise ValueError(f"the record before byte {file.tell()} does not match its checksum")
