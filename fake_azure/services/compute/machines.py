"""A virtual machine's own members, and the things that it names."""

from fake_azure.arm.envelope import location_of
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import source
from fake_azure.core.hooks import Phase, Write, on_read, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.compute.common import (
    INTERFACES,
    MACHINE,
    with_upper_group,
)
from fake_azure.services.members import id_at
from fake_azure.services.omitted import keep_omitted

REFERENCE_EXISTS = Rule(
    name="compute.reference-exists",
    says="A machine's interfaces, attached disks and availability set exist in its own region.",
    error=ErrorForm(404, "NotFound", "Resource {id} not found."),
    confidence=Confidence.UNVERIFIED,
    caveat="Azure words this differently for each kind, so the message is the fake's own.",
)
PLACEMENT_IN_CAPITALS = Rule(
    name="compute.placement-group-in-capitals",
    says="The resource group is in capitals in a machine's references to its host, host group, proximity "
    "placement group and capacity reservation group.",
    evidence=(
        source(
            "hashicorp/terraform-provider-azurerm",
            "internal/services/compute/linux_virtual_machine_resource.go",
        ),
    ),
    confidence=Confidence.REPORTED,
)

_PLACEMENTS = ("host", "hostGroup", "proximityPlacementGroup", "capacityReservation.capacityReservationGroup")
_USER_DATA = "properties.userData"
# azurerm attaches a disk with a PUT that leaves these out, and expects them to stay.
_LEFT_OUT_BY_AZURERM = ("identity", "properties.applicationProfile", "properties.osProfile", _USER_DATA)
# Inferred: a machine cannot be without these, and cannot leave its availability set.
_INDISPENSABLE = (
    "properties.availabilitySet",
    "properties.hardwareProfile",
    INTERFACES,
    "properties.storageProfile",
)


def look_up(call: Call, machine: Resource, text: str, resource_type: str) -> Resource | None:
    """What the machine names. None only if the rule is switched off."""
    target = ResourceId.parse(text)
    found = call.store.get(target) if target and target.is_a(resource_type) else None
    if found is None or location_of(found) != location_of(machine):
        call.refuse(REFERENCE_EXISTS, id=text)
    return found


@on_write(Phase.DEFAULT, MACHINE)
def keep_omitted_members(call: Call, write: Write) -> None:
    keep_omitted(write, *_LEFT_OUT_BY_AZURERM, *_INDISPENSABLE)


@on_write(Phase.COERCE, MACHINE, "Microsoft.Compute/virtualMachineScaleSets")
def drop_empty_capabilities(call: Call, write: Write) -> None:
    """azurerm always sends an empty object, and plans a change if it comes back."""
    if not write.resource.read("properties.additionalCapabilities", dict):
        write.resource.pop("properties.additionalCapabilities")


@on_write(Phase.DERIVE, MACHINE)
def capitalise_placements(call: Call, write: Write) -> None:
    for member in _PLACEMENTS:
        path = f"properties.{member}.id"
        if (target := id_at(write.resource, path)) and call.enforces(PLACEMENT_IN_CAPITALS):
            write.resource.put(path, with_upper_group(target))


@on_read(MACHINE)
def hide_user_data(call: Call, machine: Resource, document: Document) -> None:
    if call.request.query.get("$expand", "").lower() != "userdata":
        documents.pop(document, _USER_DATA)
