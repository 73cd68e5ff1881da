"""Management locks as resources. A lock is stored below its scope, so it goes when the scope does."""

from fake_azure.arm.api_versions import check_api_version
from fake_azure.arm.paging import page
from fake_azure.arm.reading import require, show
from fake_azure.core.call import Call
from fake_azure.core.documents import Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Phase, Write, on_write, route
from fake_azure.core.ids import ResourceId
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.services.authorization.scopes import held_inside
from fake_azure.services.filters import filter_terms
from fake_azure.services.members import choice

LOCK = "Microsoft.Authorization/locks"
LEVEL = "properties.level"
_CAN_NOT_DELETE = "CanNotDelete"
READ_ONLY = "ReadOnly"

_LEVELS = {level.lower(): level for level in (_CAN_NOT_DELETE, READ_ONLY)}
_LOCKS = "{scope...}/providers/" + LOCK
# The wording is unverified. Clients go by the status.
_NOT_FOUND = ErrorForm(404, "LockNotFound", "The lock '{name}' could not be found.")


def locks_over(call: Call, scope: ResourceId) -> list[Resource]:
    """The locks on a scope and those that it inherits, nearest first."""
    return [lock for holder in scope.lineage() for lock in call.store.children(holder, LOCK)]


@on_write(Phase.VALIDATE, LOCK)
def check_lock(call: Call, write: Write) -> None:
    _lockable(call, write.resource.id.parent)
    level = choice(write.resource, LEVEL)
    if level == "notspecified":
        raise call.not_modelled("a lock of level NotSpecified")
    if level not in _LEVELS:
        raise Malformed(f"Expected {_CAN_NOT_DELETE} or {READ_ONLY}. Path '{LEVEL}'.")
    write.resource.put(LEVEL, _LEVELS[level])


@route("GET", _LOCKS + "/{name}")
def get_lock(call: Call, scope: str, name: str) -> Response:
    lock = call.store.get(_scope_to_read(call, scope).below(LOCK, name))
    if lock is None:
        raise _NOT_FOUND(name=name)
    return json_response(show(call, lock))


@route("GET", _LOCKS)
def list_locks(call: Call, scope: str) -> Response:
    """The locks above, on and inside a scope. `atScope()` leaves out those inside."""
    scope_id = _scope_to_read(call, scope)
    at_scope = filter_terms(call, "the filter {} on locks", "atScope()")
    locks = locks_over(call, scope_id) + ([] if at_scope else held_inside(call, scope_id, LOCK))
    return page(call, sorted(locks, key=lambda lock: lock.id.key))


def _scope_to_read(call: Call, scope: str) -> ResourceId:
    check_api_version(call, LOCK)
    return require(call, _lockable(call, ResourceId.parse(scope))).id


def _lockable(call: Call, scope: ResourceId | None) -> ResourceId:
    if scope is None or scope.subscription is None or scope.within(LOCK):
        raise call.not_modelled("a lock on anything but a subscription, a group or a resource")
    return scope
