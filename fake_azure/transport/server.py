"""Serves a cloud, from a thread of its own."""

import asyncio
import secrets
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import ExitStack, suppress
from os import PathLike
from typing import Self

from fake_azure import rulebook
from fake_azure.cloud import Cloud
from fake_azure.transport.activity import Activity
from fake_azure.transport.certificates import Authority
from fake_azure.transport.control.admission import Admission
from fake_azure.transport.control.api import PREFIX, Control
from fake_azure.transport.control.sites import Site, Sites
from fake_azure.transport.gate import Gate, chosen_secret, is_loopback
from fake_azure.transport.proxy import Claim
from fake_azure.transport.saving import Saver

_LOOPBACK = "127.0.0.1"
_EVERY_ADDRESS = "0.0.0.0"


class Server:
    """An HTTPS proxy that answers for every host from one cloud. Use it as a context manager.

    With `save_to`, each change is on disk before the request that made it is answered. It always listens on
    loopback, and on `host` too if that is another address. If `host` is beyond loopback, every client needs
    `control_token` as a secret, which `url` and `managed_identity_url` then hold.
    """

    def __init__(
        self,
        cloud: Cloud,
        *,
        host: str = _LOOPBACK,
        port: int = 0,
        save_to: str | PathLike[str] | None = None,
    ) -> None:
        self.cloud = cloud
        self.host = host
        self.port = port
        is_exposed = not is_loopback(host)
        self.control_token = (chosen_secret() if is_exposed else None) or secrets.token_hex(24)
        self._gate = Gate(self.control_token) if is_exposed else None
        self._saver = None if save_to is None else Saver(cloud, save_to)
        self._outer_host = None if host in (_LOOPBACK, "localhost") else host
        self._authority = Authority((_LOOPBACK, "::1", "localhost", host))
        self._activity = Activity()
        self._sites: dict[str, Site] = {}
        self._claim: Claim | None = None

    @property
    def url(self) -> str:
        """For `HTTPS_PROXY`."""
        credentials = f"fakeazure:{self.control_token}@" if self._gate else ""
        return f"http://{credentials}{_LOOPBACK}:{self.port}"

    @property
    def control_url(self) -> str:
        """The control API, which takes `control_token` as a bearer token."""
        return f"http://{_LOOPBACK}:{self.port}{PREFIX}"

    @property
    def ca_pem(self) -> bytes:
        """The certificate for clients to trust, through `SSL_CERT_FILE` or the like."""
        return self._authority.pem

    @property
    def managed_identity_url(self) -> str:
        """For `ARM_MSI_ENDPOINT`. Managed identity clients ignore the proxy."""
        secret = self._gate.path if self._gate else ""
        return f"http://{_LOOPBACK}:{self.port}{secret}/metadata/identity/oauth2/token"

    def prepare(self) -> None:
        """Start on the slow imports in the background. Otherwise they wait for the first connection."""
        with suppress(InvalidStateError):
            self._wanted.set_result(None)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            listeners = [stack.enter_context(self._listen(self._outer_host or _LOOPBACK))]
            if listeners[0].getsockname()[0] not in (_LOOPBACK, _EVERY_ADDRESS):
                listeners.append(stack.enter_context(self._listen(_LOOPBACK)))
            if self._saver:
                stack.enter_context(self._saver.watching())
            self._wanted: Future[None] = Future()
            self._stop: Future[None] = Future()
            thread = threading.Thread(
                target=self._run, args=[listeners], name="fakeazure server", daemon=True
            )
            thread.start()
            stack.callback(thread.join)
            stack.callback(self._stop.set_result, None)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _listen(self, host: str) -> socket.socket:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, self.port), family=family, backlog=1024)
        listener.setblocking(False)
        self.port = listener.getsockname()[1]
        return listener

    def _run(self, listeners: list[socket.socket]) -> None:
        with ExitStack() as stack:
            for listener in listeners:  # If this thread dies, clients are refused and not left waiting.
                stack.enter_context(listener)
            runner = stack.enter_context(asyncio.Runner(loop_factory=self._activity.new_loop))
            runner.run(self._serve(listeners))

    async def _serve(self, listeners: list[socket.socket]) -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.wrap_future(self._stop)
        for listener in listeners:
            loop.add_reader(listener, self.prepare)
        await asyncio.wait([stop, asyncio.wrap_future(self._wanted)], return_when=asyncio.FIRST_COMPLETED)
        for listener in listeners:
            loop.remove_reader(listener)
        if stop.done():
            return
        # These block the loop, so the server counts as busy, and connections wait in the backlog.
        from fake_azure.transport.answering import Answerer

        with self.cloud._lock:  # as for any request, so that no other thread imports the services too
            rulebook.registry()
        admission = Admission(self.control_token, self.port, self._outer_host, is_exposed=bool(self._gate))
        control, sites = Control(self.cloud, admission, self.ca_pem), Sites(self._sites, admission)
        answerer = Answerer(
            self.cloud, self._authority, self._activity, self._saver, control, sites, self._claim, self._gate
        )
        await answerer.serve(listeners, until=stop)


def activity_of(server: Server) -> Activity:
    """When the server is idle, and whether a client is spinning."""
    return server._activity


def claim_tunnels(server: Server, claim: Claim) -> None:
    """Lets `claim` take tunnels that the cloud would answer. Call it before the server starts."""
    server._claim = claim


def mount_site(server: Server, name: str, make: Callable[[], Site]) -> str:
    """Serves a site beside the control API, unless one has that name. Returns the link that opens it."""
    if name not in server._sites:
        server._sites[name] = make()
    return f"{server.control_url}/{name}/?token={server.control_token}"
