"""The decorators with which a service adds behaviour.

Each returns a plain object and changes nothing. The registry finds those objects in their modules. Hooks for
one event and type run in order of module name, then of definition.

A request runs in one transaction. So a hook may look at the state that the request has produced and refuse
it: everything is then undone.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from fake_azure.core.documents import Document
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response
from fake_azure.core.patterns import PathPattern
from fake_azure.core.resource import Resource

if TYPE_CHECKING:
    from fake_azure.core.call import Call

ANY = "*"
Function = TypeVar("Function", bound=Callable[..., Any])
Handler = Callable[..., Response]


@dataclass(frozen=True)
class Write:
    """One resource being created or replaced, by its own URL or inline in its parent."""

    resource: Resource
    previous: Resource | None
    sent: Document
    is_inline: bool = False
    """Whether its parent is written too, so that a check of all the siblings can run there, once."""


@dataclass(frozen=True)
class Access:
    """What a request to Resource Manager is aimed at. The target need not exist."""

    target: ResourceId
    """The longest id that the path starts with."""
    rest: tuple[str, ...]
    """The segments after it, which name an action or a collection."""


class Stage(Enum):
    """The places among the gateway's checks at which guards run, in order."""

    PERMISSIONS = auto()  # The caller and the subscription are known. The group may not exist.
    LOCKS = auto()  # The group exists, unless this request creates it.
    POLICY = auto()  # The namespace is registered and the handler is chosen.


class Event(Enum):
    GUARD = auto()
    BEFORE_WRITE = auto()
    AFTER_WRITE = auto()
    PROVISIONED = auto()
    AFTER_DELETE = auto()
    READ = auto()
    FINISH = auto()


@dataclass(frozen=True)
class Hook(Generic[Function]):
    event: Event
    subjects: tuple[str, ...]
    run: Function


@dataclass(frozen=True)
class Route:
    """A handler for some URLs. `owner` is a host pattern, a resource type, or empty for the gateway."""

    owner: str
    methods: tuple[str, ...]
    pattern: PathPattern
    handle: Handler


class Endpoint(Route):
    """A route on a host of its own."""


@dataclass(frozen=True)
class On(Generic[Function]):
    """A decorator that hooks a function to an event, for some resource types or for `ANY`."""

    event: Event
    subjects: tuple[str, ...]

    def __call__(self, function: Function) -> Hook[Function]:
        return Hook(self.event, self.subjects, function)


def guard(stage: Stage) -> On[Callable[[Call, Access], None]]:
    """Check every request to Resource Manager, whatever its method and type, before it is served."""
    return On(Event.GUARD, (stage.name,))


def before_write(*types: str) -> On[Callable[[Call, Write], None]]:
    """Check or complete `write.resource` before it is stored. Its parent is stored already."""
    return On(Event.BEFORE_WRITE, types)


def after_write(*types: str) -> On[Callable[[Call, Write], None]]:
    """Check or react once the resource, its inline children and its inline siblings are all stored."""
    return On(Event.AFTER_WRITE, types)


def when_provisioned(*types: str) -> On[Callable[[Call, Resource], None]]:
    """Complete the resource as its long-running write ends. It is stored afterwards."""
    return On(Event.PROVISIONED, types)


def after_delete(*types: str) -> On[Callable[[Call, Resource], None]]:
    """Check or react once the resource is gone, and with it all else that the same deletion takes."""
    return On(Event.AFTER_DELETE, types)


def on_read(*types: str) -> On[Callable[[Call, Resource, Document], None]]:
    """Edit the document that shows the resource, for what is worked out and never stored."""
    return On(Event.READ, types)


def action(resource_type: str, methods: str, path: str) -> Callable[[Handler], Route]:
    """Serve a path below an existing resource, as `handler(call, resource, **placeholders)`.

    Several types, like several methods, are separated by spaces.
    """
    return lambda handler: Route(resource_type.lower(), tuple(methods.split()), PathPattern(path), handler)


def route(methods: str, path: str) -> Callable[[Handler], Route]:
    """Serve a whole path behind the gateway's checks, as `handler(call, **placeholders)`."""
    return action("", methods, path)


def endpoint(hosts: str, methods: str, path: str) -> Callable[[Handler], Endpoint]:
    """Serve a path on the hosts that match a regular expression, as `handler(call, **placeholders)`."""
    return lambda handler: Endpoint(hosts, tuple(methods.split()), PathPattern(path), handler)
