"""What a machine does to its network interfaces, and the hold that it keeps on them if its creation fails."""

from fake_azure.arm.writing import remove
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, on_delete, on_read, on_write, when_provisioned
from fake_azure.core.ids import ResourceId, split_path
from fake_azure.core.resource import Resource
from fake_azure.services.compute.common import INTERFACES, MACHINE, goes_with_machine, holders
from fake_azure.services.members import id_at, linked
from fake_azure.services.network.common import INTERFACE, IP_CONFIGURATION
from fake_azure.services.network.leases import settle_lease

_MAC_ADDRESS = "properties.macAddress"

_RESERVED_SECONDS = 180
_UNTIL = "reserves interfaces until"


@on_write(Phase.EFFECTS, MACHINE)
def attach_interfaces(call: Call, write: Write) -> None:
    machine = write.resource
    for entry in machine.read_list(INTERFACES, dict):
        interface = linked(call, entry, "id", INTERFACE)
        if interface and not interface.read(_MAC_ADDRESS, str):
            octets = call.seeds.digest(3, interface.id, "mac").hex("-").upper()
            interface.put(_MAC_ADDRESS, f"00-0D-3A-{octets}")
            call.store.put(interface)
    for version in filter(None, (write.previous, machine)):
        settle_addresses(call, version)


@on_delete(Phase.EFFECTS, MACHINE)
def release_interfaces(call: Call, machine: Resource) -> None:
    settle_addresses(call, machine)
    for entry, interface_id in _interface_entries(machine):
        if goes_with_machine(entry, "properties.deleteOption") and (found := call.store.get(interface_id)):
            remove(call, found)


@on_read(INTERFACE)
def show_machine(call: Call, interface: Resource, document: Document) -> None:
    for machine in holders(call, interface.id):
        entries = _interface_entries(machine)
        is_primary = any(each == interface.id and _is_primary(entry) for entry, each in entries)
        documents.put(document, "properties.virtualMachine", {"id": machine.id.text})
        documents.put(document, "properties.primary", is_primary or len(entries) == 1)


def settle_addresses(call: Call, machine: Resource) -> None:
    for _, interface_id in _interface_entries(machine):
        for configuration in call.store.children(interface_id, IP_CONFIGURATION):
            settle_lease(call, configuration)


def _interface_entries(machine: Resource) -> list[tuple[Document, ResourceId]]:
    return [(entry, found) for entry in machine.read_list(INTERFACES, dict) if (found := id_at(entry, "id"))]


def _is_primary(entry: Document) -> bool:
    return bool(documents.read(entry, "properties.primary", bool))


@on_write(Phase.DERIVE, MACHINE)
def reserve(call: Call, write: Write) -> None:
    if write.previous is None:
        write.resource.private[_UNTIL] = call.now.timestamp() + _RESERVED_SECONDS


@when_provisioned(Phase.DERIVE, MACHINE)
def end_reservation(call: Call, machine: Resource) -> None:
    machine.private.pop(_UNTIL, None)


@on_delete(Phase.EFFECTS, MACHINE)
def leave_reservation(call: Call, machine: Resource) -> None:
    for _, interface_id in _interface_entries(machine) if _UNTIL in machine.private else ():
        if interface := call.store.get(interface_id):
            interface.private["reserved"] = {"machine": machine.id.text, "until": machine.private[_UNTIL]}
            call.store.put(interface)


@on_delete(Phase.CROSS_CHECK, INTERFACE)
def check_not_reserved(call: Call, interface: Resource) -> None:
    reserved = interface.private.get("reserved")
    is_live = reserved and call.now.timestamp() < reserved["until"] and not holders(call, interface.id)
    if reserved and is_live and split_path(call.request.path)[0] == interface.id:
        call.refuse("compute.interface-reserved", machine=reserved["machine"])
