"""Takes one call through its faults to the handler of its host, and gives the answer Azure's headers."""

from dataclasses import replace
from functools import partial

from fake_azure.arm import gateway
from fake_azure.core.call import Call
from fake_azure.core.errors import Refusal
from fake_azure.core.messages import Response, is_storage_host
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


def add_common_headers(call: Call, response: Response, request_id: str) -> None:
    request, headers = call.request, response.headers
    if request.host == gateway.HOST:
        headers.update(gateway.COMMON_HEADERS)
        headers["x-ms-routing-request-id"] = f"EASTUS:{call.now:%Y%m%dT%H%M%SZ}:{request_id}"
    headers.setdefault("x-ms-request-id", request_id)
    if not is_storage_host(request.host):  # There it is one of a blob's properties.
        headers.setdefault("Cache-Control", "no-cache")
    headers["x-ms-correlation-request-id"] = request.headers.get("x-ms-correlation-request-id", request_id)
    wants_echo = request.headers.get("x-ms-return-client-request-id", "").lower() == "true"
    if wants_echo and (client_request_id := request.headers.get("x-ms-client-request-id")):
        headers["x-ms-client-request-id"] = client_request_id
