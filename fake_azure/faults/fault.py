"""What the kinds of fault have in common. One acts on the wire, or inside the cloud's transaction."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from concurrent.futures import Future
from dataclasses import dataclass, field

from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import Refusal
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
    actor: str
    """The object id of the default principal."""
    carry_out: Callable[[str], Response]
    answer: Callable[[str, Response | Refusal], Response]

    def abandon(self, words: str) -> None:
        self.answer(words, Response(0))


class ArmedFault:
    """A fault that a cloud holds. `strikes` counts the requests to which it made a difference."""

    def __init__(self, match: Match, name: str | None = None) -> None:
        self.match = match
        self.name = name
        self.description: Document = {}
        self.strikes = 0

    def disarm(self) -> None:
        """Let go of whatever is still in hand."""

    def _notice(self, request: Request) -> None:
        """A client's request has been carried out, whether or not this fault chose it."""

    def _signed(self, words: str) -> str:
        return f"{self.name}: {words}" if self.name else words

    def _struck(self, words: str) -> str:
        self.strikes += 1
        return self._signed(words)


class WireFault(ArmedFault, ABC):
    """Catches a request before the cloud sees it."""

    @abstractmethod
    def strike(self, caught: Caught) -> Instruction: ...


@dataclass
class Passage:
    """A client's request on its way through the inner faults."""

    call: Call
    rehearse: Callable[[], Response]
    """What the cloud would answer as it stands, with nothing changed."""
    chosen_by: Collection[ArmedFault]
    notes: list[str] = field(default_factory=list)


class InnerFault(ArmedFault):
    """Sees every request of a client, under the cloud's lock."""

    held_operations: Collection[str] = ()

    def around(self, passage: Passage, serve: Callable[[], Response]) -> Response:
        return serve()

    def afterwards(self, passage: Passage) -> None:
        """The operations that were due have ended."""
