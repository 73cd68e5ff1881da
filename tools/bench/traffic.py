"""A client's life with ever new names: sign in, create, poll, read, list, be refused, store data, delete."""

from fake_azure import Response
from tools.bench.workloads import (
    account_body,
    add_group,
    blob_request,
    grant_data_access,
    located,
    web_workload,
)
from tools.client import ARM, Client

_READS = 20  # Of each resource, as by that many plans.
_VAULT, _VAULT_AUDIENCE = "lasting", "vault.azure.net"


def prepare(client: Client) -> None:
    """What every round uses, and none deletes."""
    grant_data_access(client, client.subscription)
    tenant = client.identity.tenant_id
    policy = {
        "tenantId": tenant,
        "objectId": client.identity.object_id,
        "permissions": {"secrets": ["all", "purge"]},
    }
    vault = {"tenantId": tenant, "sku": {"family": "A", "name": "standard"}, "accessPolicies": [policy]}
    group = add_group(client, "lasting")
    client.arm("PUT", f"{group}/providers/Microsoft.KeyVault/vaults/{_VAULT}", located(vault))


def run_round(client: Client, name: str) -> None:
    """Leaves nothing behind."""
    client.sign_out()
    group = add_group(client, name)
    workload = [
        *web_workload(group, name),
        (f"{group}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/{name}", located({})),
        (f"{group}/providers/Microsoft.Storage/storageAccounts/{name}", account_body()),
    ]
    for path, body in workload:
        client.arm("GET", path, expect=[404])
        _poll(client, client.arm("PUT", path, body))
    for path, _ in workload * _READS:
        client.arm("GET", path)
    client.arm("GET", f"{group}/resources")
    client.arm("DELETE", f"{group}/providers/Microsoft.Network/virtualNetworks/{name}", expect=[400])
    client.arm("PUT", group, {"location": "westus"}, expect=[409])
    _use_a_blob(client, name)
    _use_a_secret(client, name)
    for path in (*(path for path, _ in reversed(workload)), group):
        _poll(client, client.arm("DELETE", path))
        client.arm("GET", path, expect=[404])


def _poll(client: Client, answer: Response) -> None:
    if url := answer.headers.get("Azure-AsyncOperation") or answer.headers.get("Location"):
        client.send("GET", url, ARM)


def _use_a_blob(client: Client, name: str) -> None:
    container = f"https://{name}.blob.core.windows.net/{name}"
    blob_request(client, "PUT", f"{container}?restype=container")
    blob_request(client, "PUT", f"{container}/{name}", {"made for": name})
    blob_request(client, "GET", f"{container}/{name}")
    blob_request(client, "GET", f"{container}?restype=container&comp=list")


def _use_a_secret(client: Client, name: str) -> None:
    for method, collection, body in (
        ("PUT", "secrets", {"value": name}),
        ("GET", "secrets", None),
        ("DELETE", "secrets", None),
        ("DELETE", "deletedsecrets", None),
    ):
        url = f"https://{_VAULT}.vault.azure.net/{collection}/{name}?api-version=7.4"
        client.send(method, url, _VAULT_AUDIENCE, body)
