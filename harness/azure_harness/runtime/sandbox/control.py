"""The private socket on which shims and other `fakeazure` commands talk to a running sandbox.

Messages are JSON objects, one a line. The first on a connection says what is asked for.
"""

import json
import os
import socket
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from azure_harness.errors import SYSTEM_ERRORS, BadInput, EnvironmentFault, HarnessError, fault_of
from azure_harness.runtime.shim_client import connect

Message = dict[str, Any]
Handler = Callable[["Channel", Message], None]

_SECONDS_TO_FINISH = 5


class Channel:
    """One end of a connection. A peer that has gone is not an error: it reads as None."""

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._lines = connection.makefile("rb")

    def send(self, **message: Any) -> None:
        with suppress(OSError):
            self._connection.sendall(json.dumps(message).encode() + b"\n")

    def receive(self) -> Message | None:
        try:
            message: Message = json.loads(self._lines.readline())
        except (OSError, ValueError):
            return None
        return message

    def ask(self, question: str, **details: Any) -> Message | None:
        self.send(ask=question, **details)
        answer = self.receive()
        if answer and "error" in answer:
            is_input = answer["exit_status"] == BadInput.exit_status
            raise (BadInput if is_input else EnvironmentFault)(answer["error"])
        return answer

    def hang_up(self) -> None:
        """Say no more, but go on listening."""
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_WR)

    def close(self) -> None:
        self.hang_up()
        self._lines.close()
        self._connection.close()


def control_folder(home: Path) -> Path:
    return home / "control"


def open_channel(home: Path) -> Channel | None:
    """None if no sandbox is running there."""
    try:
        return Channel(connect(str(control_folder(home))))
    except OSError:
        return None


def is_answering(home: Path) -> bool:
    if channel := open_channel(home):
        channel.close()
    return channel is not None


def ask(home: Path, question: str, **details: Any) -> Message | None:
    if channel := open_channel(home):
        with closing(channel):
            return channel.ask(question, **details)
    return None


@contextmanager
def answering(home: Path, handlers: Mapping[str, Handler]) -> Iterator[None]:
    """Answer each connection in a thread of its own, until the block ends."""
    conversations: dict[Channel, threading.Thread] = {}
    with _listening(home) as listener:
        acceptor = threading.Thread(target=_accept, args=(listener, handlers, conversations), daemon=True)
        acceptor.start()
        try:
            yield
        finally:
            listener.shutdown(socket.SHUT_RDWR)
            acceptor.join()
            _finish(dict(conversations))


@contextmanager
def _listening(home: Path) -> Iterator[socket.socket]:
    """The socket is in a temporary folder, since `home` may be on a mount that cannot hold one."""
    link = control_folder(home)
    _remove_stale(link)
    with (
        tempfile.TemporaryDirectory(prefix="fakeazure-") as folder,
        socket.socket(socket.AF_UNIX) as listener,
    ):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            listener.bind(f"/proc/self/fd/{descriptor}/socket")
        finally:
            os.close(descriptor)
        listener.listen(socket.SOMAXCONN)
        link.symlink_to(folder)
        try:
            yield listener
        finally:
            link.unlink(missing_ok=True)


def _remove_stale(link: Path) -> None:
    """A killed sandbox leaves its socket. A copied folder's link may lead to a live one, which stays."""
    if not is_answering(link.parent) and (link / "socket").is_socket():
        with suppress(OSError):
            (link / "socket").unlink()
            link.resolve().rmdir()
    link.unlink(missing_ok=True)


def _accept(
    listener: socket.socket, handlers: Mapping[str, Handler], conversations: dict[Channel, threading.Thread]
) -> None:
    def converse(channel: Channel) -> None:
        try:
            if (request := channel.receive()) and request["ask"] in handlers:
                handlers[request["ask"]](channel, request)
        except HarnessError as error:
            channel.send(error=str(error), exit_status=error.exit_status)
        except SYSTEM_ERRORS as error:
            channel.send(error=str(fault_of(error)), exit_status=EnvironmentFault.exit_status)
        finally:
            del conversations[channel]
            channel.close()

    with suppress(OSError):  # which is how the listener's shutdown shows
        while True:
            channel = Channel(listener.accept()[0])
            conversations[channel] = thread = threading.Thread(target=converse, args=(channel,), daemon=True)
            thread.start()


def _finish(conversations: Mapping[Channel, threading.Thread]) -> None:
    """A shim that we hang up on stops its Terraform, and its thread here then puts the files back."""
    deadline = time.monotonic() + _SECONDS_TO_FINISH
    for channel in conversations:
        channel.hang_up()
    for thread in conversations.values():
        thread.join(max(0, deadline - time.monotonic()))
