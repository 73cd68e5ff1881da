"""What a principal may do, worked out from its role assignments."""

from fnmatch import fnmatchcase

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.ids import TENANT, ResourceId
from fake_azure.services.authorization.roles import find_role

ASSIGNMENT = "Microsoft.Authorization/roleAssignments"


def may(call: Call, object_id: str, action: str, scope: ResourceId, *, data: bool = False) -> bool:
    """Whether some role of the principal grants the action at the scope. `data` marks a data action."""
    if not data:
        return True
    for holder in (*scope.lineage(), TENANT):
        for assignment in call.store.children(holder, ASSIGNMENT):
            guid = (assignment.read("properties.roleDefinitionId", str) or "").rpartition("/")[2]
            role = find_role(call, guid)
            if role and assignment.read("properties.principalId", str) == object_id:
                if any(
                    _matches(one, "dataActions", action)
                    for one in role.read_list("properties.permissions", dict)
                ):
                    return True
    return False


def _matches(permission: Document, name: str, action: str) -> bool:
    return any(fnmatchcase(action.lower(), one.lower()) for one in documents.read_list(permission, name, str))
