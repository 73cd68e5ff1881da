"""Closes the connections that clients leave open and never use again.

azurerm 4 makes one for each request, and keeps it for 90 seconds. Each holds a file descriptor and a quarter
of a megabyte of TLS buffer, so a module of a thousand resources would take gigabytes.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

KEPT = 100
_SECONDS_OF_GRACE = 1.0  # A client that is at work keeps its connection, however many others there are.


class IdleConnections:
    def __init__(self) -> None:
        self._since: dict[web.RequestHandler, float] = {}  # Longest idle first.

    @contextmanager
    def in_use(self, connection: web.RequestHandler) -> Iterator[None]:
        """Around each request."""
        self._since.pop(connection, None)
        try:
            yield
        finally:
            self._since[connection] = time.monotonic()
            if len(self._since) > KEPT:
                self._close_oldest()

    def _close_oldest(self) -> None:
        self._since = {connection: since for connection, since in self._since.items() if connection.transport}
        for connection, since in list(self._since.items())[:-KEPT]:
            if time.monotonic() - since < _SECONDS_OF_GRACE:
                return
            del self._since[connection]
            if connection.transport:
                connection.transport.close()
