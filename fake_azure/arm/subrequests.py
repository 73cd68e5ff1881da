"""Requests that Resource Manager sends to itself, as a template deployment does for each resource."""

from dataclasses import replace
from urllib.parse import quote, urlencode

from fake_azure.arm.gateway import ORIGIN, gateway
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.messages import Request, Response
from fake_azure.core.patterns import tidy


def send(call: Call, method: str, path: str, body: Document | None, api_version: str) -> Response:
    """Serve a request as `call.caller`, in the same transaction and through all of the gateway's checks.

    `path` is plain text, as an id is, with no query. A refusal is raised, and undoes this request alone.
    Changes and effects go in the journal under `call`. An operation that the request starts is left running.
    """
    path = tidy(path)
    url = f"{ORIGIN}{quote(path)}?{urlencode({'api-version': api_version})}"
    content = b"" if body is None else documents.dump(body).encode()
    request = Request(method, url, {"Content-Type": "application/json"}, content)
    # The copy shares the list of effects, and keeps its own say on what the request is about.
    nested = replace(call, request=request)
    with call.attempt():
        response = gateway.handle(nested, path=path)
    call.refusal = nested.refusal
    call.carries_secrets |= nested.carries_secrets
    return response
