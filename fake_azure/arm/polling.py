"""The URLs at which clients poll an operation."""

from fake_azure.arm.operations import POLL_AT_ONCE, Operation, find_operation
from fake_azure.arm.reading import CHILD_NOT_FOUND, find, show
from fake_azure.arm.verbs import WRITE
from fake_azure.core.call import Call
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response

_REGION = "{scope...}/providers/{namespace}/locations/{location}"


@route("GET", _REGION + "/operations/{operation_id}")
def operation_status(call: Call, operation_id: str, **_: str) -> Response:
    """Answers 200 whatever the outcome."""
    operation = _require(call, operation_id)
    error = {"error": operation.error} if operation.error else {}
    output = {"properties": {"output": operation.output}} if operation.output else {}
    return json_response({"status": operation.status, **error, **output}, headers=POLL_AT_ONCE)


def operation_result(call: Call, operation_id: str, **_: str) -> Response:
    """Answers 202 while the operation runs, and then what a synchronous call would have."""
    operation = _require(call, operation_id)
    if operation.status == "InProgress":
        return Response(202, {"Location": call.request.url, **POLL_AT_ONCE})
    if operation.error_status:
        return json_response({"error": operation.error}, operation.error_status)
    if operation.output:
        return json_response(operation.output)
    resource = find(call, operation.resource_id) if operation.kind == WRITE else None
    return json_response(show(call, resource)) if resource else Response(200)


provider_result = route("GET", _REGION + "/operationResults/{operation_id}")(operation_result)
storage_result = route("GET", _REGION + "/asyncoperations/{operation_id}")(operation_result)
gateway_result = route("GET", "/subscriptions/{subscription}/operationresults/{operation_id}")(
    operation_result
)


def _require(call: Call, operation_id: str) -> Operation:
    operation = find_operation(call, operation_id)
    if operation is None:
        raise CHILD_NOT_FOUND(id=call.request.path)
    return operation
