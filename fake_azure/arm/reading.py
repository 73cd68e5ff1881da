"""Finds resources and shows them as a GET does."""

from fake_azure.arm.completion import complete, conceal
from fake_azure.arm.etags import etag_of
from fake_azure.catalog.lookup import child_entries, entry_for
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm, GatewayError, Refusal
from fake_azure.core.hooks import Event
from fake_azure.core.ids import GROUP, MANAGEMENT_GROUP, SUBSCRIPTION, TENANT, ResourceId
from fake_azure.core.resource import Resource

_GROUP_NOT_FOUND = GatewayError(404, "ResourceGroupNotFound", "Resource group '{name}' could not be found.")
_RESOURCE_NOT_FOUND = GatewayError(
    404,
    "ResourceNotFound",
    "The Resource '{resource}' under resource group '{group}' was not found. For more details please go to "
    "https://aka.ms/ARMResourceNotFoundFix",
)
_PARENT_NOT_FOUND = GatewayError(
    404,
    "ParentResourceNotFound",
    "Failed to perform '{verb}' on resource(s) of type '{type}', because the parent resource '{parent}' "
    "could not be found.",
)
CHILD_NOT_FOUND = ErrorForm(404, "NotFound", "Resource {id} not found.")


def find(call: Call, resource_id: ResourceId) -> Resource | None:
    """The stored resource, or the implicit one that exists without ever having been written."""
    if resource_id == TENANT or resource_id.is_a(SUBSCRIPTION):
        return Resource(resource_id)
    if resource_id.type.lower() == f"{resource_id.namespace.lower()}/locations":
        return Resource(resource_id)  # A provider's region holds such things as its soft-deleted resources.
    return call.store.get(resource_id) or _implicit(call, resource_id)


def root_management_group(call: Call) -> ResourceId:
    tenant_id = call.caller.tenant_id if call.caller else call.settings.identity.tenant_id
    return TENANT.below(MANAGEMENT_GROUP, tenant_id)


def require(call: Call, resource_id: ResourceId) -> Resource:
    resource = find(call, resource_id)
    if resource is None:
        raise not_found(call, resource_id)
    return resource


def not_found(call: Call, resource_id: ResourceId) -> Refusal:
    """The gateway reports what it tracks, and leaves other children to their provider."""
    if resource_id.is_a(GROUP):
        return _GROUP_NOT_FOUND(name=resource_id.name)
    is_tracked = not resource_id.is_child or entry_for(resource_id.type).is_tracked
    if find(call, resource_id.parent) is None:
        if not (resource_id.is_child and is_tracked):
            return not_found(call, resource_id.parent)
        verb = {"GET": "read", "POST": "action"}.get(call.request.method, "write")
        return _PARENT_NOT_FOUND(
            verb=verb, type=resource_id.type.partition("/")[2], parent=resource_id.parent
        )
    if is_tracked:
        group = resource_id.group.name if resource_id.group else "<null>"
        return _RESOURCE_NOT_FOUND(resource=resource_id.relative, group=group)
    return CHILD_NOT_FOUND(id=resource_id)


def canonical(call: Call, resource_id: ResourceId) -> ResourceId:
    """The id as Azure spells it: stored names as they were first given, and types as in the catalog."""
    if resource_id == TENANT or resource_id.is_a(SUBSCRIPTION):
        return resource_id
    if stored := call.store.get(resource_id):
        return stored.id
    return canonical(call, resource_id.parent).below(entry_for(resource_id.type).type, resource_id.name)


def inline_children(call: Call, parent: ResourceId, child_type: str) -> list[Resource]:
    """In the order of the parent's last PUT. Children written since then follow, by name."""
    children = call.store.children(parent, child_type)
    return sorted(children, key=lambda child: child.private.get("position", float("inf")))


def show(call: Call, resource: Resource) -> Document:
    entry = entry_for(resource.id.type)
    document = {"id": resource.id.text, "name": resource.name, "type": entry.type}
    document |= documents.copy(resource.body)
    conceal(document, entry)
    if entry.etag == "weak":
        document["etag"] = etag_of(call, resource.id)
    for child in child_entries(entry):
        if child.inline:
            children = inline_children(call, resource.id, child.type)
            documents.put(document, child.inline.at, [show(call, one) for one in children])
    for path, referrer_type in entry.back_references.items():
        if referrers := call.store.referrers(resource.id, referrer_type):
            documents.put(document, path, [{"id": referrer.id.text} for referrer in referrers])
    for hook in call.registry.hooks(Event.READ, entry.type):
        hook(call, resource, document)
    return document


def _implicit(call: Call, resource_id: ResourceId) -> Resource | None:
    if resource_id.is_a(MANAGEMENT_GROUP) and resource_id == root_management_group(call):
        properties = {"displayName": "Tenant Root Group", "tenantId": resource_id.name}
        return Resource(root_management_group(call), {"properties": properties})
    entry = entry_for(resource_id.type)
    any_name = resource_id.name if "*" in entry.implicit else None
    name = next((name for name in entry.implicit if name.lower() == resource_id.name.lower()), any_name)
    parent = find(call, resource_id.parent) if name else None
    if name is None or parent is None:
        return None
    resource = Resource(parent.id.below(entry.type, name))
    complete(call, resource, entry)
    state = {"provisioningState": entry.final_state} if entry.provisioning_state else {}
    documents.fill(resource.body, {"properties": state})
    return resource


def host_owners(call: Call, resource_type: str, name: str) -> list[Resource]:
    """Several share a host name only if a naming rule is off. The default subscription's then comes first."""
    ours = f"/subscriptions/{call.settings.identity.subscription_id}/"
    return sorted(call.store.named(resource_type, name), key=lambda one: not one.id.key.startswith(ours))
