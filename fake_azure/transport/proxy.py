"""The start of each connection: answers CONNECT itself, and ends TLS as the host that was asked for.

Nothing here can open an outbound connection, which is why no request can reach real Azure. The server's
owner may claim a tunnel, and is then handed its streams.
"""

import asyncio
import re
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress

from fake_azure.transport.certificates import Authority
from fake_azure.transport.gate import NO_SECRET, PROXY_CHALLENGE, Gate

_CONNECT = b"C"  # No other method that is served starts with it.
_TLS_HANDSHAKE = b"\x16"
_CONNECT_LINE = re.compile(rb"CONNECT ([A-Za-z0-9_.-]{1,253}):(\d{1,5}) HTTP/1\.[01]\r\n")
_PROXY_AUTHORIZATION = re.compile(r"\r\nProxy-Authorization:([^\r]*)", re.IGNORECASE)
_ASK_FOR_SECRET = (
    f"HTTP/1.1 407 Proxy Authentication Required\r\nProxy-Authenticate: {PROXY_CHALLENGE}\r\n"
    f"Connection: close\r\nContent-Length: {len(NO_SECRET)}\r\n\r\n{NO_SECRET}"
).encode()
_MAX_HEAD = 16 * 1024
_MAX_PORT = 65535
_PATIENCE = 60

Taker = Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]
Claim = Callable[[str, int], Taker | None]


async def first_byte(client: socket.socket) -> bytes:
    """Without taking it. If none comes, the connection is closed and the result is empty."""
    loop, readable, first = asyncio.get_running_loop(), asyncio.Event(), b""
    loop.add_reader(client, readable.set)
    try:
        with suppress(OSError):
            async with asyncio.timeout(_PATIENCE):
                await readable.wait()
            first = client.recv(1, socket.MSG_PEEK)
    finally:
        loop.remove_reader(client)
        if not first:
            client.close()
    return first


async def adopt(
    client: socket.socket,
    first: bytes,
    authority: Authority,
    serve: Callable[[], asyncio.Protocol],
    claim: Claim | None,
    gate: Gate | None,
    on_failed_handshake: Callable[[str], None],
) -> None:
    """Hand a new connection to the HTTP server, inside a tunnel if its first byte asks for one."""
    loop = asyncio.get_running_loop()
    try:
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        async with asyncio.timeout(_PATIENCE):
            tunnel = await _open_tunnel(client, gate) if first == _CONNECT else None
        if tunnel is None:
            context = authority.own_context if first == _TLS_HANDSHAKE else None
            await loop.connect_accepted_socket(serve, client, ssl=context)
        elif claim and (taker := claim(*tunnel)):
            await _hand_over(client, authority.context_for(tunnel[0]), taker)
        else:
            try:
                await loop.connect_accepted_socket(serve, client, ssl=authority.context_for(tunnel[0]))
            except OSError:
                on_failed_handshake(tunnel[0])
                raise
    except (OSError, ValueError):
        client.close()
    except asyncio.CancelledError:
        client.close()
        raise


async def _hand_over(client: socket.socket, context: ssl.SSLContext, taker: Taker) -> None:
    """Lasts as long as the tunnel, so that the server counts as busy while a client waits on it."""
    loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(reader)
    transport, _ = await loop.connect_accepted_socket(lambda: protocol, client, ssl=context)
    with closing(asyncio.StreamWriter(transport, protocol, reader, loop)) as writer:
        await taker(reader, writer)
    await writer.wait_closed()


async def _open_tunnel(client: socket.socket, gate: Gate | None) -> tuple[str, int]:
    loop, head = asyncio.get_running_loop(), b""
    while b"\r\n\r\n" not in head and len(head) < _MAX_HEAD:
        if not (received := await loop.sock_recv(client, _MAX_HEAD)):
            raise ConnectionResetError
        head += received
    line = _CONNECT_LINE.match(head)
    if line is None or int(line[2]) > _MAX_PORT or not head.endswith(b"\r\n\r\n"):
        await loop.sock_sendall(client, b"HTTP/1.1 400 Bad Request\r\nContent-Length: 0\r\n\r\n")
        raise ValueError("malformed CONNECT")
    if gate and not any(map(gate.opens_to, _PROXY_AUTHORIZATION.findall(head.decode("latin-1")))):
        await loop.sock_sendall(client, _ASK_FOR_SECRET)
        raise PermissionError
    await loop.sock_sendall(client, b"HTTP/1.1 200 Connection established\r\n\r\n")
    return line[1].decode().lower(), int(line[2])
