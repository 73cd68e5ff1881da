"""Deleted managed HSMs, which wait to be purged. Their recovery and expiry are not modelled."""

from fake_azure.arm import operations
from fake_azure.arm.subpaths import COMMAND
from fake_azure.catalog.regions import normalise
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, on_delete, route
from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.keyvault.deleted_vaults import NOT_FOUND, PROTECTED, PROVIDER

_TABLE = "deleted managed HSMs"
_ONE = PROVIDER + "/locations/{location}/deletedManagedHSMs/{name}"


@on_delete(Phase.EFFECTS, "Microsoft.KeyVault/managedHSMs")
def keep_hsm(call: Call, hsm: Resource) -> None:
    location = normalise(hsm.read("location", str) or "")
    deleted = {
        "mhsmId": hsm.id.text,
        "location": location,
        "deletionDate": call.now.isoformat(timespec="seconds"),
        "purgeProtectionEnabled": documents.find(hsm.body, "properties.enablePurgeProtection") is True,
    }
    call.store.table(_TABLE).put(_key(hsm.id, location, hsm.name), deleted)


@route("GET", _ONE)
def get_deleted(call: Call, subscription: str, location: str, name: str) -> Response:
    return json_response(
        {"id": call.request.path, "name": name, "properties": _require(call, location, name)}
    )


@route("POST", _ONE + "/purge")
def purge(call: Call, subscription: str, location: str, name: str) -> Response:
    deleted = _require(call, location, name)
    if deleted["purgeProtectionEnabled"]:
        call.refuse(PROTECTED)
    call.store.table(_TABLE).delete(_key(split_path(call.request.path)[0], location, name))
    operation = operations.begin(call, COMMAND, split_path(deleted["mhsmId"])[0])
    return Response(202, operations.polling_headers(call, operation, "location"))


def _key(scope: ResourceId, location: str, name: str) -> str:
    return f"{scope.subscription}/{normalise(location)}/{name}".lower()


def _require(call: Call, location: str, name: str) -> Document:
    deleted: Document | None = call.store.table(_TABLE).get(
        _key(split_path(call.request.path)[0], location, name)
    )
    if deleted is None:
        raise NOT_FOUND()
    return deleted
