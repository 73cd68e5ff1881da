"""Long-running operations.

An operation ends after a set number of further requests, whether or not anybody polls it: newer providers
ignore a DELETE's polling headers and read the resource instead.
"""

from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, field, replace
from urllib.parse import quote

from fake_azure.arm.envelope import location_of
from fake_azure.arm.etags import revision_of
from fake_azure.catalog.lookup import entry_for
from fake_azure.catalog.schema import Poll
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import Refusal
from fake_azure.core.hooks import Event, On
from fake_azure.core.ids import ResourceId, split_path

_RUNNING = "running operations"
_ENDED = "ended operations"
_ENDED_KEPT = 2000

# Azure says 3 to 15 seconds. Clients honour it, and there is nothing here to wait for.
POLL_AT_ONCE = {"Retry-After": "0"}


@dataclass
class Operation:
    id: str
    kind: str
    resource: str
    location: str
    requests_left: int
    data: Document = field(default_factory=dict)
    """Whatever the finisher needs."""
    status: str = "InProgress"
    error: Document | None = None
    error_status: int | None = None
    output: Document | None = None
    """What polling gives once the operation has succeeded."""

    @property
    def resource_id(self) -> ResourceId:
        return split_path(self.resource)[0]


def finishes(kind: str) -> On[Callable[[Call, Operation], Refusal | None]]:
    """Do the work of an operation of this kind.

    Raise a refusal to fail and undo the work, or return one to fail and keep what was done.
    """
    return On(Event.FINISH, (kind,))


def begin(call: Call, kind: str, resource_id: ResourceId, data: Document | None = None) -> Operation:
    top = call.store.get(resource_id.top)
    operation = Operation(
        id=call.seeds.guid(resource_id, kind, revision_of(call, resource_id)),
        kind=kind,
        resource=resource_id.text,
        location=(top and location_of(top)) or "global",
        requests_left=call.settings.operation_length,
        data=data or {},
    )
    call.store.table(_ENDED).delete(operation.id)
    call.store.table(_RUNNING).put(operation.id, asdict(operation))
    return operation


def polling_headers(call: Call, operation: Operation, poll: Poll) -> dict[str, str]:
    resource_id = operation.resource_id
    region = f"/providers/{resource_id.namespace}/locations/{operation.location}"
    base = f"{resource_id.subscription or ''}{region}"
    in_group = entry_for(resource_id.type).status_in_group
    statuses = f"{resource_id.group}{region}/{in_group}" if in_group else f"{base}/operations"
    headers = {"x-ms-request-id": operation.id, **POLL_AT_ONCE}
    if poll in ("status", "both"):
        headers["Azure-AsyncOperation"] = poll_url(call, f"{statuses}/{operation.id}")
    if poll in ("location", "both"):
        results = entry_for(resource_id.type).results_in
        headers["Location"] = poll_url(call, f"{base}/{results}/{operation.id}")
    return headers


def poll_url(call: Call, path: str) -> str:
    return f"https://{call.request.host}{quote(path)}?api-version={quote(call.api_version)}"


def find_operation(call: Call, operation_id: str) -> Operation | None:
    fields = call.store.table(_RUNNING).get(operation_id) or call.store.table(_ENDED).get(operation_id)
    return Operation(**fields) if fields else None


def running(call: Call) -> list[Operation]:
    table = call.store.table(_RUNNING)
    return [Operation(**table.get(key)) for key in table]


def advance(call: Call, held: Collection[str] = ()) -> None:
    """Count one request against each running operation that is not held, and end those that are due."""
    for operation in running(call):
        if operation.id in held:
            continue
        if call.store.table(_RUNNING).get(operation.id) is None:
            continue  # The work of an earlier one has ended it.
        if operation.requests_left > 0:
            operation.requests_left -= 1
            call.store.table(_RUNNING).put(operation.id, asdict(operation))
        else:
            end(call, operation)


def fail_those_that_crash(call: Call, failure: Refusal) -> None:
    """After a bug in the fake. An operation that can never end would make every later request fail."""
    for operation in running(call):
        try:
            with call.attempt(keep=False):
                end(call, replace(operation))
        except Exception:
            fail(call, operation, failure)


def end_those_on(call: Call, resource_id: ResourceId) -> None:
    """Let the operations on a resource end, so that a new one starts from a settled state."""
    for operation in running(call):
        if operation.resource_id == resource_id:
            end(call, operation)


def end(call: Call, operation: Operation) -> None:
    call.store.table(_RUNNING).delete(operation.id)
    (finish,) = call.registry.hooks(Event.FINISH, operation.kind)
    try:
        with call.attempt():
            failure: Refusal | None = finish(call, operation)
    except Refusal as refusal:
        fail(call, operation, refusal)
    else:
        _conclude(call, operation, failure)


def fail(call: Call, operation: Operation, failure: Refusal) -> None:
    """End the operation with its work undone, and leave its resource Failed."""
    call.store.table(_RUNNING).delete(operation.id)
    set_state(call, operation.resource_id, "Failed")
    _conclude(call, operation, failure)


def _conclude(call: Call, operation: Operation, failure: Refusal | None) -> None:
    operation.status, operation.data = "Failed" if failure else "Succeeded", {}
    if failure:
        call.refusal = failure
        operation.error, operation.error_status = failure.error, failure.response.status
    ended = call.store.table(_ENDED)
    ended.put(operation.id, asdict(operation))
    if len(ended) > _ENDED_KEPT:
        ended.delete(next(iter(ended)))


def set_state(call: Call, resource_id: ResourceId, state: str) -> None:
    """Set the provisioning state, if the resource is there and has one."""
    resource = call.store.get(resource_id)
    if resource and resource.read("properties.provisioningState", str):
        resource.put("properties.provisioningState", state)
        call.store.put(resource)
