"""A private endpoint's connection, as the resource at its other end shows it."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import on_read
from fake_azure.core.resource import Resource
from fake_azure.services.members import id_at
from fake_azure.services.network.common import PRIVATE_ENDPOINT

_STATUSES = {"privateLinkServiceConnections": "Approved", "manualPrivateLinkServiceConnections": "Pending"}


@on_read(
    "Microsoft.SignalRService/signalR",
    "Microsoft.SignalRService/webPubSub",
    "Microsoft.Storage/storageAccounts",
)
def show_connections(call: Call, target: Resource, document: Document) -> None:
    connections = [
        _connection(call, target, endpoint, status)
        for endpoint in call.store.referrers(target.id, PRIVATE_ENDPOINT)
        for member, status in _STATUSES.items()
        for asked in endpoint.read_list(f"properties.{member}", dict)
        if id_at(asked, "properties.privateLinkServiceId") == target.id
    ]
    documents.put(document, "properties.privateEndpointConnections", connections)


def _connection(call: Call, target: Resource, endpoint: Resource, status: str) -> Document:
    name = f"{target.name}.{call.seeds.guid(endpoint.id, 'connection')}"
    return {
        "id": f"{target.id}/privateEndpointConnections/{name}",
        "name": name,
        "type": f"{target.id.type}/privateEndpointConnections",
        "properties": {
            "provisioningState": "Succeeded",
            "privateEndpoint": {"id": endpoint.id.text},
            "privateLinkServiceConnectionState": {"status": status, "actionsRequired": "None"},
        },
    }
