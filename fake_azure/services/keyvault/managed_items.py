"""Secrets and keys written through Resource Manager, as templates do. No data permission is needed."""

from fake_azure.arm.reading import require, show
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action, on_read
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.keyvault.behaviour import KEYS, SECRETS, VAULT
from fake_azure.services.keyvault.dataplane.items import Collection, Item
from fake_azure.services.keyvault.dataplane.keys import create_key
from fake_azure.services.keyvault.dataplane.secrets import set_secret


@action(VAULT, "PUT", "secrets/{name}")
def put_secret(call: Call, vault: Resource, name: str) -> Response:
    item = set_secret(Collection(call, vault, SECRETS), name, _flattened(call.body))
    return json_response(show(call, require(call, item.resource.id)))


@action(VAULT, "PUT", "keys/{name}")
def put_key(call: Call, vault: Resource, name: str) -> Response:
    """Makes the first version, and leaves an existing key as it is."""
    collection, sent = Collection(call, vault, KEYS), _flattened(call.body)
    for ours, theirs in (("key_size", "keySize"), ("key_ops", "keyOps"), ("crv", "curveName")):
        sent[ours] = documents.find(sent, theirs)
    item = collection.find(name) or create_key(collection, name, sent)
    return json_response(show(call, require(call, item.resource.id)))


@on_read(f"{VAULT}/{SECRETS}", f"{VAULT}/{KEYS}")
def show_item(call: Call, resource: Resource, document: Document) -> None:
    item = Item(resource)
    version = item.latest
    properties = {
        "attributes": version["attributes"],
        f"{item.noun}Uri": item.url(),
        f"{item.noun}UriWithVersion": item.url(version["id"]),
    }
    if "contentType" in version:
        properties["contentType"] = version["contentType"]
    if key := version.get("key"):
        properties |= {"kty": key["kty"], "keyOps": key["key_ops"]}
    document |= {"tags": version.get("tags", {}), "properties": properties}


def _flattened(body: Document) -> Document:
    return {**(documents.read(body, "properties", dict) or {}), "tags": documents.find(body, "tags")}
