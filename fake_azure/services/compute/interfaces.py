"""What a machine does to its network interfaces and their public IPs."""

from fake_azure.arm.writing import remove
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Phase, Write, on_delete, on_read, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.compute.common import INTERFACES, MACHINE, goes_with_machine, holders
from fake_azure.services.compute.machines import look_up
from fake_azure.services.members import id_at
from fake_azure.services.network.common import INTERFACE, IP_CONFIGURATION, bad_request
from fake_azure.services.network.leases import settle_lease

INTERFACE_IN_USE = Rule(
    name="compute.interface-in-use",
    says="A machine's network interface can be neither deleted nor given to another machine.",
    error=bad_request(
        "NicInUse",
        "Network Interface {interface} is used by existing resource {machine}. In order to delete the "
        "network interface, it must be dissociated from the resource. To learn more, see aka.ms/deletenic.",
    ),
    evidence=(azurerm_issue(8105), issue("pulumi/pulumi-azure", 441)),
    confidence=Confidence.REPORTED,
)
ONE_IS_PRIMARY = Rule(
    name="compute.one-interface-is-primary",
    says="A machine with several network interfaces marks one as primary.",
    error=bad_request(
        "VirtualMachineMustHaveOneNetworkInterfaceAsPrimary",
        "Virtual machine {name} must have one network interface set as the primary.",
    ),
    confidence=Confidence.UNVERIFIED,
)

_MAC_ADDRESS = "properties.macAddress"


@on_write(Phase.EFFECTS, MACHINE)
def attach_interfaces(call: Call, write: Write) -> None:
    machine = write.resource
    entries = machine.read_list(INTERFACES, dict)
    if len(entries) > 1 and sum(map(_is_primary, entries)) != 1:
        call.refuse(ONE_IS_PRIMARY, name=machine.name)
    for entry in entries:
        if interface := look_up(call, machine, documents.read(entry, "id", str) or "", INTERFACE):
            for other in holders(call, interface.id):
                if other.id != machine.id:
                    call.refuse(INTERFACE_IN_USE, interface=interface.name, machine=other.id)
            if not interface.read(_MAC_ADDRESS, str):
                octets = call.seeds.digest(3, interface.id, "mac").hex("-").upper()
                interface.put(_MAC_ADDRESS, f"00-0D-3A-{octets}")
                call.store.put(interface)
    for version in filter(None, (write.previous, machine)):
        settle_addresses(call, version)


@on_delete(Phase.EFFECTS, MACHINE)
def release_interfaces(call: Call, machine: Resource) -> None:
    settle_addresses(call, machine)
    for entry, interface_id in interface_entries(machine):
        if goes_with_machine(entry, "properties.deleteOption") and (found := call.store.get(interface_id)):
            remove(call, found)


@on_delete(Phase.CROSS_CHECK, INTERFACE)
def check_unused(call: Call, interface: Resource) -> None:
    for machine in holders(call, interface.id):
        call.refuse(INTERFACE_IN_USE, interface=interface.id, machine=machine.id)


@on_read(INTERFACE)
def show_machine(call: Call, interface: Resource, document: Document) -> None:
    for machine in holders(call, interface.id):
        entries = interface_entries(machine)
        is_primary = any(each == interface.id and _is_primary(entry) for entry, each in entries)
        documents.put(document, "properties.virtualMachine", {"id": machine.id.text})
        documents.put(document, "properties.primary", is_primary or len(entries) == 1)


def settle_addresses(call: Call, machine: Resource) -> None:
    for _, interface_id in interface_entries(machine):
        for configuration in call.store.children(interface_id, IP_CONFIGURATION):
            settle_lease(call, configuration)


def interface_entries(machine: Resource) -> list[tuple[Document, ResourceId]]:
    return [(entry, found) for entry in machine.read_list(INTERFACES, dict) if (found := id_at(entry, "id"))]


def _is_primary(entry: Document) -> bool:
    return bool(documents.read(entry, "properties.primary", bool))
