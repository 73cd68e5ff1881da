"""Serves a cloud on loopback, from a thread of its own."""

import asyncio
import socket
import threading
from concurrent.futures import Future
from os import PathLike
from typing import Self

from aiohttp import web

from fake_azure.arm import gateway
from fake_azure.cloud import Cloud
from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import Request, Response
from fake_azure.snapshot import SnapshotError, save_cloud
from fake_azure.transport.certificates import Authority
from fake_azure.transport.proxy import adopt

_LOOPBACK = "127.0.0.1"
_MAX_LINE = 64 * 1024
_NOT_SAVED = ErrorForm(507, "FakeAzureNotSaved", "{error}")
_BAD_TARGET = ErrorForm(400, "BadRequest", "The request's host or path is malformed.")


class Server:
    """An HTTPS proxy that answers for every host from one cloud. Use it as a context manager.

    With `save_to`, each change is on disk before the request that made it is answered.
    """

    def __init__(self, cloud: Cloud, *, port: int = 0, save_to: str | PathLike[str] | None = None) -> None:
        self.cloud = cloud
        self.port = port
        self._save_to = save_to
        self._saved_revision = cloud._store.revision
        self._authority = Authority()

    @property
    def url(self) -> str:
        """For `HTTPS_PROXY`."""
        return f"http://{_LOOPBACK}:{self.port}"

    @property
    def ca_pem(self) -> bytes:
        """The certificate for clients to trust, through `SSL_CERT_FILE` or the like."""
        return self._authority.pem

    @property
    def managed_identity_url(self) -> str:
        """For `ARM_MSI_ENDPOINT`. Managed identity clients ignore the proxy."""
        return f"{self.url}/metadata/identity/oauth2/token"

    def __enter__(self) -> Self:
        listener = socket.create_server((_LOOPBACK, self.port), backlog=1024)
        listener.setblocking(False)
        self.port = listener.getsockname()[1]
        self._stop: Future[None] = Future()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._serve(listener)), name="fakeazure server", daemon=True
        )
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set_result(None)
        self._thread.join()

    async def _serve(self, listener: socket.socket) -> None:
        http = web.Server(self._answer, access_log=None, max_line_size=_MAX_LINE, max_field_size=_MAX_LINE)
        with listener:
            accepting = asyncio.create_task(self._accept(listener, http))
            await asyncio.wrap_future(self._stop)
            accepting.cancel()
            await asyncio.wait([accepting])
        for connection in http.connections:
            if connection.transport:
                connection.transport.abort()
        await http.shutdown(timeout=0.1)

    async def _accept(self, listener: socket.socket, http: web.Server) -> None:
        async with asyncio.TaskGroup() as handshakes:
            while True:
                try:
                    client, _ = await asyncio.get_running_loop().sock_accept(listener)
                except OSError:
                    await asyncio.sleep(0.05)  # Out of file descriptors, most likely, which passes.
                else:
                    handshakes.create_task(adopt(client, self._authority, http))

    async def _answer(self, incoming: web.BaseRequest) -> web.StreamResponse:
        body = await _read_body(incoming)
        try:
            request = Request(incoming.method, _absolute_url(incoming), incoming.headers, body)
        except ValueError:
            response = _BAD_TARGET().response
        else:
            response = self._saved(self.cloud.handle(request))
        return web.Response(status=response.status, headers=response.headers, body=response.body)

    def _saved(self, response: Response) -> Response:
        revision = self.cloud._store.revision
        if self._save_to is not None and revision != self._saved_revision:
            try:
                save_cloud(self.cloud, self._save_to)
            except SnapshotError as error:
                return _NOT_SAVED(error=error).response
            self._saved_revision = revision
        return response


def _absolute_url(incoming: web.BaseRequest) -> str:
    target = incoming.raw_path
    return f"{incoming.scheme}://{incoming.host}{target}" if target.startswith("/") else target


async def _read_body(incoming: web.BaseRequest) -> bytes:
    """Keeps just enough of an oversized body for the cloud to refuse it."""
    if incoming.headers.get("Expect", "").lower() == "100-continue":
        await incoming.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    body = bytearray()
    async for chunk in incoming.content.iter_any():
        if len(body) <= gateway.MAX_BODY:
            body += chunk
    return bytes(body)
