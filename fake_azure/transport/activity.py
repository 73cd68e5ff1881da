"""Tells another thread whether a server is idle, so that it can let a client's time pass safely."""

import asyncio
import select
import selectors
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress

from fake_azure.core.messages import Request, Response

_SECONDS_TO_FIRST_REQUEST = 1.0  # Go dials spare connections that it may never use
_REPEATS_OF_A_SPIN = 100
_LONGEST_PAUSE = 0.25
_URLS_KEPT = 1000


class _Selector(selectors.DefaultSelector):
    """An event loop's selector that shows when the loop has nothing to run."""

    nap: object | None = None

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        self.nap = None if timeout == 0 else object()
        try:
            return super().select(timeout)
        finally:
            self.nap = None

    def has_events(self) -> bool:
        events = select.poll()
        events.register(self.fileno(), select.POLLIN)
        return bool(events.poll(0))


class Activity:
    """What a server is doing. The server's thread reports, and any other may ask.

    A client that polls without sleeping never leaves the server idle. With `pauses_spins` set, a GET that
    keeps getting the same answer is paused until `resume`, and does not count as work meanwhile.
    """

    def __init__(self) -> None:
        self.pauses_spins = False
        self._jobs = 0
        self._unused: dict[Hashable, float] = {}
        self._repeats: dict[str, tuple[int, int]] = {}
        self._paused: dict[asyncio.Event, int] = {}

    def new_loop(self) -> asyncio.AbstractEventLoop:
        self._selector = _Selector()
        self._loop = asyncio.SelectorEventLoop(self._selector)
        return self._loop

    def idle_spell(self) -> object | None:
        """None while busy. Otherwise a token, which stays the same for as long as nothing at all happens."""
        if not hasattr(self, "_selector") or (nap := self._selector.nap) is None:
            return None
        expects_request = time.monotonic() < max(self._unused.copy().values(), default=0)
        if self._jobs > len(self._paused) or expects_request or self._selector.has_events():
            return None
        return nap if self._selector.nap is nap else None

    @property
    def spin_repeats(self) -> int:
        """How often the youngest paused poll has had the same answer, or 0 if none is paused."""
        return min(self._paused.copy().values(), default=0)

    def resume(self) -> None:
        for resumed in self._paused.copy():
            self._loop.call_soon_threadsafe(resumed.set)

    @contextmanager
    def busy(self) -> Iterator[None]:
        """Around a handshake or a request, for however long its answer is held."""
        self._jobs += 1
        try:
            yield
        finally:
            self._jobs -= 1

    def opened(self, connection: Hashable) -> None:
        now = time.monotonic()
        self._unused = {each: until for each, until in self._unused.items() if until > now}
        self._unused[connection] = now + _SECONDS_TO_FIRST_REQUEST

    def used(self, connection: Hashable) -> None:
        self._unused.pop(connection, None)

    async def pause_if_spinning(self, request: Request, response: Response) -> None:
        """Call it while `busy`."""
        if not self.pauses_spins or len(self._repeats) > _URLS_KEPT:
            self._repeats.clear()
        if not self.pauses_spins or request.method != "GET":
            return
        answer = hash((response.status, response.body))
        previous, count = self._repeats.get(request.url, (answer, 0))
        count = count + 1 if answer == previous else 1
        self._repeats[request.url] = answer, count
        if count >= _REPEATS_OF_A_SPIN:
            resumed = asyncio.Event()
            self._paused[resumed] = count
            try:
                with suppress(TimeoutError):
                    await asyncio.wait_for(resumed.wait(), _LONGEST_PAUSE)
            finally:
                del self._paused[resumed]
