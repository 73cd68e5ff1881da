"""Carries connections to the hosts of --allow-host. No other code takes a child's traffic off the machine.

Children go on trusting the fake's CA alone. It is the relay that checks the real host's certificate.
"""

import asyncio
import ssl
from base64 import b64encode
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import cached_property, partial
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

from azure_harness.terraform.configuration.hosts import AllowedHosts
from azure_harness.text import Notify

_SECONDS_TO_CONNECT = 30
_CHUNK = 65536
_BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"

_Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Relay:
    def __init__(self, allowed: AllowedHosts, notify: Notify) -> None:
        self._allowed = allowed
        self._notify = notify
        self._said: set[str] = set()

    def claim(
        self, host: str, port: int
    ) -> Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]] | None:
        return partial(self._carry, host, port) if host in self._allowed else None

    @cached_property
    def _trust(self) -> ssl.SSLContext:
        return ssl.create_default_context()

    async def _carry(
        self, host: str, port: int, from_child: asyncio.StreamReader, to_child: asyncio.StreamWriter
    ) -> None:
        try:
            async with asyncio.timeout(_SECONDS_TO_CONNECT):
                from_host, to_host = await self._connect(host, port)
        except (OSError, EOFError, ValueError, asyncio.LimitOverrunError) as error:
            self._say_once(f"{host} is allowed, but cannot be reached: {str(error) or 'no answer'}")
            await from_child.read(_CHUNK)  # A client discards an answer that comes before its request.
            to_child.write(_BAD_GATEWAY)
            return
        await asyncio.gather(_pump(from_child, to_host), _pump(from_host, to_child))

    async def _connect(self, host: str, port: int) -> _Streams:
        proxies = getproxies()
        proxy = proxies.get("https") or proxies.get("all")
        if not proxy or proxy_bypass(f"{host}:{port}"):
            return await asyncio.open_connection(host, port, ssl=self._trust)
        return await self._connect_through(proxy if "://" in proxy else f"http://{proxy}", host, port)

    async def _connect_through(self, proxy_url: str, host: str, port: int) -> _Streams:
        """No error quotes the proxy's URL, which may hold a password."""
        try:
            proxy = urlsplit(proxy_url)
            proxy_port = proxy.port or {"http": 80, "https": 443}.get(proxy.scheme)
        except ValueError:
            raise ConnectionError("your proxy setting is not a URL") from None
        if proxy.scheme not in ("http", "https") or not proxy.hostname:
            raise ConnectionError("your proxy is not an HTTP proxy")
        head = f"CONNECT {host}:{port} HTTP/1.1\r\nHost: {host}:{port}\r\n"
        if proxy.username:
            login = f"{unquote(proxy.username)}:{unquote(proxy.password or '')}"
            head += f"Proxy-Authorization: Basic {b64encode(login.encode()).decode()}\r\n"
        try:
            reader, writer = await asyncio.open_connection(
                proxy.hostname, proxy_port, ssl=self._trust if proxy.scheme == "https" else None
            )
        except OSError:
            raise ConnectionError("your proxy does not answer") from None
        try:
            writer.write(f"{head}\r\n".encode())
            status = (await reader.readuntil(b"\r\n\r\n")).partition(b" ")[2][:3].decode()
            if status != "200":
                raise ConnectionError(f"your proxy answered {status}")
            await writer.start_tls(self._trust, server_hostname=host)
        except BaseException:
            writer.close()
            raise
        return reader, writer

    def _say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._notify(message)


async def _pump(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
    """Closing the sink ends the pump that runs the other way."""
    with closing(sink), suppress(OSError):
        while chunk := await source.read(_CHUNK):
            sink.write(chunk)
            await sink.drain()
