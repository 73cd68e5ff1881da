"""Managed identities: the ids that Azure gives to an `identity` block, on a resource of any type."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import ANY, Write, before_write

USER_IDENTITY = "Microsoft.ManagedIdentity/userAssignedIdentities"


@before_write(USER_IDENTITY)
def create_principal(call: Call, write: Write) -> None:
    ids = {"tenantId": call.settings.identity.tenant_id, **_principal_of(call, write.resource.id.text)}
    for name, value in ids.items():
        write.resource.put(f"properties.{name}", value)


@before_write(ANY)
def assign_identities(call: Call, write: Write) -> None:
    resource = write.resource
    identity = resource.read("identity", dict) or {}
    kinds = (resource.read("identity.type", str) or "").lower()
    if kinds == "none":
        resource.pop("identity")
    if "assigned" not in kinds:
        return
    user_assigned = resource.read("identity.userAssignedIdentities", dict)
    for name in ("principalId", "tenantId", "userAssignedIdentities"):
        documents.pop(identity, name)
    if "systemassigned" in kinds:
        identity["principalId"] = call.seeds.guid(resource.id, "system-assigned principal")
        identity["tenantId"] = call.settings.identity.tenant_id
    if "userassigned" in kinds and user_assigned:
        identity["userAssignedIdentities"] = {name: _principal_of(call, name) for name in user_assigned}


def _principal_of(call: Call, identity_id: str) -> Document:
    return {name: call.seeds.guid(identity_id, name) for name in ("principalId", "clientId")}
