"""Serves a cloud on loopback, from a thread of its own."""

import asyncio
import io
import socket
import threading
from concurrent.futures import Future
from contextlib import nullcontext, suppress
from os import PathLike
from typing import Self
from urllib.parse import urlsplit

from aiohttp import web

from fake_azure.arm import gateway
from fake_azure.cloud import Cloud
from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import MAX_STORAGE_BODY, Request, Response, is_storage_host
from fake_azure.faults.fault import Wait
from fake_azure.snapshot import Saver, SnapshotError
from fake_azure.transport.activity import Activity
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
        self._saver = None if save_to is None else Saver(cloud, save_to)
        self._authority = Authority()
        self._activity = Activity()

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
            target=self._run, args=[listener], name="fakeazure server", daemon=True
        )
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set_result(None)
        self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=self._activity.new_loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        http = web.Server(self._answer, access_log=None, max_line_size=_MAX_LINE, max_field_size=_MAX_LINE)
        with listener, self._saver.watching() if self._saver else nullcontext():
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
                    handshakes.create_task(self._adopt(client, http))

    async def _adopt(self, client: socket.socket, http: web.Server) -> None:
        def serve() -> asyncio.Protocol:
            connection = http()
            self._activity.opened(connection)
            return connection

        with self._activity.busy():
            await adopt(client, self._authority, serve)

    async def _answer(self, incoming: web.BaseRequest) -> web.StreamResponse:
        with self._activity.busy():
            self._activity.used(incoming.protocol)
            return await self._respond(incoming)

    async def _respond(self, incoming: web.BaseRequest) -> web.StreamResponse:
        body = await _read_body(incoming)
        try:
            request = Request(incoming.method, _absolute_url(incoming), incoming.headers, body)
        except ValueError:
            response = _BAD_TARGET().response
        else:
            instruction = self.cloud._receive(request)
            answer = await self._wait(instruction) if isinstance(instruction, Wait) else instruction
            if answer is None:
                return _hang_up(incoming)
            response = self._saved(answer)
            await self._activity.pause_if_spinning(request, response)
        return web.Response(status=response.status, headers=response.headers, body=response.body)

    async def _wait(self, wait: Wait) -> Response | None:
        if self._saver:  # The request may have taken effect already.
            with suppress(SnapshotError):
                self._saver.save()
        wait.begin()
        return await asyncio.wrap_future(wait.answer)

    def _saved(self, response: Response) -> Response:
        if self._saver:
            try:
                self._saver.save()
            except SnapshotError as error:
                return _NOT_SAVED(error=error).response
        return response


def _hang_up(incoming: web.BaseRequest) -> web.StreamResponse:
    if incoming.transport:
        incoming.transport.abort()
    return web.Response()  # aiohttp wants one, and finds nowhere to send it.


def _absolute_url(incoming: web.BaseRequest) -> str:
    target = incoming.raw_path
    return f"{incoming.scheme}://{incoming.host}{target}" if target.startswith("/") else target


async def _read_body(incoming: web.BaseRequest) -> bytes:
    """Keeps just enough of an oversized body for the cloud to refuse it."""
    if incoming.headers.get("Expect", "").lower() == "100-continue":
        await incoming.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    limit, body = _body_limit(incoming), io.BytesIO()
    async for chunk in incoming.content.iter_any():
        if body.tell() <= limit:
            body.write(chunk)
    return body.getvalue()  # Hands over its buffer, where bytes(bytearray) would copy.


def _body_limit(incoming: web.BaseRequest) -> int:
    with suppress(ValueError):
        if is_storage_host(urlsplit(_absolute_url(incoming)).hostname or ""):
            return MAX_STORAGE_BODY
    return gateway.MAX_BODY
