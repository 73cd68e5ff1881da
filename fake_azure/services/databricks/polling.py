"""The URL at which clients poll a workspace's operation."""

from fake_azure.arm.operations import POLL_AT_ONCE, operation_status
from fake_azure.core.call import Call
from fake_azure.core.hooks import route
from fake_azure.core.messages import Response, json_response


@route(
    "GET", "{group...}/providers/Microsoft.Databricks/locations/{location}/operationStatuses/{operation_id}"
)
def workspace_status(call: Call, operation_id: str, **_: str) -> Response:
    """Unlike most providers, Databricks answers 202 until the operation ends."""
    answer = operation_status.handle(call, operation_id)
    if answer.json()["status"] == "InProgress":
        return json_response({"status": "Accepted"}, 202, POLL_AT_ONCE)
    return answer
