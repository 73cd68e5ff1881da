"""What Microsoft.Network refuses while an operation is running, or has failed. A fault can cause either."""

from fake_azure.arm import operations
from fake_azure.arm.operations import Operation
from fake_azure.arm.verbs import WRITE
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.evidence import azurerm_issue, issue, xplat_recordings
from fake_azure.core.hooks import Access, Stage, guard
from fake_azure.core.ids import ResourceId
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.network.common import PEERING, NetworkError, bad_request

_RETRYABLE = NetworkError(429, "RetryableError", "A retryable error occurred.")
_NOT_PROVISIONED = bad_request(
    "ReferencedResourceNotProvisioned",
    "Cannot proceed with operation because resource {id} used by resource {referrer} is not in Succeeded "
    "state. Resource is in Updating state and the last operation that updated/is updating the resource is "
    "{operation}.",
)
_WHICH_ANSWER = "Azure has several answers to a collision, and no source says what selects among them."

CHILD_WAITS = Rule(
    name="network.one-operation-at-a-time",
    says="A subnet or other child cannot be changed while an operation runs on its parent or on a sibling.",
    error=NetworkError(
        409,
        "AnotherOperationInProgress",
        "Another operation on this or dependent resource is in progress. To retrieve status of the operation "
        "use uri: {url}.",
    ),
    evidence=(issue("Azure/terraform-provider-azapi", 503), azurerm_issue(3780)),
    confidence=Confidence.REPORTED,
    caveat=f"Reported for subnets, and inferred for other children. {_WHICH_ANSWER}",
)
PARENT_WAITS = Rule(
    name="network.parent-waits-for-child",
    says="A network or other parent cannot be changed while an operation runs on one of its children.",
    error=_RETRYABLE,
    evidence=(issue("kubernetes-sigs/cluster-api-provider-azure", 4385),),
    confidence=Confidence.REPORTED,
    caveat=f"Reported for a network's PUT, and inferred for the rest. {_WHICH_ANSWER}",
)
REFERENCE_SETTLED = Rule(
    name="network.reference-provisioned",
    says="A network resource cannot refer to one that is still being written.",
    error=_RETRYABLE,
    evidence=(issue("hashicorp/terraform", 7986),),
    confidence=Confidence.REPORTED,
    caveat="The report is from 2016. ReferencedResourceNotProvisioned is the error's detail.",
)
REMOTE_SETTLED = Rule(
    name="network.peered-network-provisioned",
    says="A peering cannot be written while the remote network, or anything in it, is being written.",
    error=_NOT_PROVISIONED,
    evidence=(issue("hashicorp/terraform", 7986),),
    confidence=Confidence.REPORTED,
    caveat="The status is the one on which azurerm 4 retries a peering.",
)
PARENT_NOT_FAILED = Rule(
    name="network.parent-not-failed",
    says="A child cannot be written while its parent is Failed. Writing the parent again repairs it.",
    error=bad_request(
        "ParentResourceIsInFailedState",
        "PUT operation on child resource {id} is blocked because last operation ({operation}) on parent "
        "resource failed leaving it in failed state. Run PUT operation on the parent, then retry operation "
        "on the child.",
    ),
    evidence=(xplat_recordings("arm-network-express-route-peering-tests-generated"),),
    confidence=Confidence.RECORDED,
    caveat="Recorded for an ExpressRoute peering, and inferred for the rest. The operation's id is made up.",
)


@guard(Stage.CONCURRENCY)
def check_parent_has_not_failed(call: Call, access: Access) -> None:
    target = access.target
    if call.request.method == "PUT" and target.is_child and not access.rest and _is_ours(target):
        parent = call.store.get(target.parent)
        if parent and parent.read("properties.provisioningState", str) == "Failed":
            call.refuse(PARENT_NOT_FAILED, id=target, operation=call.seeds.guid(parent.id, "failure"))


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
        call.refuse(CHILD_WAITS, url=url)
        return
    message = (
        f"Operation {_name_of(operation)} ({operation.id}) is updating resource {operation.resource}. "
        "The call can be retried in 10 seconds."
    )
    call.refuse(PARENT_WAITS, details=[{"code": "RetryableErrorDueToAnotherOperation", "message": message}])


def _refuse_referrer(call: Call, target: ResourceId, used: ResourceId, operation: Operation) -> None:
    values = {"id": used, "referrer": target, "operation": _name_of(operation)}
    if target.is_a(PEERING):
        call.refuse(REMOTE_SETTLED, **values)
    else:
        detail = {"code": _NOT_PROVISIONED.code, "message": _NOT_PROVISIONED.text(values)}
        call.refuse(REFERENCE_SETTLED, details=[detail])


def _reference_into(call: Call, top: ResourceId) -> ResourceId | None:
    mentioned = map(ResourceId.parse, documents.strings(documents.find(call.body, "properties")))
    return next((each for each in mentioned if each and each.top == top), None)


def _name_of(operation: Operation) -> str:
    """As in PutSubnetOperation."""
    plural = operation.resource_id.type.rpartition("/")[2]
    noun = plural.removesuffix("es") if plural.endswith("sses") else plural.removesuffix("s")
    return f"{'Put' if operation.kind == WRITE else 'Delete'}{noun[:1].upper()}{noun[1:]}Operation"
