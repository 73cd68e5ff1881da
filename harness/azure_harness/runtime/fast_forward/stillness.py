"""Decides whether a sandbox is waiting for nothing but its providers' timers."""

import os
import socket
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from azure_harness.runtime.fast_forward.procfs import ENGINES, Process, SystemCall, Thread

_PROVIDER = "terraform-provider-"

_FUTEX, _RESTART, _EPOLL_PWAIT = 202, 219, 281
_WAIT_PRIVATE = 0x80  # the futex operation that Go sleeps in, whose timeout is relative
# Where an idle Go program's threads are: wait4, futex, restart_syscall, waitid and epoll_pwait. A thread in
# any other call is waiting for somebody else, as in `read` at a prompt, or in `write` to a pager.
_GO_AT_REST = {61, _FUTEX, _RESTART, 247, _EPOLL_PWAIT}
_SLEEPS = {35, 230}  # nanosleep, clock_nanosleep
_NO_TIMEOUT = 0xFFFFFFFF


class Timer(NamedTuple):
    """The threads that sleep until a timer, and the shortest of their sleeps, counted from when it began."""

    threads: tuple[int, ...]
    seconds: float


@dataclass
class Family:
    """A sandbox's processes. Helpers are what Terraform or a provider has started, such as a provisioner."""

    terraforms: list[Process] = field(default_factory=list)
    providers: list[Process] = field(default_factory=list)
    helpers: list[Process] = field(default_factory=list)
    others: list[Process] = field(default_factory=list)

    @classmethod
    def marked_by(cls, setting: str) -> "Family":
        """Our own children that have this NAME=VALUE in their environment, and all their descendants."""
        family = cls()
        for child in Process.of(os.getpid()).children():
            if child.has_variable(setting):
                family._add(child, under_terraform=False)
        return family

    @property
    def may_be_waiting(self) -> bool:
        return bool(self.terraforms and self.providers and not self.helpers)

    def threads_if_asleep(self) -> dict[Process, list[Thread]] | None:
        asleep = {}
        for process in (*self.providers, *self.terraforms, *self.others):
            if not (threads := process.threads_if_all(b"S")):
                return None
            asleep[process] = threads
        return asleep

    def timers(self, asleep: dict[Process, list[Thread]]) -> dict[Process, Timer]:
        """Each provider's next timer. Empty if anybody is waiting for something else."""
        calls = {
            process: {thread.id: process.system_call(thread) for thread in threads}
            for process, threads in asleep.items()
        }
        for process in (*self.terraforms, *self.providers):
            if any(call.number not in _GO_AT_REST for call in calls[process].values()):
                return {}
        for process in self.others:
            # A script's `sleep` in the background: what comes after it may be what a provider waits for.
            if all(call.number in _SLEEPS for call in calls[process].values()) and not process.children():
                return {}
        return {
            process: timer for process in self.providers if (timer := _next_timer(process, calls[process]))
        }

    def _add(self, process: Process, *, under_terraform: bool) -> None:
        program = process.program()
        if program in ENGINES:
            self.terraforms.append(process)
        elif program.startswith(_PROVIDER):
            self.providers.append(process)
        elif under_terraform:
            self.helpers.append(process)
        elif program:
            self.others.append(process)
        for child in process.children():
            self._add(child, under_terraform=program in ENGINES or program.startswith(_PROVIDER))


def _next_timer(process: Process, calls: dict[int, SystemCall]) -> Timer | None:
    for thread, call in calls.items():
        if call.number == _EPOLL_PWAIT and (milliseconds := call.arguments[3] & _NO_TIMEOUT) != _NO_TIMEOUT:
            return Timer((thread,), milliseconds / 1000)
    # Before 1.14, Go kept several heaps of timers, each with a thread in a futex. The second thread to start
    # is the runtime's monitor, which wakes every minute whether or not anything is due.
    monitor = list(calls)[1:2]
    sleeps = {
        thread: process.timespec(call.arguments[3])
        for thread, call in calls.items()
        if call.number in (_FUTEX, _RESTART) and call.arguments[1] == _WAIT_PRIVATE and call.arguments[3]
        if thread not in monitor
    }
    return Timer(tuple(sleeps), min(sleeps.values())) if sleeps else None


# See sock_diag(7). /proc/net/tcp says the same, at ten times the cost.
_NETLINK_SOCK_DIAG, _BY_FAMILY, _DUMP = 4, 20, 0x301
_ESTABLISHED_OR_CONNECTING = 0b110
_REQUEST = struct.Struct("=IHH8x BB2xI48x")
_HEADER = struct.Struct("=IH10x")
_SOCKET = struct.Struct("=6x2s16x16s28xI")  # the peer's port and address, and the inode


class Connections:
    """Another server's work cannot be seen from here, so its clients never count as idle."""

    def __init__(self, cloud_port: int) -> None:
        self._cloud = socket.inet_aton("127.0.0.1").ljust(16, b"\0") + cloud_port.to_bytes(2)

    def lead_elsewhere(self, processes: Iterable[Process]) -> bool:
        elsewhere = {inode for inode, peer in tcp_peers() if peer != self._cloud}
        return any(process.sockets() & elsewhere for process in processes)


def tcp_peers() -> Iterator[tuple[int, bytes]]:
    """Each TCP connection's inode, and the address and port of its far end. This asks only the kernel."""
    with socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, _NETLINK_SOCK_DIAG) as kernel:
        for family in (socket.AF_INET, socket.AF_INET6):
            query = family, socket.IPPROTO_TCP, _ESTABLISHED_OR_CONNECTING
            kernel.send(_REQUEST.pack(_REQUEST.size, _BY_FAMILY, _DUMP, *query))
            for message in _answers(kernel):
                port, address, inode = _SOCKET.unpack_from(message)
                yield inode, address + port


def _answers(kernel: socket.socket) -> Iterator[bytes]:
    while True:
        batch = kernel.recv(65536)
        while batch:
            length, kind = _HEADER.unpack_from(batch)
            message, batch = batch[_HEADER.size : length], batch[length:]
            if kind != _BY_FAMILY:  # the last message, which holds an error number or zero
                if error := -struct.unpack_from("=i", message)[0]:
                    raise OSError(error, os.strerror(error))
                return
            yield message
