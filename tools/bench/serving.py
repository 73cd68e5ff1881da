"""A server in a process of its own, which saves to a file."""

import multiprocessing
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import Connection
from pathlib import Path

import psutil

from fake_azure import Cloud, Server
from tools.client import Proxy

PROCESSES = multiprocessing.get_context("spawn")  # A fork would start with this process's memory.


class Served:
    def __init__(self, pipe: Connection, file: Path) -> None:
        self.file = file
        self.proxy, self.identity = pipe.recv()
        self._pipe = pipe

    def usage(self) -> tuple[float, float]:
        """The server's CPU seconds so far, and its resident megabytes."""
        self._pipe.send(True)
        seconds, megabytes = self._pipe.recv()
        return seconds, megabytes


@contextmanager
def served() -> Iterator[Served]:
    ours, theirs = PROCESSES.Pipe()
    with cloud_file() as file, closing(ours):
        process = PROCESSES.Process(target=_serve, args=(theirs, file), daemon=True)
        process.start()
        theirs.close()
        try:
            yield Served(ours, file)
        finally:
            process.terminate()
            process.join()


@contextmanager
def cloud_file() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="fakeazure-bench-") as folder:
        yield Path(folder, "cloud.json")


def resident_megabytes() -> float:
    return psutil.Process().memory_info().rss / 1e6


def _serve(pipe: Connection, file: Path) -> None:
    with Server(Cloud(), save_to=file) as server, suppress(EOFError):
        pipe.send((Proxy.of(server), server.cloud.identity))
        while pipe.recv():
            pipe.send((time.process_time(), resident_megabytes()))
