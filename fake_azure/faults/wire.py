"""Faults between the client and Azure: another answer, throttling, a dropped connection and waits."""

import threading
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from fake_azure.core.errors import ErrorForm, GatewayError, Refusal
from fake_azure.core.ids import split_path
from fake_azure.core.messages import Request, Response, json_response
from fake_azure.faults.description import Answer
from fake_azure.faults.fault import Caught, Wait, WireFault
from fake_azure.faults.hold import Hold
from fake_azure.faults.matching import Match

# As reported for a read in https://github.com/velero-io/velero/issues/9171.
_THROTTLED = GatewayError(
    429,
    "SubscriptionRequestsThrottled",
    "Number of '{kind}' requests for subscription '{subscription}' actor '{actor}' exceeded. Please try "
    "again after '{seconds}' seconds after additional tokens are available. Refer to "
    "https://aka.ms/arm-throttling for additional information.",
)


def refusal_of(status: int, code: str, message: str) -> Refusal:
    return ErrorForm(status, code, "{text}")(text=message)


class Answering(WireFault):
    def __init__(self, match: Match, name: str, answer: Answer) -> None:
        super().__init__(match, name)
        self._answer = answer

    def strike(self, caught: Caught) -> Response:
        given = self._answer
        refusal = refusal_of(given.status, given.code, given.message) if given.code else None
        response = refusal.response if refusal else _response(given.status, given.body)
        response.headers.update(given.headers)
        return caught.answer(self._struck("answered in Azure's place"), refusal or response)


def _response(status: int, body: Any) -> Response:
    if body is None or isinstance(body, str):
        return Response(status, body=(body or "").encode(errors="replace"))
    return json_response(body, status)


class Throttling(WireFault):
    def __init__(self, match: Match, name: str, seconds: int) -> None:
        super().__init__(match, name)
        self._seconds = seconds

    def strike(self, caught: Caught) -> Response:
        subscription = split_path(caught.request.path)[0].subscription
        refusal = _THROTTLED(
            kind={"GET": "read", "HEAD": "read", "DELETE": "delete"}.get(caught.request.method, "write"),
            subscription=subscription.name if subscription else "",
            actor=caught.actor,
            seconds=self._seconds,
        )
        refusal.response.headers["Retry-After"] = str(self._seconds)
        return caught.answer(self._struck(f"throttled for {self._seconds} s"), refusal)


class Dropping(WireFault):
    def __init__(self, match: Match, name: str, *, takes_effect: bool) -> None:
        super().__init__(match, name)
        self._takes_effect = takes_effect

    def strike(self, caught: Caught) -> Wait:
        if self._takes_effect:
            caught.carry_out(self._struck("carried out, and its answer lost"))
        else:
            caught.abandon(self._struck("dropped before it took effect"))
        nothing: Future[Response | None] = Future()
        nothing.set_result(None)
        return Wait(lambda: None, nothing)


class _Waiting(WireFault):
    """Carries a request out when the wait is over, or after `seconds` if they are given."""

    def __init__(self, match: Match, name: str, words: str, seconds: float | None = None) -> None:
        super().__init__(match, name)
        self._words = words
        self._seconds = seconds
        self._is_over = threading.Event()

    def strike(self, caught: Caught) -> Wait:
        # Each request that is struck gets a hold of its own, which is never armed and so chooses nothing.
        words, hold = self._struck(self._words), Hold(Match())
        wait = hold.strike(replace(caught, carry_out=lambda _: caught.carry_out(words)))

        def release_in_time() -> None:
            self._is_over.wait(self._seconds)
            hold.release()

        return replace(wait, begin=threading.Thread(target=release_in_time, daemon=True).start)

    def disarm(self) -> None:
        self._is_over.set()


class Delaying(_Waiting):
    def __init__(self, match: Match, name: str, seconds: float) -> None:
        super().__init__(match, name, f"delayed by {seconds:g} s", seconds)


class Following(_Waiting):
    def __init__(self, match: Match, name: str, leader: Match) -> None:
        super().__init__(match, name, "made to follow another request")
        self._leader = leader

    def _notice(self, request: Request) -> None:
        if self._leader.fits(request):
            self._is_over.set()
