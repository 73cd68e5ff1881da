"""A workspace's own members, and the URL at which clients poll its operation."""

import string

from fake_azure.arm.operations import POLL_AT_ONCE
from fake_azure.arm.polling import operation_status
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, on_write, route, when_provisioned
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.members import choice

WORKSPACE = "Microsoft.Databricks/workspaces"
_PARAMETERS = "properties.parameters"
_TYPE_NAMES = {bool: "Bool", dict: "Object"}
_OWNER_ROLE = "8e3af657-a8ff-443c-a75c-2fe8c4bcb635"


def parameter(workspace: Resource, name: str) -> str:
    return workspace.read(f"properties.parameters.{name}.value", str) or ""


def is_on(workspace: Resource, name: str) -> bool:
    return bool(workspace.read(f"properties.parameters.{name}.value", bool))


def is_injected(workspace: Resource) -> bool:
    """Whether its clusters run in the caller's virtual network."""
    return bool(parameter(workspace, "customVirtualNetworkId"))


def is_serverless(workspace: Resource) -> bool:
    """Whether it runs nothing in the caller's subscription, and so has no managed group."""
    return choice(workspace, "properties.computeMode") == "serverless"


@route(
    "GET", "{group...}/providers/Microsoft.Databricks/locations/{location}/operationStatuses/{operation_id}"
)
def workspace_status(call: Call, operation_id: str, **_: str) -> Response:
    """Unlike most providers, Databricks answers 202 until the operation ends."""
    answer = operation_status.handle(call, operation_id)
    if answer.json()["status"] == "InProgress":
        return json_response({"status": "Accepted"}, 202, POLL_AT_ONCE)
    return answer


@on_write(Phase.DEFAULT, WORKSPACE)
def complete_parameters(call: Call, write: Write) -> None:
    """A parameter that a request leaves out keeps its value."""
    workspace = write.resource
    if is_serverless(workspace):
        return
    values, defaults = _values(workspace), _defaults(call, workspace)
    for name, default in defaults.items():
        # Read now, so that a value of the wrong type is refused before the operation starts.
        documents.read(values, name, type(default))
    documents.fill(values, _values(write.previous) if write.previous else defaults)
    typed = {
        name: {"type": _TYPE_NAMES.get(type(value), "String"), "value": value}
        for name, value in values.items()
    }
    workspace.put(_PARAMETERS, typed)


@on_write(Phase.DERIVE, WORKSPACE)
def record_principals(call: Call, write: Write) -> None:
    workspace, caller = write.resource, call.caller or call.settings.identity
    author = {"oid": caller.object_id, "applicationId": caller.client_id}
    workspace.put("properties.updatedBy", author)
    if write.previous is None:
        workspace.put("properties.createdBy", author)
    service = {"principalId": call.seeds.guid("Databricks principal"), "roleDefinitionId": _OWNER_ROLE}
    workspace.put("properties.authorizations", [service])


@when_provisioned(Phase.DERIVE, WORKSPACE)
def assign_address(call: Call, workspace: Resource) -> None:
    number = call.seeds.number(10**15, 2**53, workspace.id, "workspace id")
    workspace.put("properties.workspaceId", str(number))
    workspace.put("properties.workspaceUrl", f"adb-{number}.{number % 20}.azuredatabricks.net")
    if is_on(workspace, "prepareEncryption"):
        identity = {
            "principalId": call.seeds.guid(workspace.id, "storage principal"),
            "tenantId": call.settings.identity.tenant_id,
            "type": "SystemAssigned",
        }
        workspace.put("properties.storageAccountIdentity", identity)


def _values(workspace: Resource) -> Document:
    sent = workspace.read(_PARAMETERS, dict) or {}
    values = {name: documents.find(documents.read(sent, name, dict) or {}, "value") for name in sent}
    return {name: value for name, value in values.items() if value not in (None, "")}


def _defaults(call: Call, workspace: Resource) -> Document:
    suffix = call.seeds.text(13, workspace.id, "suffix", alphabet=string.ascii_lowercase + "234567")
    return {
        "enableNoPublicIp": False,
        "natGatewayName": "nat-gateway",
        "prepareEncryption": False,
        "publicIpName": "nat-gw-public-ip",
        "relayNamespaceName": f"dbrelay{suffix}",
        "requireInfrastructureEncryption": False,
        "resourceTags": {"application": "databricks", "databricks-environment": "true"},
        "storageAccountName": f"dbstorage{suffix}",
        "storageAccountSkuName": "Standard_GRS",
        "vnetAddressPrefix": "10.139",
    }
