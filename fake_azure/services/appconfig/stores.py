"""Stores, and the deleted ones, which keep their name and contents until they are purged or expire."""

from datetime import datetime, timedelta

from fake_azure.catalog.regions import normalise
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Write, after_delete, before_write, route
from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.core.store import Table

STORE = "Microsoft.AppConfiguration/configurationStores"
_DELETED = "deleted configuration stores"
_RETENTION = "properties.softDeleteRetentionInDays"
_WITHOUT_SOFT_DELETE = ("free", "developer")
_LONGEST_RETENTION = 7
_PROVIDER = "/subscriptions/{subscription}/providers/Microsoft.AppConfiguration"
_ONE = _PROVIDER + "/locations/{location}/deletedConfigurationStores/{name}"
_NOT_FOUND = ErrorForm(404, "ResourceNotFound", "The specified resource does not exist.")

NAME_IS_FREE = Rule(
    name="appconfig.name-is-free",
    says="A store's name is unique in Azure, and a soft-deleted store keeps it until it is purged.",
    error=ErrorForm(409, "NameUnavailable", "The specified name is already in use."),
    confidence=Confidence.UNVERIFIED,
)
PROTECTED = Rule(
    name="appconfig.protected-store-not-purged",
    says="A deleted store with purge protection cannot be purged.",
    error=ErrorForm(409, "Conflict", "The configuration store has purge protection enabled."),
    confidence=Confidence.UNVERIFIED,
    caveat="The status, the code and the message are guesses.",
)


def key_values_of(call: Call, store: ResourceId) -> Table:
    return call.store.table(f"key-values of {store.key}")


@before_write(STORE)
def settle_store(call: Call, write: Write) -> None:
    store = write.resource
    days = min(max(store.read(_RETENTION, int) or _LONGEST_RETENTION, 1), _LONGEST_RETENTION)
    store.put(_RETENTION, 0 if (store.read("sku.name", str) or "").lower() in _WITHOUT_SOFT_DELETE else days)
    if not store.read("properties.encryption.keyVaultProperties.keyIdentifier", str):
        store.put("properties.encryption", {"keyVaultProperties": None})
    is_recovery = (store.read("properties.createMode", str) or "").lower() == "recover"
    store.pop("properties.createMode")
    if write.previous:
        return
    deleted = _find_deleted(call, store.name)
    if is_recovery:
        if deleted is None or _id_of(deleted) != store.id:
            raise _NOT_FOUND()
        call.store.table(_DELETED).delete(store.name.lower())
    elif deleted or call.store.named(STORE, store.name):
        call.refuse(NAME_IS_FREE)
        if deleted:
            _purge(call, _id_of(deleted))


@after_delete(STORE)
def keep_store(call: Call, store: Resource) -> None:
    if not (days := store.read(_RETENTION, int)):
        _purge(call, store.id)
        return
    deleted = {
        "configurationStoreId": store.id.text,
        "location": normalise(store.body["location"]),
        "deletionDate": call.now.isoformat(timespec="seconds"),
        "scheduledPurgeDate": (call.now + timedelta(days=days)).isoformat(timespec="seconds"),
        "purgeProtectionEnabled": bool(store.read("properties.enablePurgeProtection", bool)),
        "tags": store.body.get("tags", {}),
    }
    call.store.table(_DELETED).put(store.name.lower(), deleted)


@route("GET", _ONE)
def get_deleted(call: Call, subscription: str, location: str, name: str) -> Response:
    kind = "Microsoft.AppConfiguration/deletedConfigurationStores"
    deleted = _require_deleted(call, location, name)
    return json_response({"id": call.request.path, "name": name, "type": kind, "properties": deleted})


@route("POST", _ONE + "/purge")
def purge_deleted(call: Call, subscription: str, location: str, name: str) -> Response:
    deleted = _require_deleted(call, location, name)
    if deleted["purgeProtectionEnabled"]:
        call.refuse(PROTECTED)
    _purge(call, _id_of(deleted))
    return Response(200)


def _id_of(deleted: Document) -> ResourceId:
    return split_path(deleted["configurationStoreId"])[0]


def _find_deleted(call: Call, name: str) -> Document | None:
    deleted: Document | None = call.store.table(_DELETED).get(name.lower())
    if deleted and datetime.fromisoformat(deleted["scheduledPurgeDate"]) <= call.now:
        _purge(call, _id_of(deleted))
        return None
    return deleted


def _require_deleted(call: Call, location: str, name: str) -> Document:
    deleted, place = (
        _find_deleted(call, name),
        (split_path(call.request.path)[0].subscription, normalise(location)),
    )
    if deleted is None or (_id_of(deleted).subscription, deleted["location"]) != place:
        raise _NOT_FOUND()
    return deleted


def _purge(call: Call, store: ResourceId) -> None:
    call.store.table(_DELETED).delete(store.name.lower())
    key_values_of(call, store).clear()
