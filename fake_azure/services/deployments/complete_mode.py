"""Complete mode: the group is left holding only what the template deploys."""

from collections.abc import Iterable

from fake_azure.core.call import Call
from fake_azure.core.errors import Refusal
from fake_azure.core.ids import ResourceId
from fake_azure.services.deployments.requests import refusal_of
from fake_azure.services.deployments.rules import COMPLETE_DELETES
from fake_azure.services.resources.listing import is_tracked


def others_in(call: Call, group: ResourceId, deployed: Iterable[ResourceId]) -> list[ResourceId]:
    """The group's top-level resources that are neither deployed nor hold something that is."""
    kept = {holder for resource_id in deployed for holder in resource_id.lineage()}
    return [
        member.id for member in call.store.children(group) if is_tracked(member) and member.id not in kept
    ]


def delete_others(
    call: Call, group: ResourceId, deployed: list[ResourceId]
) -> dict[ResourceId, Refusal | None]:
    """Passes over them until none more will go, since one may be in use by another. None means deleted."""
    outcomes: dict[ResourceId, Refusal | None] = {}
    left = others_in(call, group, deployed) if call.enforces(COMPLETE_DELETES) else []
    while True:
        outcomes |= {resource_id: refusal_of(call, "DELETE", resource_id) for resource_id in left}
        refused = [resource_id for resource_id in left if outcomes[resource_id]]
        if len(refused) == len(left):
            break
        left = refused
    for resource_id, refusal in outcomes.items():
        verb = f"could not delete ({refusal.code})" if refusal else "deleted"
        call.note(COMPLETE_DELETES, resource_id, f"{verb} {resource_id.name}, which the template left out")
    return outcomes
