"""The shared access policies of a hub or a provisioning service, and its connection strings."""

import re
from collections.abc import Iterator

from fake_azure.arm.reading import CHILD_NOT_FOUND
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.hooks import Phase, Write, action, on_write
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource

_HUB = "Microsoft.Devices/IotHubs"
_PROVISIONING_SERVICE = "Microsoft.Devices/provisioningServices"

_PATH = "properties.authorizationPolicies"
_BUILT_IN = {
    _HUB: {
        "iothubowner": "RegistryWrite, ServiceConnect, DeviceConnect",
        "service": "ServiceConnect",
        "device": "DeviceConnect",
        "registryRead": "RegistryRead",
        "registryReadWrite": "RegistryWrite",
    },
    _PROVISIONING_SERVICE: {"provisioningserviceowner": "ServiceConfig, DeviceConnect, EnrollmentWrite"},
}

_KEY = re.compile(r"\b(SharedAccessKey|AccountKey)=[^;]+")
_BUS_WITHOUT_PORT = re.compile(r"(sb://[^:/;]+)/?(?=;|$)")
_ENDPOINT_KINDS = ("serviceBusQueues", "serviceBusTopics", "eventHubs", "storageContainers")


@on_write(Phase.DEFAULT, _HUB, _PROVISIONING_SERVICE)
def complete_policies(call: Call, write: Write) -> None:
    """Policies are written in their owner's body, and read only by `listkeys`. Listing none changes none."""
    owner = write.resource
    policies = owner.read_list(_PATH, dict)
    if not policies and write.previous is None:
        policies = [{"keyName": name, "rights": rights} for name, rights in _BUILT_IN[owner.id.type].items()]
    owner.put(_PATH, [_with_keys(call, owner, policy) for policy in policies] or None)


@action(f"{_HUB} {_PROVISIONING_SERVICE}", "POST", "listkeys")
def list_policies(call: Call, owner: Resource) -> Response:
    return json_response({"value": _policies(owner)})


@action(_HUB, "POST", "IotHubKeys/{name}/listkeys")
def hub_policy(call: Call, hub: Resource, name: str) -> Response:
    return _named_policy(hub, "IotHubKeys", name)


@action(_PROVISIONING_SERVICE, "POST", "keys/{name}/listkeys")
def provisioning_policy(call: Call, service: Resource, name: str) -> Response:
    return _named_policy(service, "keys", name)


def _named_policy(owner: Resource, collection: str, name: str) -> Response:
    for policy in _policies(owner):
        if policy["keyName"].lower() == name.lower():
            return json_response(policy)
    raise CHILD_NOT_FOUND(id=owner.id.child(collection, name))


def _policies(owner: Resource) -> list[Document]:
    policies: list[Document] = owner.private.get("write_only", {}).get(_PATH, [])
    return policies


def _with_keys(call: Call, owner: Resource, policy: Document) -> Document:
    name = documents.read(policy, "keyName", str)
    if not name:
        raise Malformed(f"Each policy needs a keyName. Path '{_PATH}'.")
    keys = {
        which: documents.read(policy, which, str) or call.seeds.key(32, owner.id, name, which)
        for which in ("primaryKey", "secondaryKey")
    }
    return {"keyName": name, **keys, "rights": documents.read(policy, "rights", str)}


@on_write(Phase.DERIVE, _HUB, _PROVISIONING_SERVICE)
def mask_keys(call: Call, write: Write) -> None:
    if not call.enforces("devices.connection-keys-masked"):
        return
    for holder in _holders(write.resource):
        if sent := documents.read(holder, "connectionString", str):
            shown = _BUS_WITHOUT_PORT.sub(r"\1:5671/", _KEY.sub(r"\1=****", sent))
            documents.put(holder, "connectionString", shown)
            if shown != sent:
                call.note(
                    "devices.connection-keys-masked",
                    write.resource.id,
                    "masked the key in a connection string",
                )


@on_write(Phase.DERIVE, _PROVISIONING_SERVICE)
def name_linked_hubs(call: Call, write: Write) -> None:
    for hub in write.resource.read_list("properties.iotHubs", dict):
        if host := re.search(r"HostName=([^;]+)", documents.read(hub, "connectionString", str) or ""):
            documents.put(hub, "name", host[1])


def _holders(resource: Resource) -> Iterator[Document]:
    yield from resource.read_list("properties.iotHubs", dict)
    yield resource.read("properties.storageEndpoints.$default", dict) or {}
    for kind in _ENDPOINT_KINDS:
        yield from resource.read_list(f"properties.routing.endpoints.{kind}", dict)
