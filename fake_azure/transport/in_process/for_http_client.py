"""Carries what `http.client` sends to the cloud, and with it what urllib and urllib3 send."""

import io
import socket
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from http.client import HTTPConnection, HTTPSConnection
from typing import Any
from unittest.mock import patch

import urllib3.connection

from fake_azure.cloud import Cloud
from fake_azure.transport.in_process.routing import Answer, cloud_for, deliver
from fake_azure.transport.in_process.wire import Wire, absolute_url

_KINDS = (
    HTTPConnection,
    HTTPSConnection,
    urllib3.connection.HTTPConnection,
    urllib3.connection.HTTPSConnection,
)


def patches() -> Iterator[AbstractContextManager[object]]:
    for kind in _KINDS:
        yield patch.object(kind, "connect", _connecting(kind.connect))
    yield patch.object(HTTPConnection, "putrequest", _beginning_request(HTTPConnection.putrequest))


def _connecting(otherwise: Callable[[Any], None]) -> Callable[[Any], None]:
    def connect(connection: Any) -> None:
        if cloud := cloud_for(_origin(connection)):
            _attach(connection, cloud)
        else:
            otherwise(connection)

    return connect


def _beginning_request(begin: Callable[..., None]) -> Callable[..., None]:
    """A connection may be older than the mock, or lead to a proxy. Only the request then shows its host."""

    def putrequest(connection: Any, method: str, url: str, *args: Any, **kwargs: Any) -> None:
        cloud = cloud_for(absolute_url(_origin(connection), url or "/"))
        begin(connection, method, url, *args, **kwargs)
        if cloud:
            _attach(connection, cloud)

    return putrequest


def _origin(connection: Any) -> str:
    host = connection._tunnel_host or connection.host
    scheme = "https" if connection.default_port == HTTPSConnection.default_port else "http"
    port = connection._tunnel_port if connection._tunnel_host else connection.port
    name = f"[{host.strip('[]')}]" if ":" in host else host
    return f"{scheme}://{name}" if port in (None, connection.default_port) else f"{scheme}://{name}:{port}"


def _attach(connection: Any, cloud: Cloud) -> None:
    if connection.sock:
        connection.sock.close()
    is_given = connection.timeout is None or isinstance(connection.timeout, int | float)
    timeout = connection.timeout if is_given else socket.getdefaulttimeout()
    connection.sock = _Socket(cloud, Wire(_origin(connection)), timeout)
    connection.is_verified = True  # Or urllib3 warns of a certificate that it has not seen.


class _Socket:
    """As much of a socket as one request needs."""

    def __init__(self, cloud: Cloud, wire: Wire, timeout: float | None) -> None:
        self._cloud = cloud
        self._wire = wire
        self._timeout = timeout
        self._answer: Answer | None = None

    def settimeout(self, timeout: float | None) -> None:
        self._timeout = timeout

    def sendall(self, data: bytes) -> None:
        if self._answer is None and (request := self._wire.feed(memoryview(data))):
            self._answer = deliver(self._cloud, request)

    def makefile(self, _mode: str) -> io.BufferedReader:
        return io.BufferedReader(_Reader(self._receive))

    def close(self) -> None:
        """As with a socket, a file that was made of it stays readable."""

    def _receive(self) -> bytes:
        if self._answer is None:
            raise ConnectionResetError("The request's body stopped short.")
        try:
            response = self._answer.result(self._timeout)
        except TimeoutError:
            raise TimeoutError("timed out") from None
        return b"" if response is None else self._wire.encode(response)


class _Reader(io.RawIOBase):
    """Waits at the first read, which is where a client expects a timeout."""

    def __init__(self, receive: Callable[[], bytes]) -> None:
        self._receive = receive
        self._received: io.BytesIO | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._received = self._received or io.BytesIO(self._receive())
        return self._received.readinto(buffer)
