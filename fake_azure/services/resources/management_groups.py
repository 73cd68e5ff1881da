"""Management groups: the tree above subscriptions, down which policy and access are inherited."""

from fake_azure.arm.paging import page
from fake_azure.arm.reading import require, root_management_group
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, on_read, on_write, route
from fake_azure.core.ids import MANAGEMENT_GROUP, TENANT
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource

_MEMBERSHIP = f"{MANAGEMENT_GROUP}/subscriptions"
_PARENT = "properties.details.parent.id"


@on_write(Phase.DEFAULT, MANAGEMENT_GROUP)
def place_group(call: Call, write: Write) -> None:
    group, root = write.resource, root_management_group(call)
    group.put("properties.tenantId", root.name)
    group.put("properties.displayName", group.read("properties.displayName", str) or group.name)
    if group.id != root and not group.read(_PARENT, str):
        group.put(_PARENT, (write.previous and write.previous.read(_PARENT, str)) or root.text)


@on_write(Phase.DERIVE, _MEMBERSHIP)
def move_subscription(call: Call, write: Write) -> None:
    """A subscription is in one group at a time."""
    for earlier in call.store.named(_MEMBERSHIP, write.resource.name):
        call.store.delete(earlier.id)
    write.resource.put("properties.parent.id", write.resource.id.parent.text)


@route("GET", f"/providers/{MANAGEMENT_GROUP}")
def list_groups(call: Call) -> Response:
    """The root is there without ever having been written."""
    groups = (require(call, root_management_group(call)), *call.store.children(TENANT, MANAGEMENT_GROUP))
    by_key = {group.id.key: group for group in groups}
    return page(call, (by_key[key] for key in sorted(by_key)))


@on_read(MANAGEMENT_GROUP)
def show_children(call: Call, group: Resource, document: Document) -> None:
    if call.request.query.get("$expand", "").lower() != "children":
        return
    groups = [
        {"id": one.id.text, "type": MANAGEMENT_GROUP, "name": one.name}
        for one in call.store.children(TENANT, MANAGEMENT_GROUP)
        if (one.read(_PARENT, str) or "").lower() == group.id.key
    ]
    subscriptions = [
        {"id": f"/subscriptions/{one.name}", "type": "/subscriptions", "name": one.name}
        for one in call.store.children(group.id, _MEMBERSHIP)
    ]
    documents.put(document, "properties.children", groups + subscriptions)
