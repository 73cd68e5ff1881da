"""Closes the connections that clients leave open and never use again.

azurerm 4 makes one for each request, and keeps it for 90 seconds. Each holds a file descriptor and a quarter
of a megabyte of TLS buffer, so a module of a thousand resources would take gigabytes. A connection that has
been used twice is never closed, since its client may be about to use it again.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakSet

from aiohttp import web

KEPT = 100
_SECONDS_OF_GRACE = 2.0  # For a second request to come, however many other connections there are.


class IdleConnections:
    def __init__(self) -> None:
        self._since: dict[web.RequestHandler, float] = {}  # Those that were used once, longest idle first.
        self._used: WeakSet[object] = WeakSet()

    @contextmanager
    def in_use(self, connection: web.RequestHandler) -> Iterator[None]:
        """Around each request."""
        self._since.pop(connection, None)
        yield
        if connection.transport and connection.transport not in self._used:
            self._used.add(connection.transport)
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
