"""Runs one container as if it were a child process, and removes it however that ends."""

import os
import socket
import sys
import threading
import time
import uuid
from contextlib import suppress
from typing import Any

from docker.errors import NotFound
from docker.models.containers import Container
from docker.utils.socket import STDERR, frames_iter

from azure_harness.runtime.container.clean_up import removed_if_killed
from azure_harness.runtime.container.engine import connected
from azure_harness.runtime.container.image import provide_image
from azure_harness.runtime.container.settings import Invocation, container_settings
from azure_harness.text import Notify

_SECONDS_TO_STOP = 20  # Terraform gets 12 of them to save its state.
_STREAMS = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}


def run_in_container(invocation: Invocation, notify: Notify) -> int:
    """Returns the command's exit status."""
    with connected() as client:
        settings = container_settings(client, invocation, notify)
        image = provide_image(client, notify)
        name = f"fakeazure-{uuid.uuid4().hex[:12]}"  # known beforehand, in case creation is interrupted
        with removed_if_killed(name):
            try:
                container = client.containers.create(image, name=name, **settings)
                return _attend(container, client.api.attach_socket(name, _STREAMS))
            finally:
                with suppress(NotFound):
                    client.api.remove_container(name, force=True, v=True)


def _attend(container: Container, connection: Any) -> int:
    ended = threading.Event()
    threading.Thread(target=_pass_output, args=(connection, container, ended), daemon=True).start()
    try:  # The command may be at work, and a signal may come, before either of these calls returns.
        container.start()
        threading.Thread(target=_pass_input, args=(connection,), daemon=True).start()
        _wait(ended, float("inf"))
    except (KeyboardInterrupt, SystemExit) as request:
        _signal(container, "SIGINT" if isinstance(request, KeyboardInterrupt) else "SIGTERM")
        if not _wait(ended, _SECONDS_TO_STOP):
            raise
    return int(container.wait()["StatusCode"])


def _wait(event: threading.Event, seconds: float) -> bool:
    """In short steps, because on Windows Ctrl-C does not end a wait."""
    deadline = time.monotonic() + seconds
    while not event.wait(0.2) and time.monotonic() < deadline:
        pass
    return event.is_set()


def _signal(container: Container, name: str) -> None:
    with suppress(OSError):  # It has ended already, or the engine has. The SDK's errors are OSErrors.
        container.kill(name)


def _pass_output(connection: Any, container: Container, ended: threading.Event) -> None:
    try:
        for stream, data in frames_iter(connection, tty=False):  # type: ignore[no-untyped-call]
            target = (sys.stderr if stream == STDERR else sys.stdout).buffer
            target.write(data)
            target.flush()
    except OSError:  # Nobody is reading, as after `| head`.
        _signal(container, "SIGTERM")
    finally:
        ended.set()


def _pass_input(connection: Any) -> None:
    """Reads the descriptor, since a thread that waits in sys.stdin would keep Python from exiting."""
    raw = getattr(connection, "_sock", connection)  # The SDK hands out a read-only file over the socket.
    with suppress(OSError):
        raw.settimeout(None)
        while data := os.read(0, 65536):
            raw.sendall(data)
    with suppress(OSError):
        raw.shutdown(socket.SHUT_WR)
