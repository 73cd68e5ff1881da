"""Carries what aiohttp sends to the cloud, and with it what the SDK's `aio` clients send."""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from typing import Any
from unittest.mock import patch

from aiohttp import BaseConnector, ClientConnectionError, ClientRequest
from aiohttp.client_proto import ResponseHandler
from aiohttp.connector import Connection

from fake_azure.cloud import Cloud
from fake_azure.transport.in_process.routing import Answer, NotSent, cloud_for, deliver
from fake_azure.transport.in_process.wire import CONTINUE, Wire


def patches() -> Iterator[AbstractContextManager[object]]:
    """Takes a request before the connector looks in its pool, resolves a name or turns to a proxy."""
    otherwise = BaseConnector.connect

    async def connect(connector: BaseConnector, req: ClientRequest, *args: Any, **kwargs: Any) -> Connection:
        try:
            cloud = cloud_for(str(req.url))
        except NotSent as error:
            raise ClientConnectionError(str(error)) from None
        if cloud is None:
            return await otherwise(connector, req, *args, **kwargs)
        loop = asyncio.get_running_loop()
        protocol = ResponseHandler(loop)
        protocol.connection_made(_Transport(cloud, Wire(str(req.url.origin())), protocol))
        protocol.force_close()  # Keeps it out of the pool.
        return Connection(connector, req.connection_key, protocol, loop)

    yield patch.object(BaseConnector, "connect", connect)


class _Transport(asyncio.Transport):
    """Carries one request, so aiohttp still does its own encoding, timeouts and redirects."""

    def __init__(self, cloud: Cloud, wire: Wire, protocol: ResponseHandler) -> None:
        super().__init__()
        self._cloud = cloud
        self._wire = wire
        self._protocol = protocol
        self._loop = asyncio.get_running_loop()
        self._answer: Answer | None = None
        self._has_continued = False
        self._is_closing = False

    def write(self, data: bytes | bytearray | memoryview) -> None:
        if self._answer:
            return
        if request := self._wire.feed(data):
            self._answer = deliver(self._cloud, request)
            self._answer.add_done_callback(self._answered)
        elif self._wire.expects_continue and not self._has_continued:
            self._has_continued = True
            self._loop.call_soon(self._protocol.data_received, CONTINUE)

    def is_closing(self) -> bool:
        return self._is_closing

    def close(self) -> None:
        self._lose(None)

    def abort(self) -> None:
        self._lose(None)

    def pause_reading(self) -> None:
        """The answer is in memory already, and comes in one piece."""

    def resume_reading(self) -> None:
        pass

    def _answered(self, answer: Answer) -> None:
        self._soon(self._pass_on, answer)

    def _pass_on(self, answer: Answer) -> None:
        if self._is_closing:
            return
        if answer.exception() or (response := answer.result()) is None:
            self._lose(answer.exception())
        else:
            self._protocol.data_received(self._wire.encode(response))

    def _lose(self, error: BaseException | None) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._soon(self._protocol.connection_lost, error)

    def _soon(self, callback: Any, argument: object) -> None:
        with suppress(RuntimeError):  # A fault lets go from any thread, even after the loop has closed.
            self._loop.call_soon_threadsafe(callback, argument)
