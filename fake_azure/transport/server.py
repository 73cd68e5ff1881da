"""Serves a cloud on loopback, from a thread of its own."""

import asyncio
import secrets
import socket
import threading
from concurrent.futures import Future, InvalidStateError
from contextlib import ExitStack, suppress
from os import PathLike
from typing import Self

from fake_azure import rulebook
from fake_azure.cloud import Cloud
from fake_azure.snapshot import Saver
from fake_azure.transport.activity import Activity
from fake_azure.transport.certificates import Authority
from fake_azure.transport.control import PREFIX, Control

_LOOPBACK = "127.0.0.1"


class Server:
    """An HTTPS proxy that answers for every host from one cloud. Use it as a context manager.

    With `save_to`, each change is on disk before the request that made it is answered.
    """

    def __init__(self, cloud: Cloud, *, port: int = 0, save_to: str | PathLike[str] | None = None) -> None:
        self.cloud = cloud
        self.port = port
        self.control_token = secrets.token_hex(24)
        self._saver = None if save_to is None else Saver(cloud, save_to)
        self._authority = Authority()
        self._activity = Activity()

    @property
    def url(self) -> str:
        """For `HTTPS_PROXY`."""
        return f"http://{_LOOPBACK}:{self.port}"

    @property
    def control_url(self) -> str:
        """The control API, which takes `control_token` as a bearer token."""
        return f"{self.url}{PREFIX}"

    @property
    def ca_pem(self) -> bytes:
        """The certificate for clients to trust, through `SSL_CERT_FILE` or the like."""
        return self._authority.pem

    @property
    def managed_identity_url(self) -> str:
        """For `ARM_MSI_ENDPOINT`. Managed identity clients ignore the proxy."""
        return f"{self.url}/metadata/identity/oauth2/token"

    def prepare(self) -> None:
        """Start on the slow imports in the background. Otherwise they wait for the first connection."""
        with suppress(InvalidStateError):
            self._wanted.set_result(None)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            listener = stack.enter_context(socket.create_server((_LOOPBACK, self.port), backlog=1024))
            listener.setblocking(False)
            self.port = listener.getsockname()[1]
            if self._saver:
                stack.enter_context(self._saver.watching())
            self._wanted: Future[None] = Future()
            self._stop: Future[None] = Future()
            thread = threading.Thread(target=self._run, args=[listener], name="fakeazure server", daemon=True)
            thread.start()
            stack.callback(thread.join)
            stack.callback(self._stop.set_result, None)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _run(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=self._activity.new_loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.wrap_future(self._stop)
        loop.add_reader(listener, self.prepare)
        await asyncio.wait([stop, asyncio.wrap_future(self._wanted)], return_when=asyncio.FIRST_COMPLETED)
        loop.remove_reader(listener)
        if stop.done():
            return
        # These block the loop, so the server counts as busy, and connections wait in the backlog.
        from fake_azure.transport.answering import Answerer

        with self.cloud._lock:  # as for any request, so that no other thread imports the services too
            rulebook.registry()
        control = Control(self.cloud, self.port, self.control_token)
        answerer = Answerer(self.cloud, self._authority, self._activity, self._saver, control)
        await answerer.serve(listener, until=stop)
