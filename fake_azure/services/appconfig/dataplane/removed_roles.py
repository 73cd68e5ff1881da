"""A store goes on honouring a role for a while after its assignment is deleted."""

from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, on_delete
from fake_azure.core.ids import TENANT
from fake_azure.core.resource import Resource
from fake_azure.services.appconfig.behaviour import STORE
from fake_azure.services.authorization.permissions import grants, permissions_in
from fake_azure.services.authorization.roles import ASSIGNMENT, role_of
from fake_azure.services.authorization.scopes import scopes_over
from fake_azure.services.signin.directory import with_groups

_REMOVED = "removed roles"
_DELAY = 15 * 60


@on_delete(Phase.EFFECTS, ASSIGNMENT)
def remember_role(call: Call, assignment: Resource) -> None:
    removed = {
        "principal": assignment.read("properties.principalId", str),
        "role": role_of(assignment),
        "until": call.now.timestamp() + _DELAY,
    }
    for store in call.store.scan(TENANT, STORE):
        if assignment.id.parent in scopes_over(call, store.id):
            store.private[_REMOVED] = [*_lingering(call, store), removed]
            call.store.put(store)


def still_may(call: Call, object_id: str, data_action: str, store: Resource) -> bool:
    holders = with_groups(call, object_id)
    roles = (removed["role"] for removed in _lingering(call, store) if removed["principal"] in holders)
    lingers = call.enforces("appconfig.removed-role-lingers") and grants(
        permissions_in(call, roles), data_action, data=True
    )
    if lingers:
        call.note("appconfig.removed-role-lingers", store.id, "honoured a role whose assignment is deleted")
    return lingers


def _lingering(call: Call, store: Resource) -> list[Document]:
    return [removed for removed in store.private.get(_REMOVED, ()) if call.now.timestamp() < removed["until"]]
