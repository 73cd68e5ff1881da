"""Takes one call through its faults to the handler of its host."""

from dataclasses import replace
from functools import partial

from fake_azure.core.call import Call
from fake_azure.core.errors import Refusal
from fake_azure.core.messages import Response
from fake_azure.core.patterns import tidy
from fake_azure.faults.fault import InnerFault, Passage


def answer_through(faults: list[InnerFault], passage: Passage) -> Response:
    if not faults:
        return _answer(passage.call)
    try:
        return faults[0].around(passage, partial(answer_through, faults[1:], passage))
    except Refusal as refusal:
        passage.call.refusal = refusal
        return refusal.response


def rehearse(call: Call) -> Response:
    with call.attempt(keep=False):
        return _answer(replace(call))


def _answer(call: Call) -> Response:
    request = call.request
    try:
        with call.attempt():
            handler = call.registry.endpoint(request.host, request.method, tidy(request.path))
            if handler is None:
                raise call.not_modelled()
            return handler(call)
    except Refusal as refusal:
        call.refusal = refusal
        return refusal.response
