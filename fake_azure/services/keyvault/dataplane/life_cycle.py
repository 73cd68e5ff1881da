"""What secrets, keys and certificates share: reading, lists, updates, soft deletion, recovery and purging."""

from collections.abc import Iterator

from fake_azure.core import documents
from fake_azure.core.messages import Response, json_response
from fake_azure.services.keyvault.behaviour import (
    CERTIFICATES,
    DAY,
    KEYS,
    SECRETS,
    is_purge_protected,
    now,
    retention_days,
)
from fake_azure.services.keyvault.dataplane import views
from fake_azure.services.keyvault.dataplane.certificate_policies import revise_policy
from fake_azure.services.keyvault.dataplane.errors import label
from fake_azure.services.keyvault.dataplane.items import Collection, Item, not_found
from fake_azure.services.keyvault.dataplane.serving import page, serves


@serves("GET", "/{kind}", "list")
def list_items(collection: Collection) -> Response:
    entries = {
        item.resource.id.key: views.summary(collection, item, item.latest, item.url())
        for item in collection.all()
    }
    return page(collection.call, entries)


@serves("GET", "/{kind}/{name}/versions", "list")
def list_versions(collection: Collection, name: str) -> Response:
    item = collection.find(name)
    if item is None:
        return page(collection.call, {})
    entries = {one["id"]: views.summary(collection, item, one, item.url(one["id"])) for one in item.versions}
    return page(collection.call, entries)


@serves("GET", "/{kind}/{name}{version...}", "get")
def get_item(collection: Collection, name: str, version: str) -> Response:
    item = collection.require(name)
    found = item.version(version.lstrip("/"))
    shown = views.bundle(collection, item, found)
    if collection.kind == SECRETS:
        if not found["attributes"]["enabled"]:
            collection.call.refuse("keyvault.disabled-secret-not-read")
        shown["value"] = found["value"]
    return json_response(shown)


@serves("PATCH", "/{kind}/{name}{version...}", "update")
def update_item(collection: Collection, name: str, version: str) -> Response:
    if version.lower() == "/pending":
        raise collection.call.not_modelled()
    item, sent = collection.require(name), collection.call.body
    collection.check_is_free_standing(item)
    found = item.version(version.lstrip("/"))
    collection.revise(found, sent)
    if collection.kind == SECRETS and (content_type := documents.read(sent, "contentType", str)) is not None:
        found["contentType"] = content_type
    if collection.kind == KEYS and documents.read(sent, "key_ops", list) is not None:
        found["key"]["key_ops"] = documents.read_list(sent, "key_ops", str)
    if collection.kind == CERTIFICATES:
        revise_policy(item, documents.read(sent, "policy", dict) or {})
    collection.save(item)
    return json_response(views.bundle(collection, item, found))


@serves("DELETE", "/{kind}/{name}", "delete")
def delete_item(collection: Collection, name: str) -> Response:
    item, moment = collection.require(name), now(collection.call)
    collection.check_is_free_standing(item)
    dates = {"deletedDate": moment, "scheduledPurgeDate": moment + retention_days(collection.vault) * DAY}
    for place, part in _with_parts(collection, item, deleted=False):
        part.state.update(dates)
        place.keep_deleted(part)
        collection.call.store.delete(part.resource.id)
    return _answer_deleted(collection, item)


@serves("GET", "/deleted{kind}", "list")
def list_deleted(collection: Collection) -> Response:
    entries = {
        item.resource.id.key: views.summary(collection, item, item.latest, item.url()) | views.deletion(item)
        for item in collection.all_deleted()
    }
    return page(collection.call, entries)


@serves("GET", "/deleted{kind}/{name}", "get")
def get_deleted(collection: Collection, name: str) -> Response:
    return _answer_deleted(collection, _require_deleted(collection, name))


@serves("POST", "/deleted{kind}/{name}/recover", "recover")
def recover_item(collection: Collection, name: str) -> Response:
    item = _require_deleted(collection, name)
    collection.check_is_free_standing(item)
    for place, part in _with_parts(collection, item, deleted=True):
        place.forget(part)
        place.save(part)
    return views.answer(collection, item)


@serves("DELETE", "/deleted{kind}/{name}", "purge")
def purge_item(collection: Collection, name: str) -> Response:
    item = _require_deleted(collection, name)
    collection.check_is_free_standing(item)
    if is_purge_protected(collection.vault):
        collection.call.refuse("keyvault.protected-item-not-purged", vault=label(collection.vault))
    for place, part in _with_parts(collection, item, deleted=True):
        place.forget(part)
    return Response(204)


def _with_parts(collection: Collection, item: Item, *, deleted: bool) -> Iterator[tuple[Collection, Item]]:
    """The item and, if it is a certificate, the secret and key that share its fate."""
    yield collection, item
    for place in map(collection.of, (SECRETS, KEYS) if collection.kind == CERTIFICATES else ()):
        part = (place.find_deleted if deleted else place.find)(item.resource.name)
        if part and part.is_managed:
            yield place, part


def _require_deleted(collection: Collection, name: str) -> Item:
    item = collection.find_deleted(name)
    if item is None:
        raise not_found(collection.noun, name)
    return item


def _answer_deleted(collection: Collection, item: Item) -> Response:
    return json_response(views.bundle(collection, item, item.latest) | views.deletion(item))
