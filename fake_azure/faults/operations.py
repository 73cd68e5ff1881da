"""Faults in the operation that a write starts: it fails, or it stays in progress."""

from collections.abc import Callable

from fake_azure.arm import operations
from fake_azure.arm.operations import Operation
from fake_azure.core.call import Call
from fake_azure.core.ids import split_path
from fake_azure.core.messages import Response
from fake_azure.faults.description import Failure, HeldOperation
from fake_azure.faults.fault import InnerFault, Passage
from fake_azure.faults.matching import Match
from fake_azure.faults.wire import refusal_of


def _served(call: Call, serve: Callable[[], Response]) -> tuple[Response, list[Operation]]:
    """The answer, and the operations that the request started."""
    earlier = {operation.id for operation in operations.running(call)}
    response = serve()
    return response, [operation for operation in operations.running(call) if operation.id not in earlier]


class Failing(InnerFault):
    """A write that has no operation takes effect, and is answered with the error."""

    def __init__(self, match: Match, name: str, failure: Failure) -> None:
        super().__init__(match, name)
        self._failure = failure

    def around(self, passage: Passage, serve: Callable[[], Response]) -> Response:
        if self not in passage.chosen_by:
            return serve()
        call = passage.call
        response, started = _served(call, serve)
        if not started and (response.status >= 400 or call.request.method in ("GET", "HEAD")):
            return response
        refusal = refusal_of(self._failure.status, self._failure.code, self._failure.message)
        passage.notes.append(self._struck(f"accepted, and then failed with {refusal.code}"))
        for operation in started:
            operations.fail(call, operation, refusal)
        if started:
            return response
        operations.set_state(call, split_path(call.request.path)[0], "Failed")
        call.refusal = refusal
        return refusal.response


class HoldingOpen(InnerFault):
    def __init__(self, match: Match, name: str, hold: HeldOperation) -> None:
        super().__init__(match, name)
        self._until = hold.until.as_match() if hold.until else None
        self._limit = hold.requests
        self._ages: dict[str, int] = {}

    def around(self, passage: Passage, serve: Callable[[], Response]) -> Response:
        is_awaited = self._until is not None and self._until.fits(passage.call.request)
        if self._ages and is_awaited:
            passage.notes.append(self._signed("arrived while the operation was held open"))
        self._ages = {
            held: age + 1 for held, age in self._ages.items() if not is_awaited and age + 1 != self._limit
        }
        response, started = _served(passage.call, serve)
        if started and self in passage.chosen_by:
            passage.notes.append(self._struck("its operation was held open"))
            self._ages |= {operation.id: 0 for operation in started}
        self.held_operations = tuple(self._ages)
        return response
