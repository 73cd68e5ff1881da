"""Keeps one request waiting, so that something else can happen at exactly that moment."""

from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Literal

from fake_azure.core.messages import Request, Response
from fake_azure.faults.fault import Caught, Wait, WireFault
from fake_azure.faults.matching import Match


class Hold(WireFault):
    """Holds a request `before` it takes effect, or only its answer `after`. It can be armed once.

    `reached` gets the request when it arrives. Of `release` and `drop` the first call counts, and a hold
    that is disarmed is released.
    """

    def __init__(self, match: Match, *, when: Literal["before", "after"] = "before") -> None:
        if when not in ("before", "after"):
            raise ValueError(f"A request is held 'before' or 'after' it takes effect, not {when!r}.")
        if not isinstance(match.occurrence, int):
            raise ValueError("A hold takes one request, so its occurrence is one number.")
        super().__init__(match)
        self.when = when
        self.reached: Future[Request] = Future()
        self._is_released: Future[bool] = Future()

    def release(self) -> None:
        """Let the request go on. If it was being held, it has taken effect when this returns."""
        self._end(is_released=True)

    def drop(self) -> None:
        """Close the connection with no answer. A request that was held `before` never takes effect."""
        self._end(is_released=False)

    def disarm(self) -> None:
        self.release()

    def strike(self, caught: Caught) -> Wait:
        self.strikes += 1
        answer: Future[Response | None] = Future()
        answer.set_running_or_notify_cancel()  # A server that stops must not cancel it under us.
        early = caught.carry_out("held after it took effect") if self.when == "after" else None

        def outcome(is_released: bool) -> Response | None:
            if is_released:
                return early or caught.carry_out("held before it took effect, then released")
            if early is None:
                caught.abandon("held before it took effect, then dropped")
            return None

        def finish(is_released: Future[bool]) -> None:
            try:
                answer.set_result(outcome(is_released.result()))
            except (
                Exception
            ) as error:  # A future swallows what its callback raises, and the client would hang.
                answer.set_exception(error)

        self._is_released.add_done_callback(finish)
        return Wait(lambda: self.reached.set_result(caught.request), answer)

    def _end(self, *, is_released: bool) -> None:
        with suppress(InvalidStateError):
            self._is_released.set_result(is_released)
