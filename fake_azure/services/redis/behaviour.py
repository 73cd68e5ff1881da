"""Active geo-replication: every database of a group lists all its members."""

from fake_azure.arm.subpaths import accepted
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import action
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource

_DATABASE = "Microsoft.Cache/redisEnterprise/databases"
_LINKED = "properties.geoReplication.linkedDatabases"


@action(_DATABASE, "POST", "forceLinkToReplicationGroup")
def link(call: Call, database: Resource) -> Response:
    listed = documents.read_list(call.body, "geoReplication.linkedDatabases", dict)
    _form_group(call, [documents.read(one, "id", str) or "" for one in listed])
    return accepted(call, database)


@action(_DATABASE, "POST", "forceUnlink")
def unlink(call: Call, database: Resource) -> Response:
    leaving = documents.read_list(call.body, "ids", str)
    members = [documents.read(one, "id", str) or "" for one in database.read_list(_LINKED, dict)]
    _form_group(call, [member for member in members if member.lower() not in map(str.lower, leaving)])
    for member in leaving:
        _form_group(call, [member])
    return accepted(call, database)


def _form_group(call: Call, members: list[str]) -> None:
    for member_id in filter(None, map(ResourceId.parse, members)):
        if member_id.is_a(_DATABASE) and (database := call.store.get(member_id)):
            database.put(_LINKED, [{"id": member, "state": "Linked"} for member in members])
            call.store.put(database)
