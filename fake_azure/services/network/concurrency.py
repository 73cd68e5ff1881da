"""What Microsoft.Network refuses while an operation is running, or has failed. A fault can cause either."""

from fake_azure.arm import operations
from fake_azure.arm.operations import Operation
from fake_azure.arm.verbs import WRITE
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import Access, Stage, guard
from fake_azure.core.ids import ResourceId
from fake_azure.services.network.common import PEERING


@guard(Stage.CONCURRENCY)
def check_parent_has_not_failed(call: Call, access: Access) -> None:
    target = access.target
    if call.request.method == "PUT" and target.is_child and not access.rest and _is_ours(target):
        parent = call.store.get(target.parent)
        if parent and parent.read("properties.provisioningState", str) == "Failed":
            call.refuse(
                "network.parent-not-failed", id=target, operation=call.seeds.guid(parent.id, "failure")
            )


@guard(Stage.CONCURRENCY)
def check_running_operations(call: Call, access: Access) -> None:
    target = access.target
    if call.request.method not in ("PUT", "PATCH", "DELETE") or access.rest or not _is_ours(target):
        return
    for operation in operations.running(call):
        busy = operation.resource_id
        if busy == target or not _is_ours(busy):
            continue
        if busy.top == target.top:
            _refuse_relative(call, target, operation)
        elif operation.kind == WRITE and (used := _reference_into(call, busy.top)):
            _refuse_referrer(call, target, used, operation)


def _is_ours(resource_id: ResourceId) -> bool:
    return resource_id.namespace.lower() == "microsoft.network"


def _refuse_relative(call: Call, target: ResourceId, operation: Operation) -> None:
    if target.is_child:
        url = operations.polling_headers(call, operation, "status")["Azure-AsyncOperation"]
        call.refuse("network.one-operation-at-a-time", url=url)
        return
    message = (
        f"Operation {_name_of(operation)} ({operation.id}) is updating resource {operation.resource}. "
        "The call can be retried in 10 seconds."
    )
    call.refuse(
        "network.parent-waits-for-child",
        details=[{"code": "RetryableErrorDueToAnotherOperation", "message": message}],
    )


def _refuse_referrer(call: Call, target: ResourceId, used: ResourceId, operation: Operation) -> None:
    values = {"id": used, "referrer": target, "operation": _name_of(operation)}
    if target.is_a(PEERING):
        call.refuse("network.peered-network-provisioned", **values)
    else:
        cause = call.rule("network.peered-network-provisioned").refusal(**values).error
        detail = {"code": cause["code"], "message": cause["message"]}
        call.refuse("network.reference-provisioned", details=[detail])


def _reference_into(call: Call, top: ResourceId) -> ResourceId | None:
    mentioned = map(ResourceId.parse, documents.strings(documents.find(call.body, "properties")))
    return next((each for each in mentioned if each and each.top == top), None)


def _name_of(operation: Operation) -> str:
    """As in PutSubnetOperation."""
    plural = operation.resource_id.type.rpartition("/")[2]
    noun = plural.removesuffix("es") if plural.endswith("sses") else plural.removesuffix("s")
    return f"{'Put' if operation.kind == WRITE else 'Delete'}{noun[:1].upper()}{noun[1:]}Operation"
