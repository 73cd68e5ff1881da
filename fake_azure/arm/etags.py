"""Etags. A resource and its children share one, which changes whenever any of them is written."""

from fake_azure.core.call import Call
from fake_azure.core.ids import ResourceId

_REVISIONS = "revisions"


def revision_of(call: Call, resource_id: ResourceId) -> int:
    return int(call.store.table(_REVISIONS).get(resource_id.top.key) or 0)


def etag_of(call: Call, resource_id: ResourceId) -> str:
    return f'W/"{call.seeds.guid(resource_id.top, "etag", revision_of(call, resource_id))}"'


def touch(call: Call, resource_id: ResourceId) -> None:
    """Note that the resource was written or deleted."""
    revisions, top = call.store.table(_REVISIONS), resource_id.top
    if call.store.exists(top):
        revisions.put(top.key, revision_of(call, top) + 1)
    else:
        revisions.delete(top.key)
