"""Soft-deleted stores, which keep their name and contents until they are recovered, purged or expire."""

from datetime import datetime, timedelta

from fake_azure.catalog.regions import normalise
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Phase, on_delete, route
from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.appconfig.common import RETENTION, STORE, key_values_of

_TABLE = "deleted configuration stores"
_PROVIDER = "/subscriptions/{subscription}/providers/Microsoft.AppConfiguration"
_ONE = _PROVIDER + "/locations/{location}/deletedConfigurationStores/{name}"
_NOT_FOUND = ErrorForm(404, "ResourceNotFound", "The specified resource does not exist.")

PROTECTED = Rule(
    name="appconfig.protected-store-not-purged",
    says="A deleted store with purge protection cannot be purged.",
    error=ErrorForm(409, "Conflict", "The configuration store has purge protection enabled."),
    confidence=Confidence.UNVERIFIED,
    caveat="The status, the code and the message are guesses.",
)


def find(call: Call, name: str) -> Document | None:
    deleted: Document | None = call.store.table(_TABLE).get(name.lower())
    if deleted and datetime.fromisoformat(deleted["scheduledPurgeDate"]) <= call.now:
        purge(call, id_of(deleted))
        return None
    return deleted


def purge(call: Call, store: ResourceId) -> None:
    call.store.table(_TABLE).delete(store.name.lower())
    key_values_of(call, store).clear()


def recover(call: Call, store: ResourceId) -> None:
    deleted = find(call, store.name)
    if deleted is None or id_of(deleted) != store:
        raise _NOT_FOUND()
    call.store.table(_TABLE).delete(store.name.lower())


def id_of(deleted: Document) -> ResourceId:
    return split_path(deleted["configurationStoreId"])[0]


@on_delete(Phase.EFFECTS, STORE)
def keep_store(call: Call, store: Resource) -> None:
    if not (days := store.read(RETENTION, int)):
        purge(call, store.id)
        return
    deleted = {
        "configurationStoreId": store.id.text,
        "location": normalise(store.body["location"]),
        "deletionDate": call.now.isoformat(timespec="seconds"),
        "scheduledPurgeDate": (call.now + timedelta(days=days)).isoformat(timespec="seconds"),
        "purgeProtectionEnabled": bool(store.read("properties.enablePurgeProtection", bool)),
        "tags": store.body.get("tags", {}),
    }
    call.store.table(_TABLE).put(store.name.lower(), deleted)


@route("GET", _ONE)
def get_deleted(call: Call, subscription: str, location: str, name: str) -> Response:
    kind = "Microsoft.AppConfiguration/deletedConfigurationStores"
    deleted = _require(call, location, name)
    return json_response({"id": call.request.path, "name": name, "type": kind, "properties": deleted})


@route("POST", _ONE + "/purge")
def purge_deleted(call: Call, subscription: str, location: str, name: str) -> Response:
    deleted = _require(call, location, name)
    if deleted["purgeProtectionEnabled"]:
        call.refuse(PROTECTED)
    purge(call, id_of(deleted))
    return Response(200)


def _require(call: Call, location: str, name: str) -> Document:
    deleted = find(call, name)
    place = split_path(call.request.path)[0].subscription, normalise(location)
    if deleted is None or (id_of(deleted).subscription, deleted["location"]) != place:
        raise _NOT_FOUND()
    return deleted
