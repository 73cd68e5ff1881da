"""Answers the system calls that the seccomp filter holds back. See seccomp_unotify(2).

A caller can change an address or a path after we have read it. So the gate never lets such a call go on:
it makes the call itself, with what it read.
"""

import errno
import fcntl
import os
import select
import socket
import struct
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from azure_harness.runtime.confinement.policy import Policy, is_within
from azure_harness.runtime.confinement.system_calls import call, number_of

_RECEIVE, _SEND, _ADD_DESCRIPTOR = 0xC0502100, 0xC0182101, 0x40182103
_NOTIFICATION = struct.Struct("=QI4xi12x6Q")
_GO_ON, _IN_PLACE_OF = 1, 1
_CURRENT_FOLDER, _NO_FOLLOW = -100, 0x100
_LONGEST_PATH, _LONGEST_ADDRESS, _TWO_TIMES = 4096, 128, 32
_SECONDS_TO_CONNECT = 10
# The C library tries these before it reads /etc/passwd, and carries on without them.
_NAME_SERVICES = ("/run/nscd", "/run/systemd/userdb", "/var/lib/sss")


class _Call(NamedTuple):
    id: int
    thread: int
    arguments: tuple[int, ...]

    def integer(self, index: int) -> int:
        return int.from_bytes(self.arguments[index].to_bytes(8)[4:], signed=True)

    def memory(self, index: int, size: int) -> bytes:
        with Path(f"/proc/{self.thread}/mem").open("rb", buffering=0) as memory:
            return os.pread(memory.fileno(), size, self.arguments[index])

    def text(self, index: int) -> str:
        return os.fsdecode(self.memory(index, _LONGEST_PATH).partition(b"\0")[0])

    def path(self, name: str, folder: int = _CURRENT_FOLDER) -> str:
        """The way from our process to what the caller means. Without a name, that is `folder` itself."""
        theirs = f"/proc/{self.thread}/"
        if name.startswith("/"):
            return theirs + name.removeprefix("/proc/self/") if name.startswith("/proc/self/") else name
        start = theirs + ("cwd" if folder == _CURRENT_FOLDER else f"fd/{folder}")
        return f"{start}/{name}" if name else start


class _Stopped(Exception):
    """Its text says what was tried, and goes to the policy's file of stops."""


