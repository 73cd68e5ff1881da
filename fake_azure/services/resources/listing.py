"""The lists that Resource Manager serves itself: groups, and resources of every type."""

from collections.abc import Iterable

from fake_azure.arm.envelope import location_of
from fake_azure.arm.paging import page, page_start
from fake_azure.catalog.lookup import entry_for
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import action
from fake_azure.core.ids import GROUP, SUBSCRIPTION
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.services.resources.filters import parse_filter

_SUMMARY_MEMBERS = ("sku", "kind", "managedBy", "zones", "identity", "plan", "tags")


@action(SUBSCRIPTION, "GET", "resourcegroups")
def list_groups(call: Call, subscription: Resource) -> Response:
    groups = call.store.scan(subscription.id, GROUP, page_start(call))
    return page(call, filter(parse_filter(call), groups))


@action(SUBSCRIPTION, "GET", "resources")
def list_subscription_resources(call: Call, subscription: Resource) -> Response:
    return _list_tracked(call, call.store.scan(subscription.id, after=page_start(call)))


@action(GROUP, "GET", "resources")
def list_group_resources(call: Call, group: Resource) -> Response:
    return _list_tracked(call, call.store.scan(group.id, after=page_start(call)))


def is_tracked(resource: Resource) -> bool:
    """Whether Resource Manager itself knows of the resource. A generic one is, if it has a location."""
    if resource.id.is_scope:
        return False
    entry = entry_for(resource.id.type)
    if entry.depth == "generic":
        return resource.id.parent.is_a(GROUP) and bool(location_of(resource))
    return entry.is_tracked


def _list_tracked(call: Call, resources: Iterable[Resource]) -> Response:
    return page(call, filter(parse_filter(call), filter(is_tracked, resources)), _summary)


def _summary(call: Call, resource: Resource) -> Document:
    names = [ancestor.name for ancestor in resource.id.lineage() if not ancestor.is_scope]
    summary = {
        "id": resource.id.text,
        "name": "/".join(reversed(names)),
        "type": resource.id.type,
        "location": location_of(resource),
        **{member: resource.body[member] for member in _SUMMARY_MEMBERS if member in resource.body},
    }
    if "provisioningstate" in call.request.query.get("$expand", "").lower():
        summary["provisioningState"] = resource.read("properties.provisioningState", str) or "Succeeded"
    return summary
