"""The signed URLs of a workflow and of its triggers, which lie in its definition and are no resources."""

from urllib.parse import quote, urlencode

from fake_azure.arm.reading import not_found
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource

_WORKFLOW = "Microsoft.Logic/workflows"


@action(_WORKFLOW, "POST", "listCallbackUrl")
def workflow_url(call: Call, workflow: Resource) -> Response:
    return _signed(call, workflow, path="", permission="//*")


@action(_WORKFLOW, "POST", "triggers/{name}/listCallbackUrl")
def trigger_url(call: Call, workflow: Resource, name: str) -> Response:
    if documents.spelling(workflow.read("properties.definition.triggers", dict) or {}, name) is None:
        raise not_found(call, workflow.id.child("triggers", name))
    return _signed(call, workflow, f"/triggers/{quote(name)}/paths/invoke", f"/triggers/{name}/run")


def _signed(call: Call, workflow: Resource, path: str, permission: str) -> Response:
    base = f"{workflow.read('properties.accessEndpoint', str)}{path}"
    signature = call.seeds.text(43, workflow.id, permission)
    queries = {"api-version": call.api_version, "sp": permission, "sv": "1.0", "sig": signature}
    url = f"{base}?{urlencode(queries)}"
    return json_response({"value": url, "method": "POST", "basePath": base, "queries": queries})
