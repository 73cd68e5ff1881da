"""The hold that a machine keeps on its network interfaces when its creation fails."""

from fake_azure.core.call import Call
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, on_delete, on_write, when_provisioned
from fake_azure.core.ids import split_path
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.compute.common import MACHINE, holders
from fake_azure.services.compute.interfaces import interface_entries
from fake_azure.services.network.common import INTERFACE, bad_request

_SECONDS = 180
_UNTIL = "reserves interfaces until"

INTERFACE_RESERVED = Rule(
    name="compute.interface-reserved",
    says=f"For {_SECONDS} seconds after a machine's creation fails, its interfaces cannot be deleted.",
    error=bad_request(
        "NicReservedForAnotherVm",
        f"Nic(s) in request is reserved for another Virtual Machine for {_SECONDS} seconds. Please provide "
        f"another nic(s) or retry after {_SECONDS} seconds. Reserved VM: {{machine}}",
    ),
    evidence=(issue("gardenlinux/gardenlinux", 4133), issue("Azure/karpenter-provider-azure", 92)),
    confidence=Confidence.REPORTED,
    caveat="Only a creation that is accepted and then fails reserves anything here. The time counts from "
    "its request, and deleting the whole group is not blocked.",
)


@on_write(Phase.DERIVE, MACHINE)
def reserve(call: Call, write: Write) -> None:
    if write.previous is None:
        write.resource.private[_UNTIL] = call.now.timestamp() + _SECONDS


@when_provisioned(Phase.DERIVE, MACHINE)
def end_reservation(call: Call, machine: Resource) -> None:
    machine.private.pop(_UNTIL, None)


@on_delete(Phase.EFFECTS, MACHINE)
def leave_reservation(call: Call, machine: Resource) -> None:
    for _, interface_id in interface_entries(machine) if _UNTIL in machine.private else ():
        if interface := call.store.get(interface_id):
            interface.private["reserved"] = {"machine": machine.id.text, "until": machine.private[_UNTIL]}
            call.store.put(interface)


@on_delete(Phase.CROSS_CHECK, INTERFACE)
def check_not_reserved(call: Call, interface: Resource) -> None:
    reserved = interface.private.get("reserved")
    is_live = reserved and call.now.timestamp() < reserved["until"] and not holders(call, interface.id)
    if reserved and is_live and split_path(call.request.path)[0] == interface.id:
        call.refuse(INTERFACE_RESERVED, machine=reserved["machine"])
