"""Carries what httpx sends to the cloud. It is imported only where httpx is installed."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from unittest.mock import patch

import anyio
import httpx

from fake_azure.cloud import Cloud
from fake_azure.core.messages import Request
from fake_azure.transport.in_process.routing import Answer, NotSent, cloud_for, deliver, headers_for_client

_SECONDS_BETWEEN_LOOKS = 0.005


def patches() -> Iterator[AbstractContextManager[object]]:
    """These two transports hold the pools and the proxies. A user's `MockTransport` is left alone."""
    otherwise = httpx.HTTPTransport.handle_request
    otherwise_async = httpx.AsyncHTTPTransport.handle_async_request

    def handle(transport: httpx.HTTPTransport, request: httpx.Request) -> httpx.Response:
        if (cloud := _cloud_for(request)) is None:
            return otherwise(transport, request)
        return _response(request, _deliver(cloud, request, request.read()), _read_timeout(request))

    async def handle_async(transport: httpx.AsyncHTTPTransport, request: httpx.Request) -> httpx.Response:
        if (cloud := _cloud_for(request)) is None:
            return await otherwise_async(transport, request)
        answer = _deliver(cloud, request, await request.aread())
        await anyio.sleep(0)  # A task that polls must let the others run.
        with anyio.move_on_after(_read_timeout(request)):
            while not answer.done():  # httpx also runs under trio, which cannot await a future.
                await anyio.sleep(_SECONDS_BETWEEN_LOOKS)
        return _response(request, answer, timeout=0)

    yield patch.object(httpx.HTTPTransport, "handle_request", handle)
    yield patch.object(httpx.AsyncHTTPTransport, "handle_async_request", handle_async)


def _cloud_for(sent: httpx.Request) -> Cloud | None:
    try:
        return cloud_for(str(sent.url))
    except NotSent as error:
        raise httpx.ConnectError(str(error), request=sent) from None


def _deliver(cloud: Cloud, sent: httpx.Request, body: bytes) -> Answer:
    return deliver(cloud, Request(sent.method, str(sent.url), sent.headers, body))


def _read_timeout(sent: httpx.Request) -> float | None:
    seconds: float | None = sent.extensions.get("timeout", {}).get("read")
    return seconds


def _response(sent: httpx.Request, answer: Answer, timeout: float | None) -> httpx.Response:
    try:
        response = answer.result(timeout)
    except TimeoutError:
        raise httpx.ReadTimeout("The read operation timed out.", request=sent) from None
    if response is None:
        raise httpx.RemoteProtocolError("Server disconnected without sending a response.", request=sent)
    body = httpx.ByteStream(b"" if sent.method == "HEAD" else response.body)
    headers = httpx.Headers(headers_for_client(response), encoding="utf-8")
    return httpx.Response(response.status, headers=headers, stream=body)
