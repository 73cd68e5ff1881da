"""Items as the data plane shows them."""

from fake_azure.core.documents import Document
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.keyvault.behaviour import (
    KEYS,
    LONGEST_RETENTION,
    SECRETS,
    is_purge_protected,
    retention_days,
)
from fake_azure.services.keyvault.dataplane.items import Collection, Item

_PUBLIC_MEMBERS = ("kty", "key_ops", "n", "e", "crv", "x", "y")


def summary(collection: Collection, item: Item, version: Document, url: str) -> Document:
    """An entry of a list."""
    shown: Document = {name: version[name] for name in ("contentType", "x5t", "tags") if name in version}
    if item.is_managed:
        shown["managed"] = True
    attributes = version["attributes"] | _recovery(collection.vault)
    return {"kid" if item.kind == KEYS else "id": url, **shown, "attributes": attributes}


def bundle(collection: Collection, item: Item, version: Document) -> Document:
    """One version in full, less a secret's value and a key's private half."""
    shown = summary(collection, item, version, item.url(version["id"]))
    if item.kind == KEYS:
        public = {name: value for name, value in version["key"].items() if name in _PUBLIC_MEMBERS}
        shown["key"] = {"kid": shown.pop("kid"), **public}
    elif item.kind == SECRETS:
        if item.is_managed:
            shown["kid"] = item.url(version["id"], kind=KEYS)
    else:
        shown["policy"] = certificate_policy(item)
        if "cer" in version:
            shown["cer"] = version["cer"]
            shown["kid"] = item.url(version["id"], kind=KEYS)
            shown["sid"] = item.url(version["id"], kind=SECRETS)
        if "pending" in item.state:
            shown["pending"] = {"id": item.url("pending")}
    return shown


def answer(collection: Collection, item: Item) -> Response:
    return json_response(bundle(collection, item, item.latest))


def certificate_policy(item: Item) -> Document:
    return {"id": item.url("policy"), **item.state["policy"]}


def deletion(item: Item) -> Document:
    dates = {name: item.state[name] for name in ("deletedDate", "scheduledPurgeDate")}
    return {"recoveryId": item.url(kind=f"deleted{item.kind}"), **dates}


def _recovery(vault: Resource) -> Document:
    days = retention_days(vault)
    level = "Recoverable" if days == LONGEST_RETENTION else "CustomizedRecoverable"
    return {
        "recoveryLevel": level + ("" if is_purge_protected(vault) else "+Purgeable"),
        "recoverableDays": days,
    }
