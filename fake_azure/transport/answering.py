"""Takes a listener's connections, and carries their requests to a cloud."""

import asyncio
import io
import itertools
import logging
import socket
from contextlib import suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError

from fake_azure.arm import gateway
from fake_azure.cloud import Cloud
from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import MAX_STORAGE_BODY, Request, Response, is_storage_host
from fake_azure.faults.fault import Wait
from fake_azure.snapshot_format import SnapshotError
from fake_azure.transport import heap
from fake_azure.transport.activity import Activity
from fake_azure.transport.certificates import Authority
from fake_azure.transport.control.api import Control, is_for_control
from fake_azure.transport.control.sites import Sites
from fake_azure.transport.direct import Direct
from fake_azure.transport.domains import is_modelled_host
from fake_azure.transport.gate import Gate, refusal
from fake_azure.transport.idle import IdleConnections
from fake_azure.transport.proxy import Claim, adopt, first_byte
from fake_azure.transport.saving import Saver

_MAX_LINE = 64 * 1024
_SECONDS_OF_SILENCE = 60.0
_NOT_SAVED = ErrorForm(507, "FakeAzureNotSaved", "{error}")
_BAD_TARGET = ErrorForm(400, "BadRequest", "The request's host or path is malformed.")
_CLIENTS_OWN_ERRORS = (ConnectionError, HttpProcessingError, web.RequestPayloadError)

_log = logging.getLogger(__name__)
# aiohttp logs a traceback when a client hangs up during an upload, or sends what is not HTTP.
_log.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], _CLIENTS_OWN_ERRORS)))


class Answerer:
    """Make it and use it in the server's event loop."""

    def __init__(
        self,
        cloud: Cloud,
        authority: Authority,
        activity: Activity,
        saver: Saver | None,
        control: Control,
        sites: Sites,
        claim: Claim | None,
        gate: Gate | None,
    ) -> None:
        self._cloud = cloud
        self._control = control
        self._sites = sites
        self._claim = claim
        self._gate = gate
        self._authority = authority
        self._activity = activity
        self._saver = saver
        self._idle = IdleConnections()
        self._connection_numbers = itertools.count(1)
        self._http = web.Server(
            self._answer,
            logger=_log,
            access_log=None,
            auto_decompress=False,  # A blob's Content-Encoding is one of its properties.
            max_line_size=_MAX_LINE,
            max_field_size=_MAX_LINE,
        )

    async def serve(self, listeners: list[socket.socket], until: asyncio.Future[None]) -> None:
        accepting = [asyncio.create_task(self._accept(listener)) for listener in listeners]
        await until
        for task in accepting:
            task.cancel()
        await asyncio.wait(accepting)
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

        if next(self._connection_numbers) % heap.CONNECTIONS_BETWEEN_TRIMS == 0:
            heap.trim()
        # A browser dials ahead and may say nothing, so silence counts as work only for a moment.
        self._activity.opened(client)
        first = await first_byte(client)
        self._activity.used(client)
        if first:
            with self._activity.busy():
                await adopt(client, first, self._authority, serve, self._claim, self._gate, self._note_gap)

    def _note_gap(self, host: str) -> None:
        """A client that trusts only its own CA, as a cluster's does, sends no request to get its 501."""
        if not is_modelled_host(host):
            self._cloud.handle(Request("CONNECT", f"https://{host}/"))

    async def _answer(self, incoming: web.BaseRequest) -> web.StreamResponse:
        self._activity.used(incoming.protocol)
        with self._idle.in_use(incoming.protocol):
            return await self._route(incoming)

    async def _route(self, incoming: web.BaseRequest) -> web.StreamResponse:
        try:
            request = Request(incoming.method, _absolute_url(incoming), incoming.headers)
        except ValueError:
            await _read_body(incoming, limit=0)
            return _outgoing(_BAD_TARGET().response)
        if self._gate and not is_for_control(request) and not self._is_in_tunnel(incoming):
            if (admitted := self._gate.admitted(request)) is None:
                await _read_body(incoming, limit=0)
                return _outgoing(refusal(as_proxy=not incoming.raw_path.startswith("/")))
            request = admitted
        if self._sites.owns(request):  # No client of the cloud waits for this, so the server stays idle.
            await _read_body(incoming, limit=0)
            return _outgoing(await asyncio.to_thread(self._sites.handle, request))
        with self._activity.busy():
            return await self._respond(incoming, request)

    async def _respond(self, incoming: web.BaseRequest, request: Request) -> web.StreamResponse:
        request.body = await _read_body(incoming, self._body_limit(request))
        if is_for_control(request):
            return _outgoing(self._saved(self._control.handle(request)))
        direct = Direct(request, self._gate) if self._is_direct(incoming, request) else None
        try:
            instruction = self._cloud._receive(direct.request if direct else request)
            answer = await self._wait(instruction) if isinstance(instruction, Wait) else instruction
        except OSError as error:  # From a journal that is kept on disk. The request has had no effect.
            return _outgoing(_NOT_SAVED(error=f"Cannot save the journal: {error.strerror}.").response)
        if answer is None:
            return _hang_up(incoming)
        response = self._saved(answer)
        await self._activity.pause_if_spinning(request, response)
        return _outgoing(direct.leading_back(response) if direct else response)

    def _is_in_tunnel(self, incoming: web.BaseRequest) -> bool:
        """Its CONNECT has passed the gate. A closed connection shows no context, and counts as outside."""
        return incoming.get_extra_info("sslcontext") not in (None, self._authority.own_context)

    def _is_direct(self, incoming: web.BaseRequest, request: Request) -> bool:
        if not incoming.secure or is_modelled_host(request.host):
            return False
        return incoming.get_extra_info("sslcontext") is self._authority.own_context

    def _body_limit(self, head: Request) -> int:
        if is_for_control(head):
            return self._control.body_limit(head)
        return MAX_STORAGE_BODY if is_storage_host(head.host) else gateway.MAX_BODY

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


def _outgoing(response: Response) -> web.StreamResponse:
    return web.Response(status=response.status, headers=response.headers, body=response.body)


def _hang_up(incoming: web.BaseRequest) -> web.StreamResponse:
    if incoming.transport:
        incoming.transport.abort()
    return web.Response()  # aiohttp wants one, and finds nowhere to send it.


def _absolute_url(incoming: web.BaseRequest) -> str:
    target = incoming.raw_path
    return f"{incoming.scheme}://{incoming.host}{target}" if target.startswith("/") else target


async def _read_body(incoming: web.BaseRequest, limit: int) -> bytes:
    """Keeps just enough of an oversized body for the cloud to refuse it."""
    if incoming.headers.get("Expect", "").lower() == "100-continue":
        await incoming.writer.write(b"HTTP/1.1 100 Continue\r\n\r\n")
    body = io.BytesIO()
    while chunk := await _next_chunk(incoming):
        if body.tell() <= limit:
            body.write(chunk)
    return body.getvalue()  # Hands over its buffer, where bytes(bytearray) would copy.


async def _next_chunk(incoming: web.BaseRequest) -> bytes:
    """aiohttp's C parser does not report a malformed chunk, so that shows only as silence."""
    try:
        async with asyncio.timeout(_SECONDS_OF_SILENCE):
            return await incoming.content.readany()
    except (TimeoutError, HttpProcessingError, web.RequestPayloadError):
        raise web.HTTPBadRequest(text="The request's body is malformed, or stopped short.") from None
