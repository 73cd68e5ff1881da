"""Takes a listener's connections, and carries their requests to a cloud."""

import asyncio
import io
import socket
from contextlib import suppress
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
from fake_azure.transport.control import Control, is_for_control
from fake_azure.transport.proxy import adopt

_MAX_LINE = 64 * 1024
_NOT_SAVED = ErrorForm(507, "FakeAzureNotSaved", "{error}")
_BAD_TARGET = ErrorForm(400, "BadRequest", "The request's host or path is malformed.")


class Answerer:
    """Make it and use it in the server's event loop."""

    def __init__(
        self, cloud: Cloud, authority: Authority, activity: Activity, saver: Saver | None, control: Control
    ) -> None:
        self._cloud = cloud
        self._control = control
        self._authority = authority
        self._activity = activity
        self._saver = saver
        self._http = web.Server(
            self._answer, access_log=None, max_line_size=_MAX_LINE, max_field_size=_MAX_LINE
        )

    async def serve(self, listener: socket.socket, until: asyncio.Future[None]) -> None:
        accepting = asyncio.create_task(self._accept(listener))
        await until
        accepting.cancel()
        await asyncio.wait([accepting])
        for connection in self._http.connections:
            if connection.transport:
                connection.transport.abort()
        await self._http.shutdown(timeout=0.1)

    async def _accept(self, listener: socket.socket) -> None:
        async with asyncio.TaskGroup() as handshakes:
            while True:
                try:
                    client, _ = await asyncio.get_running_loop().sock_accept(listener)
                except OSError:
                    await asyncio.sleep(0.05)  # Out of file descriptors, most likely, which passes.
                else:
                    handshakes.create_task(self._adopt(client))

    async def _adopt(self, client: socket.socket) -> None:
        def serve() -> asyncio.Protocol:
            connection = self._http()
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
            receive = self._control.handle if is_for_control(request) else self._cloud._receive
            instruction = receive(request)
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
