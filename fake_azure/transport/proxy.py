"""The start of each connection: answers CONNECT itself, and ends TLS as the host that was asked for.

Nothing here can open an outbound connection, which is why no request can reach real Azure.
"""

import asyncio
import re
import socket
from collections.abc import Callable

from fake_azure.transport.certificates import Authority

_CONNECT = b"CONNECT "
_CONNECT_LINE = re.compile(rb"CONNECT ([A-Za-z0-9_.-]{1,253}):\d{1,5} HTTP/1\.[01]\r\n")
_MAX_HEAD = 16 * 1024
_PATIENCE = 60


async def adopt(client: socket.socket, authority: Authority, serve: Callable[[], asyncio.Protocol]) -> None:
    """Hand a new connection to the HTTP server, inside a tunnel if it asks for one."""
    loop = asyncio.get_running_loop()
    try:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        async with asyncio.timeout(_PATIENCE):
            host = await _open_tunnel(client) if await _asks_for_tunnel(client) else None
        await loop.connect_accepted_socket(serve, client, ssl=authority.context_for(host) if host else None)
    except (OSError, ValueError):
        client.close()
    except asyncio.CancelledError:
        client.close()
        raise


async def _asks_for_tunnel(client: socket.socket) -> bool:
    """Looks at the first byte without taking it. CONNECT is the only method served that starts with C."""
    loop, readable = asyncio.get_running_loop(), asyncio.Event()
    loop.add_reader(client, readable.set)
    try:
        await readable.wait()
    finally:
        loop.remove_reader(client)
    return client.recv(1, socket.MSG_PEEK) == _CONNECT[:1]


async def _open_tunnel(client: socket.socket) -> str:
    loop, head = asyncio.get_running_loop(), b""
    while b"\r\n\r\n" not in head and len(head) < _MAX_HEAD:
        if not (received := await loop.sock_recv(client, _MAX_HEAD)):
            raise ConnectionResetError
        head += received
    line = _CONNECT_LINE.match(head)
    if line is None or not head.endswith(b"\r\n\r\n"):
        await loop.sock_sendall(client, b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n")
        raise ValueError("malformed CONNECT")
    await loop.sock_sendall(client, b"HTTP/1.1 200 Connection established\r\n\r\n")
    return line[1].decode().lower()
