"""The tags of any scope, read and changed without touching the rest of it."""

from fake_azure.arm.reading import require
from fake_azure.arm.tags import settle_tags
from fake_azure.arm.writing import amend
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.hooks import route
from fake_azure.core.ids import SUBSCRIPTION, ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource

TAGS = "Microsoft.Resources/tags"
_TAGS = f"/providers/{TAGS}/default"
_SUBSCRIPTION_TAGS = "subscription tags"


@route("GET PUT PATCH DELETE", "{scope...}" + _TAGS)
def tags_at_scope(call: Call, scope: str) -> Response:
    scope_id = ResourceId.parse(scope)
    if scope_id is None:
        raise call.not_modelled()
    resource = require(call, scope_id)
    tags = tags_of(call, resource)
    if call.request.method != "GET":
        tags = _save(call, resource, tags_after(call, resource))
    if call.request.method == "DELETE":
        return Response(200)
    identity = {"id": f"{resource.id}{_TAGS}", "name": "default", "type": TAGS}
    return json_response({**identity, "properties": {"tags": tags}})


def tags_after(call: Call, resource: Resource) -> Document:
    """The tags that this request to the tags API asks for."""
    tags = tags_of(call, resource)
    sent = documents.read(call.body, "properties.tags", dict) or {}
    operation = documents.read(call.body, "operation", str) if call.request.method == "PATCH" else "Replace"
    named = {name.lower() for name in sent}
    others = {name: value for name, value in tags.items() if name.lower() not in named}
    outcomes = {"replace": sent, "merge": others | sent, "delete": others}
    if (operation or "").lower() not in outcomes:
        raise Malformed("Expected Merge, Replace or Delete. Path 'operation'.")
    return outcomes[(operation or "").lower()]


def tags_of(call: Call, resource: Resource) -> Document:
    if resource.id.is_a(SUBSCRIPTION):
        return call.store.table(_SUBSCRIPTION_TAGS).get(resource.id.key) or {}
    return resource.read("tags", dict) or {}


def _save(call: Call, resource: Resource, tags: Document) -> Document:
    if not resource.id.is_a(SUBSCRIPTION):
        return tags_of(call, amend(call, resource, {"tags": tags}))
    settle_tags(call, Resource(resource.id, {"tags": tags}))
    call.store.table(_SUBSCRIPTION_TAGS).put(resource.id.key, tags)
    return tags
