"""A store's access keys. Each derives from the seed, so none is stored."""

from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.appconfig.common import STORE

_KEY_NAMES = ("Primary", "Secondary", "Primary Read Only", "Secondary Read Only")


@action(STORE, "POST", "listKeys")
def list_keys(call: Call, store: Resource) -> Response:
    call.carries_secrets = True
    return json_response({"value": keys_of(call, store)})


def keys_of(call: Call, store: Resource) -> list[Document]:
    if store.read("properties.disableLocalAuth", bool):
        return []
    keys = []
    for name in _KEY_NAMES:
        key_id, secret = call.seeds.text(8, store.id, name, "id"), call.seeds.key(32, store.id, name)
        connection = f"Endpoint={store.read('properties.endpoint', str)};Id={key_id};Secret={secret}"
        key = {"id": key_id, "name": name, "value": secret, "connectionString": connection}
        keys.append({**key, "lastModified": call.seeds.timestamp(store.id), "readOnly": "Read" in name})
    return keys
