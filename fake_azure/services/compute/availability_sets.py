"""Availability sets, and the machines in them."""

from fake_azure.arm.envelope import location_of
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, on_delete, on_read, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.compute.common import (
    AVAILABILITY_SET,
    MACHINE,
    holders,
    invalid_parameter,
    not_allowed,
)
from fake_azure.services.compute.machines import look_up
from fake_azure.services.members import choice, number_at

FAULT_DOMAIN_RANGE = Rule(
    name="compute.fault-domain-range",
    says="A managed availability set has no more fault domains than its region, which has two or three.",
    error=invalid_parameter("The specified fault domain count {count} must fall in the range 1 to {most}."),
    evidence=(
        issue("MicrosoftLearning/20533-ImplementingMicrosoftAzureInfrastructureSolutions", 283),
        issue("AmanM13/azure-stack", 1),
    ),
    confidence=Confidence.REPORTED,
    caveat="Only the regions in these reports have two. Azure has more such regions, and may have added "
    "domains since.",
)
SET_IN_USE = Rule(
    name="compute.availability-set-in-use",
    says="An availability set cannot be deleted while it holds a machine.",
    error=not_allowed(
        "Availability Set '{name}' cannot be deleted. Before deleting an Availability Set please ensure that "
        "it does not contain any VM."
    ),
    confidence=Confidence.UNVERIFIED,
)
NAME_IN_CAPITALS = Rule(
    name="compute.availability-set-in-capitals",
    says="A machine shows the name of its availability set in capitals.",
    evidence=(issue("Azure/azure-sdk-for-go", 324),),
    confidence=Confidence.REPORTED,
)

_SET_ID = "properties.availabilitySet.id"
_TWO_FAULT_DOMAINS = ("southeastasia", "uksouth", "ukwest", "westus2")


@on_write(Phase.VALIDATE, AVAILABILITY_SET)
def check_fault_domains(call: Call, write: Write) -> None:
    resource = write.resource
    is_managed = choice(resource, "sku.name") == "aligned"
    most = 2 if is_managed and location_of(resource) in _TWO_FAULT_DOMAINS else 3
    count = number_at(resource, "properties.platformFaultDomainCount") or 0
    if not 1 <= count <= most:
        call.refuse(FAULT_DOMAIN_RANGE, count=count, most=most, target="platformFaultDomainCount")


@on_write(Phase.LINK, MACHINE)
def join_set(call: Call, write: Write) -> None:
    machine, text = write.resource, write.resource.read(_SET_ID, str)
    found = look_up(call, machine, text, AVAILABILITY_SET) if text else None
    if found and call.enforces(NAME_IN_CAPITALS):
        machine.put(_SET_ID, found.id.parent.below(AVAILABILITY_SET, found.name.upper()).text)


@on_delete(Phase.CROSS_CHECK, AVAILABILITY_SET)
def check_empty(call: Call, resource: Resource) -> None:
    if holders(call, resource.id):
        call.refuse(SET_IN_USE, name=resource.name)


@on_read(AVAILABILITY_SET)
def show_machines(call: Call, resource: Resource, document: Document) -> None:
    machines = [{"id": machine.id.text} for machine in holders(call, resource.id)]
    documents.put(document, "properties.virtualMachines", machines)
