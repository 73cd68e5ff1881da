"""Kills a server as it saves its cloud. Fails unless the file always opens with every acknowledged write.

The server is taking 200 KB blobs, and gets SIGKILL at a seeded point inside the code that saves. That leaves
a whole file, a draft beside it, which the next server removes, or half a batch of changes, which was never
acknowledged and is ignored.
"""

import argparse
import http.client
import json
import os
import random
import signal
import sys
import threading
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import import_module
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from types import FrameType

from fake_azure import Cloud, Server, SnapshotError, load_cloud, save_cloud
from tools.arguments import positive
from tools.client import Proxy

_HOST = "crashes.blob.core.windows.net"
_BLOBS = ("a", "b", "c")
_SIZE = 200_000  # Big enough that a save takes several writes, and that the file is often compacted.
_PATIENCE = 120


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=positive, default=100)
    kills = parser.parse_args().kills
    import_module("fake_azure.transport.answering")  # Once, for every server to inherit.
    chance, tally = random.Random(0), Counter[str]()
    with TemporaryDirectory(prefix="fakeazure-") as folder:
        file = Path(folder, "cloud.json")
        cloud = _first_cloud()
        save_cloud(cloud, file)
        numbers, held = count(1), dict.fromkeys(_BLOBS, 0)
        for kill in range(1, kills + 1):
            with _server(cloud, file, chance) as connection:
                unanswered = _write_until_killed(cloud, connection, numbers, held, tally)
            tally[_what_was_left(file)] += 1
            try:
                cloud = load_cloud(file)
            except SnapshotError as error:
                sys.exit(f"After kill {kill}: {error}")
            if cloud.blob("crashes", "box", _blob(unanswered)) == _content(unanswered):
                held[_blob(unanswered)] = unanswered
            for name, number in held.items():
                if cloud.blob("crashes", "box", name) != _content(number):
                    sys.exit(f"After kill {kill}: write {number} was acknowledged, and is lost.")
    print(f"{kills} kills. The file opened each time, and no acknowledged write was lost.")
    for what, times in sorted(tally.items()):
        print(f"{times:6} {what}")
    return 0


def _blob(number: int) -> str:
    return _BLOBS[number % len(_BLOBS)]


def _content(number: int) -> bytes:
    return random.Random(number).randbytes(_SIZE)


def _first_cloud() -> Cloud:
    cloud = Cloud()
    group = f"/subscriptions/{cloud.identity.subscription_id}/resourceGroups/crashes"
    account = f"{group}/providers/Microsoft.Storage/storageAccounts/crashes"
    cloud.add(
        [
            {"id": group, "location": "eastus"},
            {"id": account, "location": "eastus", "kind": "StorageV2", "sku": {"name": "Standard_LRS"}},
            {"id": f"{account}/blobServices/default/containers/box"},
        ]
    )
    for name in _BLOBS:
        cloud.storage("PUT", f"https://{_HOST}/box/{name}", {"x-ms-blob-type": "BlockBlob"}, _content(0))
    return cloud


@contextmanager
def _server(cloud: Cloud, file: Path, chance: random.Random) -> Iterator[http.client.HTTPSConnection]:
    """A connection to a forked server, which SIGKILL will end in the middle of a save."""
    (reading, writing), calls = os.pipe(), chance.randrange(500)
    if (child := os.fork()) == 0:
        try:
            _die_while_saving(calls)
            with Server(cloud, save_to=file) as server:
                os.write(writing, json.dumps([server.port, server.ca_pem.decode()]).encode() + b"\n")
                time.sleep(_PATIENCE)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    try:
        with os.fdopen(reading) as pipe:
            proxy = Proxy(*json.loads(pipe.readline()))
        with closing(proxy.tunnel(_HOST)) as connection:
            yield connection
    finally:
        _, status = os.waitpid(child, 0)
    if os.waitstatus_to_exitcode(status) != -signal.SIGKILL:
        sys.exit("The server ended before it could be killed.")


def _die_while_saving(calls: int) -> None:
    """Dies at a chosen return or yield in the code that saves, so that no kill depends on timing."""
    saving = {import_module(f"fake_azure.{name}").__file__ for name in ("files.writing", "snapshot_format")}
    left = count(calls, -1)

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event.endswith("return") and frame.f_code.co_filename in saving and next(left) == 0:
            os.kill(os.getpid(), signal.SIGKILL)

    threading.setprofile(watch)


def _write_until_killed(
    cloud: Cloud,
    connection: http.client.HTTPSConnection,
    numbers: Iterator[int],
    held: dict[str, int],
    tally: Counter[str],
) -> int:
    """Notes each acknowledged write in `held`, and returns the number of the one that got no answer."""
    headers = {
        "Authorization": cloud._bearer("https://storage.azure.com"),
        "x-ms-version": "2023-11-03",
        "x-ms-blob-type": "BlockBlob",
    }
    while True:
        number = next(numbers)
        try:
            connection.request("PUT", f"/box/{_blob(number)}", _content(number), headers)
            (response := connection.getresponse()).read()
        except (OSError, http.client.HTTPException):
            return number
        if response.status != 201:
            sys.exit(f"Write {number} got {response.status}.")
        held[_blob(number)] = number
        tally["writes were acknowledged"] += 1


def _what_was_left(file: Path) -> str:
    if drafts := list(file.parent.glob(".*.tmp")):
        if len(drafts) > 1:
            sys.exit("The draft that an earlier kill left is still there.")
        return "kills left a draft of the whole file"
    is_whole = file.read_bytes().endswith(b"\ncommit\n")
    return "kills left a whole file" if is_whole else "kills left half a batch"


if __name__ == "__main__":
    sys.exit(main())
