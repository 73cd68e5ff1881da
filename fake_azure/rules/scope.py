"""What an expression can see. Nothing is worked out until it is asked for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from fake_azure.arm.envelope import location_of
from fake_azure.arm.reading import find, inline_children
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Write
from fake_azure.rules.expressions import Expression
from fake_azure.rules.functions import region_of
from fake_azure.rules.values import member, view


@dataclass
class Scope:
    call: Call
    write: Write
    """For a deletion, its resource is the one that is gone."""
    facts: Callable[[date], Document]
    lets: Mapping[str, Expression]
    known: dict[str, Any] = field(default_factory=dict)
    given: Mapping[str, Any] = field(default_factory=dict)

    def variable(self, name: str) -> Any:
        if name in self.given:
            return self.given[name]
        if name not in self.known:
            self.known[name] = self.value_of(self.lets[name]) if name in self.lets else VARIABLES[name](self)
        return self.known[name]

    def value_of(self, expression: Expression) -> Any:
        return expression(self.call, self.variable)

    def having(self, **given: Any) -> "Scope":
        return replace(self, known={}, given={**self.given, **given})

    def read(self, path: str | None, kind: str = "") -> Any:
        """A member of the item, if the check has one, or else of the resource. None if it is missing."""
        holder = self.variable("item" if "item" in self.given else "self")
        steps = path.split(".") if path else []
        return None if member("", holder, *steps) is None else member(kind, holder, *steps)


def _parent(scope: Scope) -> Document | None:
    parent = find(scope.call, scope.write.resource.id.parent)
    return view(parent) if parent else None


def _siblings(scope: Scope) -> list[Document]:
    own = scope.write.resource.id
    return [view(other) for other in inline_children(scope.call, own.parent, own.type) if other.id != own]


def _region(scope: Scope) -> str:
    resource = scope.write.resource
    return region_of(scope.call, resource.id.text) if resource.id.is_child else location_of(resource)


VARIABLES: dict[str, Callable[[Scope], Any]] = {
    "self": lambda scope: view(scope.write.resource),
    "old": lambda scope: view(scope.write.previous) if scope.write.previous else None,
    "sent": lambda scope: scope.write.sent,
    "parent": _parent,
    "siblings": _siblings,
    "referrers": lambda scope: list(map(view, scope.call.store.referrers(scope.write.resource.id))),
    "region": _region,
    "tenantId": lambda scope: (scope.call.caller or scope.call.settings.identity).tenant_id,
    "facts": lambda scope: scope.facts(scope.call.settings.as_of),
    "apiVersion": lambda scope: scope.call.api_version,
    "query": lambda scope: dict(scope.call.request.query),
    "today": lambda scope: scope.call.settings.as_of.isoformat(),
}
