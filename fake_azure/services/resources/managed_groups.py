"""A resource group that Azure makes for one resource, and deletes with it."""

from dataclasses import dataclass

from fake_azure.arm import writing
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Rule


@dataclass(frozen=True)
class ManagedGroups:
    """Those of one service."""

    rule: Rule | str
    owner_key: str
    """Where a group keeps its owner's id in private. Anybody can set `managedBy` on a group of their own."""

    def create(self, call: Call, owner: Resource, group_id: ResourceId, body: Document) -> None:
        group = writing.write(call, group_id, {**body, "managedBy": owner.id.text})
        group.private[self.owner_key] = owner.id.text
        call.store.put(group)
        call.note(self.rule, group.id, f"created the group {group.name} for {owner.name}")

    def owner_of(self, group: Resource) -> ResourceId | None:
        return ResourceId.parse(group.private.get(self.owner_key, ""))

    def find(self, call: Call, owner: Resource, group_id: ResourceId | None) -> Resource | None:
        """The group, if Azure made it for this owner."""
        group = call.store.get(group_id) if group_id else None
        return group if group and self.owner_of(group) == owner.id else None

    def remove(self, call: Call, owner: Resource, group_id: ResourceId | None) -> None:
        if group := self.find(call, owner, group_id):
            writing.remove(call, group)
            call.note(self.rule, group.id, f"deleted the group {group.name} with {owner.name}")
