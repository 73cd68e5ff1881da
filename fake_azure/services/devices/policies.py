"""Shared access policies, which are written in their owner's body and read only through `listkeys`."""

from fake_azure.arm.reading import CHILD_NOT_FOUND
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.hooks import Phase, Write, action, on_write
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.devices.common import HUB, PROVISIONING_SERVICE

_PATH = "properties.authorizationPolicies"
_BUILT_IN = {
    HUB: {
        "iothubowner": "RegistryWrite, ServiceConnect, DeviceConnect",
        "service": "ServiceConnect",
        "device": "DeviceConnect",
        "registryRead": "RegistryRead",
        "registryReadWrite": "RegistryWrite",
    },
    PROVISIONING_SERVICE: {"provisioningserviceowner": "ServiceConfig, DeviceConnect, EnrollmentWrite"},
}


@on_write(Phase.DEFAULT, HUB, PROVISIONING_SERVICE)
def complete_policies(call: Call, write: Write) -> None:
    """A request that lists no policies leaves them as they are."""
    owner = write.resource
    policies = owner.read_list(_PATH, dict)
    if not policies and write.previous is None:
        policies = [{"keyName": name, "rights": rights} for name, rights in _BUILT_IN[owner.id.type].items()]
    owner.put(_PATH, [_with_keys(call, owner, policy) for policy in policies] or None)


@action(f"{HUB} {PROVISIONING_SERVICE}", "POST", "listkeys")
def list_policies(call: Call, owner: Resource) -> Response:
    return json_response({"value": _policies(owner)})


@action(HUB, "POST", "IotHubKeys/{name}/listkeys")
def hub_policy(call: Call, hub: Resource, name: str) -> Response:
    return _named_policy(hub, "IotHubKeys", name)


@action(PROVISIONING_SERVICE, "POST", "keys/{name}/listkeys")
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
