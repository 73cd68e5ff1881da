"""`state_storage:` makes what an azurerm backend needs, as a team does once before its first `init`."""

import uuid
from dataclasses import replace

from azure_harness.results import Acted
from azure_harness.scenario.actions.azure import AzureRequest, call_azure
from azure_harness.scenario.fields import Keys, Text
from fake_azure import Cloud

_BLOB_DATA_CONTRIBUTOR = "ba92f5b4-2d11-453d-a403-e96b0029c9fe"


class StateStorage(Keys):
    """A resource group, a storage account in it and a blob container in that."""

    account: Text
    group: Text = "tfstate"
    container: Text = "tfstate"
    location: Text = "eastus"


def make_state_storage(cloud: Cloud, wanted: StateStorage) -> Acted:
    group = f"resourceGroups/{wanted.group}"
    account = f"{group}/providers/Microsoft.Storage/storageAccounts/{wanted.account}"
    container = f"{account}/blobServices/default/containers/{wanted.container}"
    roles, assignment = "providers/Microsoft.Authorization", uuid.uuid5(uuid.NAMESPACE_URL, container)
    bodies = {
        group: {"location": wanted.location},
        account: {"location": wanted.location, "kind": "StorageV2", "sku": {"name": "Standard_LRS"}},
        container: {"properties": {}},
        # `use_azuread_auth` needs it, for Owner reaches no blob.
        f"{container}/{roles}/roleAssignments/{assignment}": {
            "properties": {
                "roleDefinitionId": f"/{roles}/roleDefinitions/{_BLOB_DATA_CONTRIBUTOR}",
                "principalId": cloud.identity.object_id,
            }
        },
    }
    for path, body in bodies.items():
        acted = call_azure(cloud, AzureRequest(put=path, body=body))
        if acted.failed:
            return acted
    return replace(acted, command=f"make container {wanted.container} in storage account {wanted.account}")
