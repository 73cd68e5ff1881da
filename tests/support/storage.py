"""A storage account, `acct`, for tests that speak to a cloud in process."""

import uuid

from fake_azure import Request, all_rules
from fake_azure.services.authorization.roles import built_in_named

BLOB = "https://acct.blob.core.windows.net"
BLOCK = {"x-ms-blob-type": "BlockBlob"}


def add_account(azure):
    """It holds the container `box`, with the blob `b`."""
    account = azure.id("Microsoft.Storage/storageAccounts/acct")
    azure.put(account, {"location": "eastus", "kind": "StorageV2", "sku": {"name": "Standard_RAGRS"}})
    accepted(azure, "PUT", "/box?restype=container")
    accepted(azure, "PUT", "/box/b", BLOCK, b"data")
    return account


def grant(azure, scope, role):
    roles = "providers/Microsoft.Authorization"
    properties = {
        "roleDefinitionId": f"/{roles}/roleDefinitions/{built_in_named(role)}",
        "principalId": azure.cloud.identity.object_id,
    }
    name = uuid.uuid5(uuid.NAMESPACE_URL, scope + role)
    azure.put(f"{scope}/{roles}/roleAssignments/{name}", {"properties": properties})


def accepted(azure, *request, **options):
    response = _send(azure, *request, **options)
    assert response.status < 300, response
    return response


def refused(azure, rule, *request, **options):
    response, error = _send(azure, *request, **options), all_rules()[f"storage.{rule}"].error
    assert azure.last.refused_by == f"storage.{rule}", response
    assert (response.status, response.headers["x-ms-error-code"]) == (error.status, error.code)


def _send(azure, method, path, headers=None, body=b"", *, signed_in=True):
    url = path if "://" in path else BLOB + path
    if signed_in:
        return azure.cloud.storage(method, url, headers, body)
    return azure.cloud.handle(Request(method, url, headers, body))
