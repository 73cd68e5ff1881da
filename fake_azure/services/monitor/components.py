"""An Application Insights component's API keys and saved queries, which are not resources."""

from fake_azure.arm.reading import CHILD_NOT_FOUND
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource

_COMPONENT = "Microsoft.Insights/components"
_KEYS = "apikeys"


@action(_COMPONENT, "GET", "apiKeys")
def list_keys(call: Call, component: Resource) -> Response:
    return json_response({"value": list(_shelf(component, _KEYS).values())})


@action(_COMPONENT, "POST", "apiKeys")
def create_key(call: Call, component: Resource) -> Response:
    """Only this answer shows the key."""
    call.carries_secrets = True
    key_id = _new_id(call, component)
    key = _shelf(component, _KEYS)[key_id] = {
        "id": f"{component.id}/apikeys/{key_id}",
        "name": documents.read(call.body, "name", str),
        "linkedReadProperties": documents.read_list(call.body, "linkedReadProperties", str),
        "linkedWriteProperties": documents.read_list(call.body, "linkedWriteProperties", str),
    }
    call.store.put(component)
    return json_response(key | {"apiKey": call.seeds.text(40, component.id, key_id).lower()})


@action(_COMPONENT, "GET DELETE", "apiKeys/{key_id}")
def serve_key(call: Call, component: Resource, key_id: str) -> Response:
    return _get_or_delete(call, component, _KEYS, key_id)


@action(_COMPONENT, "GET", "{owner...}analyticsItems")
def list_items(call: Call, component: Resource, owner: str) -> Response:
    return json_response(list(_shelf(component, _item_shelf(call, owner)).values()))


@action(_COMPONENT, "GET PUT DELETE", "{owner...}analyticsItems/item")
def serve_item(call: Call, component: Resource, owner: str) -> Response:
    shelf = _item_shelf(call, owner)
    if call.request.method != "PUT":
        return _get_or_delete(call, component, shelf, call.request.query.get("id", ""))
    item_id = (documents.read(call.body, "Id", str) or _new_id(call, component)).lower()
    items, now = _shelf(component, shelf), call.now.isoformat()
    created = items.get(item_id, {}).get("TimeCreated", now)
    items[item_id] = call.body | {
        "Id": item_id,
        "Version": "1.0",
        "TimeCreated": created,
        "TimeModified": now,
    }
    call.store.put(component)
    return json_response(items[item_id])


def _item_shelf(call: Call, owner: str) -> str:
    """Shared items are at `analyticsItems`, and a user's own at `myanalyticsItems`."""
    if owner.lower() not in ("", "my"):
        raise call.not_modelled()
    return f"{owner.lower()}analyticsitems"


def _shelf(component: Resource, name: str) -> dict[str, Document]:
    shelf: dict[str, Document] = component.private.setdefault(name, {})
    return shelf


def _new_id(call: Call, component: Resource) -> str:
    component.private["ids"] = component.private.get("ids", 0) + 1
    return call.seeds.guid(component.id, "item", component.private["ids"])


def _get_or_delete(call: Call, component: Resource, shelf: str, item_id: str) -> Response:
    item = _shelf(component, shelf).pop(item_id.lower(), None)
    if item is None:
        raise CHILD_NOT_FOUND(id=call.request.path)
    if call.request.method == "DELETE":
        call.store.put(component)
    return json_response(item)