class Gate:
    def __init__(self, listener: int, policy: Policy) -> None:
        self._listener = listener
        self._policy = policy
        self._after_stop = _hurry() if policy.has_remote_provisioner else lambda _: None
        # One that returns True lets the caller's own call go on.
        handlers: dict[str, Callable[[_Call], bool | None]] = {
            "connect": self._connect,
            "listen": self._listen,
            "socket": self._refuse_socket,
            "socketpair": self._refuse_socket,
            "kill": self._probe,
            "chmod": lambda it: self._set_mode(it.path(it.text(0)), it.integer(1)),
            "fchmod": lambda it: self._set_mode(it.path("", it.integer(0)), it.integer(1)),
            "fchmodat": lambda it: self._set_mode(it.path(it.text(1), it.integer(0)), it.integer(2)),
            "utimensat": self._set_times,
        }
        self._handlers = {number_of(name): handler for name, handler in handlers.items()}

    def keep(self) -> None:
        """Until the last confined process has gone. If we go first, their calls fail."""
        waiting = select.poll()
        waiting.register(self._listener, select.POLLIN)
        try:
            while waiting.poll()[0][1] & select.POLLIN:
                with suppress(OSError):  # The caller has been killed meanwhile.
                    self._answer_next()
        finally:
            os.close(self._listener)

    def _answer_next(self) -> None:
        notification = bytearray(_NOTIFICATION.size)
        fcntl.ioctl(self._listener, _RECEIVE, notification)
        key, thread, number, *arguments = _NOTIFICATION.unpack(notification)
        error, goes_on, is_stopped = 0, False, False
        try:
            goes_on = bool(self._handlers[number](_Call(key, thread, tuple(arguments))))
        except _Stopped as stop:
            error, is_stopped = errno.EPERM, True
            self._tell(str(stop))
        except OSError as failure:
            error = failure.errno or errno.ETIMEDOUT
        except (ValueError, OverflowError, struct.error):
            error = errno.EINVAL
        fcntl.ioctl(self._listener, _SEND, struct.pack("=QqiI", key, 0, -error, _GO_ON * goes_on))
        if is_stopped:
            self._after_stop(thread)

    def _connect(self, it: _Call) -> None:
        address = it.memory(1, min(it.integer(2), _LONGEST_ADDRESS))
        family, port = struct.unpack_from("=H", address)[0], int.from_bytes(address[2:4])
        if family == socket.AF_UNIX:
            self._connect_to_path(it, os.fsdecode(address[2:]))
        elif family in (socket.AF_INET, socket.AF_INET6):
            host = socket.inet_ntop(family, address[4:8] if family == socket.AF_INET else address[8:24])
            self._require_allowed(host.removeprefix("::ffff:"), port)
            self._connect_for(it, family, (host, port))
        else:
            raise OSError(errno.EAFNOSUPPORT, "")

    def _require_allowed(self, host: str, port: int) -> None:
        if host in self._policy.hosts or (host, port) == ("127.0.0.1", self._policy.port):
            return
        if (host, port) == ("::1", self._policy.port):  # `localhost` is tried there first.
            raise OSError(errno.ECONNREFUSED, "")
        raise _Stopped(f"a connection to {f'[{host}]' if ':' in host else host}:{port}")

    def _connect_to_path(self, it: _Call, name: str) -> None:
        if name.startswith("\0"):
            raise _Stopped(f"a connection to the socket @{name.strip(chr(0))}")
        path = it.path(name.partition("\0")[0])
        if is_within(os.path.realpath(path), _NAME_SERVICES):
            raise OSError(errno.ENOENT, "")
        with self._own_file(path, "a connection to the socket") as file:
            self._connect_for(it, socket.AF_UNIX, file)

    def _connect_for(self, it: _Call, family: int, address: str | tuple[str, int]) -> None:
        """Puts a connected socket in place of the caller's. Containers forbid borrowing the caller's own."""
        details = Path(f"/proc/{it.thread}/fdinfo/{it.integer(0)}").read_bytes()
        flags = int(details.partition(b"flags:")[2].split()[0], 8)
        with closing(socket.socket(family)) as connection:
            connection.settimeout(_SECONDS_TO_CONNECT)
            if family != socket.AF_UNIX:
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            connection.connect(address)
            connection.setblocking(not flags & os.O_NONBLOCK)
            handing_over = it.id, _IN_PLACE_OF, connection.fileno(), it.integer(0), flags & os.O_CLOEXEC
            fcntl.ioctl(self._listener, _ADD_DESCRIPTOR, struct.pack("=QIIII", *handing_over))

    def _listen(self, it: _Call) -> bool:
        if not os.getxattr(it.path("", it.integer(0)), "system.sockprotoname").startswith(b"UNIX"):
            raise _Stopped("listening on a TCP port")
        return True

    def _probe(self, it: _Call) -> bool:
        """Signal 0 harms nobody. A group goes by the caller's own, so that call is left to it."""
        if (pid := it.integer(0)) > 0:
            os.kill(pid, 0)
        return pid <= 0

    def _refuse_socket(self, it: _Call) -> None:
        if it.integer(0) in (socket.AF_INET, socket.AF_INET6):
            raise _Stopped("a DNS lookup, or other traffic that is not TCP")
        raise OSError(errno.EPERM, "")

    def _set_mode(self, path: str, mode: int) -> None:
        with self._own_file(path, "a change to") as file:
            Path(file).chmod(mode & 0o7777)

    def _set_times(self, it: _Call) -> None:
        name = it.text(1) if it.arguments[1] else ""
        times = it.memory(2, _TWO_TIMES).ljust(_TWO_TIMES, b"\0") if it.arguments[2] else None
        flags = os.O_NOFOLLOW if name and it.integer(3) & _NO_FOLLOW else 0
        with self._own_file(it.path(name, it.integer(0)), "a change to", flags) as file:
            call("utimensat", _CURRENT_FOLDER, os.fsencode(file), times, 0)

    @contextmanager
    def _own_file(self, path: str, deed: str, flags: int = 0) -> Iterator[str]:
        """Yields a path that leads to the very file that was judged, whatever is renamed meanwhile."""
        descriptor = os.open(path, os.O_PATH | flags)
        try:
            held = f"/proc/self/fd/{descriptor}"
            if not is_within(real := str(Path(held).readlink()), self._policy.writable):
                raise _Stopped(f"{deed} {real}")
            yield held
        finally:
            os.close(descriptor)

    def _tell(self, stop: str) -> None:
        with suppress(OSError), Path(self._policy.stops).open("a", errors="replace") as stops:
            print(stop.replace("\n", " "), file=stops)


def _hurry() -> Callable[[int], None]:
    from azure_harness.runtime.confinement.retries import (
        Retries,  # Few commands need it, and it is slow to import.
    )

    return Retries().cut_short
