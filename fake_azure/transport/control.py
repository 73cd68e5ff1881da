"""The control API: what a test asks of the fake itself, apart from anything that Azure serves."""

import secrets
from collections.abc import Callable
from typing import Any

from fake_azure.cloud import Cloud
from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm, Refusal
from fake_azure.core.messages import Request, Response, json_response
from fake_azure.faults.fault import ArmedFault

PREFIX = "/_fakeazure"

_MAX_BODY = 1024 * 1024
_BAD_INPUT = ErrorForm(400, "BadInput", "{reason}")
_NO_TOKEN = ErrorForm(401, "Unauthorized", "Send 'Authorization: Bearer' with FAKEAZURE_CONTROL_TOKEN.")
_FOREIGN = ErrorForm(403, "Forbidden", "The {header} header must name this server.")
_NOT_FOUND = ErrorForm(404, "NotFound", "There is no {what}.")
_NOT_ALLOWED = ErrorForm(405, "MethodNotAllowed", "This path takes {methods}.")


def is_for_control(request: Request) -> bool:
    """What comes through the TLS proxy is Azure's, whatever its path."""
    return request.url.startswith("http://") and f"{request.path}/".startswith(f"{PREFIX}/")


class Control:
    def __init__(self, cloud: Cloud, port: int, token: str) -> None:
        self._cloud = cloud
        self._hosts = (f"127.0.0.1:{port}", f"localhost:{port}")
        self._authorization = f"Bearer {token}".encode()

    def handle(self, request: Request) -> Response:
        try:
            self._admit(request)
            handlers = self._handlers(request)
            if request.method not in handlers:
                raise _NOT_ALLOWED(methods=", ".join(handlers))
            return json_response(handlers[request.method]())
        except Refusal as refusal:
            return refusal.response

    def _admit(self, request: Request) -> None:
        """A web page can reach loopback, by its own name too, so a token is not the only check."""
        headers = request.headers
        if headers.get("Host", "").lower() not in self._hosts:
            raise _FOREIGN(header="Host")
        if headers.get("Origin") not in (None, *(f"http://{host}" for host in self._hosts)):
            raise _FOREIGN(header="Origin")
        shown = headers.get("Authorization", "").encode(errors="replace")
        if not secrets.compare_digest(shown, self._authorization):
            raise _NO_TOKEN()

    def _handlers(self, request: Request) -> dict[str, Callable[[], Document]]:
        faults = self._cloud.faults
        match request.path.strip("/").split("/")[1:]:
            case ["faults"]:
                return {
                    "GET": lambda: {"faults": [_shown(fault) for fault in faults if fault.name]},
                    "DELETE": lambda: {"faults": [_shown(fault) for fault in faults.clear()]},
                }
            case ["faults", name]:
                return {
                    "PUT": lambda: self._arm(name, _json_of(request)),
                    "DELETE": lambda: self._clear(name),
                }
        raise _NOT_FOUND(what=f"path {request.path}")

    def _arm(self, name: str, description: Any) -> Document:
        try:
            return _shown(self._cloud.faults.arm(name, description))
        except ValueError as error:
            raise _BAD_INPUT(reason=error) from None

    def _clear(self, name: str) -> Document:
        if cleared := self._cloud.faults.clear(name):
            return _shown(cleared[0])
        raise _NOT_FOUND(what=f"armed fault named '{name}'")


def _json_of(request: Request) -> Any:
    if len(request.body) > _MAX_BODY:
        raise _BAD_INPUT(reason="The body is larger than 1 MB.")
    try:
        return documents.parse(request.body)
    except Malformed as error:
        raise _BAD_INPUT(reason=f"The body is not JSON: {error}") from None


def _shown(fault: ArmedFault) -> Document:
    return {"name": fault.name, "strikes": fault.strikes, "fault": fault.description}
