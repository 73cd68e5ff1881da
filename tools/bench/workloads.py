"""Resources to load a cloud with."""

from fake_azure import Response
from fake_azure.core.documents import Document
from tools.client import Client

Workload = list[tuple[str, Document]]


def add_group(client: Client, name: str) -> str:
    group = f"{client.subscription}/resourceGroups/{name}"
    client.arm("PUT", group, {"location": "eastus"})
    return group


def web_workload(group: str, name: str) -> Workload:
    """Resources that refer to each other, each after those that it needs."""
    network, security_group, address, interface = (
        f"{group}/providers/Microsoft.Network/{kind}/{name}"
        for kind in ("virtualNetworks", "networkSecurityGroups", "publicIPAddresses", "networkInterfaces")
    )
    plan, app = (f"{group}/providers/Microsoft.Web/{kind}/{name}" for kind in ("serverfarms", "sites"))
    subnet = f"{network}/subnets/web"
    guarded = {"addressPrefix": "10.0.0.0/24", "networkSecurityGroup": {"id": security_group}}
    return [
        (security_group, located({})),
        (network, network_body()),
        (subnet, {"properties": guarded}),
        (address, located({"publicIPAllocationMethod": "Static"}, sku={"name": "Standard"})),
        (interface, interface_body(subnet, publicIPAddress={"id": address})),
        (plan, located({}, sku={"name": "S1"})),
        (app, located({"serverFarmId": plan})),
    ]


def network_body() -> Document:
    return located({"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}})


def interface_body(subnet: str, **more: Document) -> Document:
    return located({"ipConfigurations": [{"name": "main", "properties": {"subnet": {"id": subnet}, **more}}]})


def account_body() -> Document:
    return {**located({}, sku={"name": "Standard_LRS"}), "kind": "StorageV2"}


def located(properties: Document, **members: Document) -> Document:
    return {"location": "eastus", "properties": properties, **members}


def grant_data_access(client: Client, scope: str) -> None:
    """An owner has no access to blobs until it is given the role Storage Blob Data Owner."""
    roles = "providers/Microsoft.Authorization"
    properties = {
        "roleDefinitionId": f"/{roles}/roleDefinitions/b7e6dc6d-f1e8-4753-8033-0f276bb0955b",
        "principalId": client.identity.object_id,
    }
    assignment = f"{scope}/{roles}/roleAssignments/{client.identity.object_id}"
    client.arm("PUT", assignment, {"properties": properties})


def blob_request(
    client: Client,
    method: str,
    url: str,
    body: Document | None = None,
    *,
    if_match: str | None = None,
    expect: tuple[int, ...] = (),
) -> Response:
    headers = {"x-ms-version": "2023-11-03", "x-ms-blob-type": "BlockBlob"}
    headers |= {"If-Match": if_match} if if_match else {}
    return client.send(method, url, "storage.azure.com", body, headers=headers, expect=expect)
