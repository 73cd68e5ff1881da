"""What every kind of fault has in common, and the faults that a cloud has armed."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol, TypeVar

from fake_azure.core.messages import Request, Response
from fake_azure.faults.matching import Match


@dataclass(frozen=True)
class Wait:
    """Call `begin`, keep the client waiting, and then send `answer`. None means close the connection."""

    begin: Callable[[], None]
    answer: Future[Response | None]


Instruction = Response | Wait


@dataclass(frozen=True)
class Caught:
    """A request in a fault's hands. The fault calls one of these, with the words for the journal."""

    request: Request
    carry_out: Callable[[str], Response]
    abandon: Callable[[str], None]


class Fault(Protocol):
    match: Match

    def strike(self, caught: Caught) -> Instruction: ...

    def disarm(self) -> None:
        """Let go of whatever is still in hand."""


F = TypeVar("F", bound=Fault)


class Faults:
    """Safe to share between threads. Faults are no part of a saved cloud."""

    def __init__(self) -> None:
        self._seen: dict[Fault, int] = {}
        self._lock = threading.Lock()

    @contextmanager
    def armed(self, fault: F) -> Iterator[F]:
        with self._lock:
            self._seen[fault] = 0
        try:
            yield fault
        finally:
            with self._lock:
                del self._seen[fault]
            fault.disarm()

    def _due(self, request: Request) -> Fault | None:
        """Every fault counts the request. If it is the turn of several, the first armed gets it."""
        with self._lock:
            fitting = [fault for fault in self._seen if fault.match.fits(request)]
            for fault in fitting:
                self._seen[fault] += 1
            return next((fault for fault in fitting if self._seen[fault] == fault.match.occurrence), None)
