"""Ends a command that is going nowhere."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass

from fake_azure import Exchange, Journal

MAX_REPEATS = 60
MAX_SILENT_SECONDS = 150
_SECONDS_PER_LOOK = 0.25


@dataclass(frozen=True)
class Alarm:
    cause: str
    exchange: Exchange | None


def is_crash(exchange: Exchange) -> bool:
    return exchange.status == 500


class Watchdog:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._position = journal.position
        self._repeats: Counter[tuple[str, str, str]] = Counter()
        self._last: Exchange | None = None
        self._heard_at = time.monotonic()

    def look(self) -> Alarm | None:
        for exchange in self._journal.since(self._position):
            self._position, self._last, self._heard_at = exchange.number, exchange, time.monotonic()
            if is_crash(exchange):
                return Alarm("server crash", exchange)
            if any(change.action != "updated" for change in exchange.changes):
                self._repeats.clear()
            if not exchange.path.endswith("/token"):
                self._repeats[key := (exchange.method, exchange.host, exchange.path)] += 1
                if self._repeats[key] >= MAX_REPEATS:
                    return Alarm("polls without end", exchange)
        return Alarm("hangs", self._last) if time.monotonic() - self._heard_at > MAX_SILENT_SECONDS else None


@contextmanager
def watching(journal: Journal) -> Iterator[Future[Alarm]]:
    alarm: Future[Alarm] = Future()
    watchdog, ended = Watchdog(journal), threading.Event()

    def watch() -> None:
        while not ended.wait(_SECONDS_PER_LOOK):
            if found := watchdog.look():
                alarm.set_result(found)
                return

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield alarm
    finally:
        ended.set()
        thread.join()
