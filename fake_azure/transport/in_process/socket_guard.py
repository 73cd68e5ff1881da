"""Stops the clients that the mock does not serve, at the first call that names one of Azure's hosts."""

import _socket
import re
import socket
import ssl
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import Any
from unittest.mock import patch

from fake_azure.transport.domains import is_azure
from fake_azure.transport.in_process import routing

_REQUEST_TO_PROXY = re.compile(rb"(?:CONNECT |[A-Z]{3,7} https?://)([\w.-]{1,254})[:/ ]")


def _looked_up(host: object = None, *_: object, **_named: object) -> object:
    return host


def _addressed(_sock: object, *arguments: object) -> object:
    """The address comes last. Python resolves a name in it without calling `getaddrinfo`."""
    address = arguments[-1] if arguments else None
    return address[0] if isinstance(address, tuple) and address else None


def _asked_of_proxy(_sock: object, data: bytes, *_: object) -> object:
    line = _REQUEST_TO_PROXY.match(data)
    return line and line[1]


def _named_to_socket(
    _context: object,
    sock: object,
    server_side: object = False,
    do_handshake_on_connect: object = True,
    suppress_ragged_eofs: object = True,
    server_hostname: object = None,
    session: object = None,
) -> object:
    return server_hostname


def _named_to_buffers(
    _context: object,
    incoming: object,
    outgoing: object,
    server_side: object = False,
    server_hostname: object = None,
    session: object = None,
) -> object:
    return server_hostname


# Each function, with what finds the host among its arguments.
_GUARDED: list[tuple[object, str, Callable[..., object]]] = [
    (socket, "getaddrinfo", _looked_up),
    (_socket, "getaddrinfo", _looked_up),  # For a module that imported the function itself.
    (socket, "gethostbyname", _looked_up),
    (socket, "gethostbyname_ex", _looked_up),
    (socket, "gethostbyaddr", _looked_up),
    (socket.socket, "connect", _addressed),
    (socket.socket, "connect_ex", _addressed),
    (socket.socket, "sendto", _addressed),
    (socket.socket, "send", _asked_of_proxy),
    (socket.socket, "sendall", _asked_of_proxy),
    # For a client that has the address already, from a resolver of its own, or goes through SOCKS.
    (ssl.SSLContext, "wrap_socket", _named_to_socket),
    (ssl.SSLContext, "wrap_bio", _named_to_buffers),
]


def patches() -> Iterator[AbstractContextManager[object]]:
    for owner, name, host_in in _GUARDED:
        yield patch.object(owner, name, _guarded(getattr(owner, name), host_in))


def _guarded(function: Callable[..., Any], host_in: Callable[..., object]) -> Callable[..., Any]:
    def call(*args: Any, **kwargs: Any) -> Any:
        found = host_in(*args, **kwargs)
        host = found.decode("latin-1") if isinstance(found, bytes | bytearray) else found
        if routing.current and isinstance(host, str) and is_azure(host):
            raise routing.NotSent(
                f"mock_azure does not let this client reach {host}, which is real Azure. "
                "It serves requests, aiohttp, httpx, urllib3, urllib and http.client."
            )
        return function(*args, **kwargs)

    return call
