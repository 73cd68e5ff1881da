"""Processes and threads, as Linux shows them under /proc. Any read raises OSError once a process has gone."""

import os
import re
import struct
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, Self

ENGINES = ("terraform", "tofu")

_STATUS = re.compile(rb"\nState:\s(.).*\nvoluntary_ctxt_switches:\s(\d+)", re.DOTALL)
_TIMESPEC = struct.Struct("=qq")
_SOCKET = re.compile(r"socket:\[(\d+)\]")


class Thread(NamedTuple):
    """Two equal readings of a sleeping thread mean that it has not run in between."""

    id: int
    state: bytes
    times_slept: int


class SystemCall(NamedTuple):
    """`number` is -1 for a thread that is outside any call."""

    number: int
    arguments: tuple[int, ...]
    instruction: int


@dataclass(frozen=True)
class Process:
    """The start time tells it from a later process with the same pid."""

    pid: int
    started: int

    @classmethod
    def of(cls, pid: int) -> Self:
        return cls(pid, int(_read(f"/proc/{pid}/stat").rpartition(b")")[2].split()[19]))

    @classmethod
    def with_thread(cls, thread: int) -> Self:
        return cls.of(int(_read(f"/proc/{thread}/status").partition(b"Tgid:")[2].split()[0]))

    def exists(self) -> bool:
        try:
            return Process.of(self.pid) == self
        except (FileNotFoundError, ProcessLookupError):
            return False

    def read(self, name: str) -> bytes:
        return _read(f"/proc/{self.pid}/{name}")

    def program(self) -> str:
        """The name that it was started by, or nothing if it has ended."""
        return os.fsdecode(self.read("cmdline").partition(b"\0")[0].rpartition(b"/")[2])

    def thread_ids(self) -> list[int]:
        return [int(each) for each in self._list("task")]

    def has_variable(self, setting: str) -> bool:
        try:
            return os.fsencode(setting) in self.read("environ").split(b"\0")
        except OSError:
            return False

    def children(self) -> list["Process"]:
        found = []
        for thread in self._list("task"):
            with suppress(FileNotFoundError, ProcessLookupError):
                for pid in self.read(f"task/{thread}/children").split():
                    with suppress(FileNotFoundError, ProcessLookupError):
                        found.append(Process.of(int(pid)))
        return found

    def threads_if_all(self, state: bytes) -> list[Thread] | None:
        """S is asleep. A thread that has been woken is R at once, however long it waits for a core."""
        threads = []
        for thread in self._list("task"):
            status = _STATUS.search(self.read(f"task/{thread}/status"))
            if status is None or status[1] != state:
                return None
            threads.append(Thread(int(thread), status[1], int(status[2])))
        return threads

    def system_call(self, thread: Thread) -> SystemCall:
        number, *rest = self.read(f"task/{thread.id}/syscall").split()
        if not rest:
            raise BlockingIOError("the thread is running")
        *arguments, _stack, instruction = (int(each, 16) for each in rest)
        return SystemCall(int(number), tuple(arguments), instruction)

    def timespec(self, address: int) -> float:
        """The seconds in a `struct timespec` in its memory."""
        descriptor = os.open(f"/proc/{self.pid}/mem", os.O_RDONLY)
        try:
            data = os.pread(descriptor, _TIMESPEC.size, address)
        finally:
            os.close(descriptor)
        if len(data) < _TIMESPEC.size:
            raise ProcessLookupError
        seconds, nanoseconds = _TIMESPEC.unpack(data)
        return float(seconds + nanoseconds / 1e9)

    def bytes_written(self) -> int:
        return int(self.read("io").partition(b"wchar:")[2].split()[0])

    def sockets(self) -> set[int]:
        links = (os.readlink(f"/proc/{self.pid}/fd/{each}") for each in self._list("fd"))  # noqa: PTH115
        return {int(match[1]) for link in links if (match := _SOCKET.fullmatch(link))}

    def _list(self, folder: str) -> list[str]:
        return os.listdir(f"/proc/{self.pid}/{folder}")  # noqa: PTH208 (pathlib would double the cost)


def _read(path: str) -> bytes:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return b"".join(iter(lambda: os.read(descriptor, 65536), b""))
    finally:
        os.close(descriptor)
