"""Azure Backup: policies, containers and items, which are polled below their vault, and a vault's lists."""

import re

from fake_azure.arm import operations, polling, verbs, writing
from fake_azure.arm.paging import page
from fake_azure.arm.subpaths import COMMAND
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, action, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.members import id_at

_VAULT = "Microsoft.RecoveryServices/vaults"
_FABRIC = f"{_VAULT}/backupFabrics"
_CONTAINER = f"{_FABRIC}/protectionContainers"
_ITEM = f"{_CONTAINER}/protectedItems"
_SHARE = "Microsoft.Storage/storageAccounts/fileServices/shares"
_TIME_ALONE = re.compile(r'(?<=[:,\[]")(?=\d\d:\d\d:\d\dZ")')


@on_write(Phase.COERCE, f"{_VAULT}/backupPolicies")
def date_times(call: Call, write: Write) -> None:
    """A time of day comes back as that time today. azurerm sends the one and can read only the other."""
    text = documents.dump(write.resource.read("properties", dict) or {})
    write.resource.put("properties", documents.parse(_TIME_ALONE.sub(f"{call.now:%Y-%m-%d}T", text)))


@action(_FABRIC, "PUT DELETE", "protectionContainers/{name}")
def register_or_unregister(call: Call, fabric: Resource, name: str) -> Response:
    return _serve_polled(call, fabric.id.below(_CONTAINER, name))


@action(_FABRIC, "PUT DELETE", "protectionContainers/{container_name}/protectedItems/{name}")
def protect_or_unprotect(call: Call, fabric: Resource, container_name: str, name: str) -> Response:
    """A machine's container is registered by protecting the machine. Others must be registered first."""
    container = fabric.id.below(_CONTAINER, container_name)
    is_machine = container_name.lower().startswith("iaasvmcontainer;")
    if call.request.method == "PUT" and is_machine and not call.store.exists(container):
        writing.write(call, container, {"properties": {"backupManagementType": "AzureIaasVM"}})
    return _serve_polled(call, container.below(_ITEM, name))


@action(_CONTAINER, "POST", "inquire")
def inquire(call: Call, container: Resource) -> Response:
    return Response(202, _polled_at(call, container.id, f"{container.id}/operationResults"))


@action(_VAULT, "GET", "backupOperations/{operation_id}")
def show_status(call: Call, vault: Resource, operation_id: str) -> Response:
    return polling.operation_status.handle(call, operation_id)


def _show_result(call: Call, holder: Resource, operation_id: str) -> Response:
    return polling.operation_result(call, operation_id)


vault_result = action(_VAULT, "GET", "backupOperationResults/{operation_id}")(_show_result)
container_result = action(_CONTAINER, "GET", "operationResults/{operation_id}")(_show_result)
item_result = action(_ITEM, "GET", "operationResults/{operation_id}")(_show_result)


@action(_VAULT, "GET", "backupProtectedItems")
def list_protected_items(call: Call, vault: Resource) -> Response:
    return page(call, call.store.scan(vault.id, _ITEM))


@action(_VAULT, "GET", "backupProtectableItems")
def list_protectable_items(call: Call, vault: Resource) -> Response:
    """Only the file shares of registered storage accounts are modelled."""
    items = []
    for container in call.store.scan(vault.id, _CONTAINER):
        if account := id_at(container, "properties.sourceResourceId"):
            items += [_protectable(call, container, share) for share in call.store.scan(account, _SHARE)]
    return json_response({"value": items})


def _protectable(call: Call, container: Resource, share: Resource) -> Document:
    name = f"azurefileshare;{call.seeds.hex(64, share.id)}"
    properties = {
        "protectableItemType": "AzureFileShare",
        "backupManagementType": "AzureStorage",
        "friendlyName": share.name,
        "parentContainerFabricId": share.id.top.text,
        "parentContainerFriendlyName": share.id.top.name,
    }
    return {"id": f"{container.id}/protectableItems/{name}", "name": name, "properties": properties}


def _serve_polled(call: Call, target: ResourceId) -> Response:
    response = verbs.serve(call, target)
    if call.request.method == "PUT":
        response.headers.update(_polled_at(call, target, f"{target}/operationResults"))
    elif response.status == 200:
        return Response(202, _polled_at(call, target, f"{target.top}/backupOperationResults"))
    return response


def _polled_at(call: Call, target: ResourceId, collection: str) -> dict[str, str]:
    operation = operations.begin(call, COMMAND, target)
    return {"Location": operations.poll_url(call, f"{collection}/{operation.id}"), **operations.POLL_AT_ONCE}


# A vault's backup storage has one redundancy under two names. azurerm 3 sets one and waits for the other.

_NAMES = ("properties.storageModelType", "properties.storageType")


@on_write(Phase.DEFAULT, "Microsoft.RecoveryServices/vaults/backupstorageconfig")
def share_redundancy(call: Call, write: Write) -> None:
    earlier = write.previous and write.previous.read(_NAMES[0], str)
    sent = (documents.read(write.sent, name, str) for name in _NAMES)
    if redundancy := next((value for value in sent if value and value != earlier), earlier):
        for name in _NAMES:
            write.resource.put(name, redundancy)
