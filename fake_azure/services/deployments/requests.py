"""A deployment's own requests. Each is carried to its end, as Azure polls until it is."""

from dataclasses import dataclass, replace
from typing import Any

from fake_azure.arm import operations
from fake_azure.arm.registration import register_for_template
from fake_azure.arm.subrequests import send
from fake_azure.catalog.lookup import entry_for
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import Refusal
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response
from fake_azure.templates.expressions import ExpressionError

_ANY_VERSION = "2021-04-01"


class LateRefusal(Refusal):
    """The request was accepted, and its operation failed."""

    def __init__(self, cause: Refusal) -> None:
        vars(self).update(vars(cause))


def api_version_of(resource_id: ResourceId, declared: str = "") -> str:
    return declared or (_ANY_VERSION, *entry_for(resource_id.type).api_versions)[-1]


def perform(
    call: Call,
    method: str,
    resource_id: ResourceId,
    body: Document | None,
    api_version: str,
    **handed_on: Any,
) -> Response:
    """Raises a refusal for either kind of failure. `handed_on` is added to the data of the operation."""
    own = replace(call, refusal=None)
    earlier = {operation.id for operation in operations.running(own)}
    if method == "PUT":
        register_for_template(own, resource_id)
    response = send(own, method, resource_id.text, body, api_version)
    for operation in operations.running(own):
        if operation.id not in earlier or operation.resource_id == resource_id:
            own.refusal = None
            operation.data |= handed_on
            operations.end(own, operation)
            if own.refusal is not None:
                raise LateRefusal(own.refusal)
    return response


def refusal_of(
    call: Call, method: str, resource_id: ResourceId, body: Document | None = None, api_version: str = ""
) -> Refusal | None:
    """Performs the request, and returns its refusal if there is one."""
    try:
        perform(call, method, resource_id, body, api_version_of(resource_id, api_version))
    except Refusal as refusal:
        return refusal
    return None


@dataclass(frozen=True)
class Reader:
    """Serves `reference()` and `list*()`."""

    call: Call

    def read(self, resource_id: ResourceId, api_version: str) -> Document:
        version = api_version_of(resource_id, api_version)
        document: Document = send(self.call, "GET", resource_id.text, None, version).json()
        return document

    def act(self, resource_id: ResourceId, action: str, api_version: str, body: Any) -> Any:
        if not isinstance(body, dict | None):
            raise ExpressionError(
                f"The third argument of the template function '{action}' must be an object."
            )
        return send(self.call, "POST", f"{resource_id}/{action}", body, api_version).json()
