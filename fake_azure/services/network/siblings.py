"""Finds two children of one resource that claim the same thing."""

from collections.abc import Callable, Hashable

from fake_azure.arm.reading import inline_children
from fake_azure.core.call import Call
from fake_azure.core.hooks import Write
from fake_azure.core.resource import Resource


def siblings_to_check(call: Call, write: Write, child_type: str) -> list[Resource]:
    """The children that a write of one of them, or of their parent, may have set at odds. Newest last.

    Empty for a child that came inline, because its parent's write has them all checked at once.
    """
    written = write.resource
    if not written.id.is_a(child_type):
        return inline_children(call, written.id, child_type)
    if write.is_inline:
        return []
    others = call.store.children(written.id.parent, child_type)
    return [*(other for other in others if other.id != written.id), written]


def first_clash(children: list[Resource], claim: Callable[[Resource], Hashable]) -> tuple[str, str] | None:
    """The names of the first two children with the same claim, the earlier first."""
    holders: dict[Hashable, Resource] = {}
    for child in children:
        holder = holders.setdefault(claim(child), child)
        if holder is not child:
            return holder.name, child.name
    return None
