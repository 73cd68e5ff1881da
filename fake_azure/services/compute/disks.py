"""Managed disks: their size, and what cannot happen to one that a machine holds."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, on_delete, on_read, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.compute.common import (
    DISK,
    OS_DISK,
    holders,
    is_allocated,
    not_allowed,
    with_upper_group,
)
from fake_azure.services.members import id_at, number_at

SIZE = "properties.diskSizeGB"
SMALL_IMAGE_SIZE = 30

DISK_IN_USE = Rule(
    name="compute.disk-in-use",
    says="A disk cannot be deleted while it is attached to a machine.",
    error=not_allowed("Disk {name} is attached to VM {machine}."),
    evidence=(issue("ansible/ansible", 54644),),
    confidence=Confidence.REPORTED,
    caveat="The status is unverified.",
)
ONLY_GROWS = Rule(
    name="compute.disk-only-grows",
    says="A disk cannot shrink.",
    error=ErrorForm(
        400,
        "BadRequest",
        "The disk/snapshot resource with id {id} cannot be resized down. Reducing disk/snapshot size is not "
        "supported in Azure to prevent data loss. If you do need to reduce the size of the disk, please "
        "create new snapshot/disks with the appropriate size. More information is available at "
        "https://aka.ms/AzureDisksFAQ",
    ),
    evidence=(issue("MicrosoftDocs/azure-docs", 57951),),
    confidence=Confidence.REPORTED,
    caveat="The status and the code are unverified.",
)
RESIZE_NEEDS_DEALLOCATION = Rule(
    name="compute.resize-needs-deallocation",
    says="An OS disk or a shared disk grows only while its machines are deallocated.",
    error=not_allowed(
        "Cannot resize disk {name} while it is attached to running VM {machine}. Resizing a disk of an Azure "
        "Virtual Machine requires the virtual machine to be deallocated. Please stop your VM and retry the "
        "operation."
    ),
    evidence=(
        issue("kubernetes/kubernetes", 96706),
        issue("Azure/azure-libraries-for-net", 748),
        issue("MicrosoftDocs/azure-docs", 94452),
    ),
    confidence=Confidence.REPORTED,
    caveat="The status is unverified. Other data disks grow in place, as they do on most machine sizes.",
)
GROUP_IN_CAPITALS = Rule(
    name="compute.disk-group-in-capitals",
    says="The resource group is in capitals in a disk's references to its encryption set and disk access, "
    "and in the listed id of a disk that a machine made.",
    evidence=(
        issue("Azure/azure-rest-api-specs", 8132),
        issue("Azure/azure-rest-api-specs", 14192),
        issue("MicrosoftDocs/azure-docs", 36222),
    ),
    confidence=Confidence.REPORTED,
)

_GIB = 2**30
_CAPITALISED = ("properties.diskAccessId", "properties.encryption.diskEncryptionSetId")


def is_shared(disk: Resource) -> bool:
    return (number_at(disk, "properties.maxShares") or 1) > 1


@on_write(Phase.DEFAULT, DISK)
def settle_size(call: Call, write: Write) -> None:
    disk, old = write.resource, write.previous.read(SIZE, int) if write.previous else None
    size = number_at(disk, SIZE) or old or _size_of_source(call, disk)
    disk.put(SIZE, size)
    disk.put("properties.diskSizeBytes", size * _GIB)
    if old and size < old:
        call.refuse(ONLY_GROWS, id=disk.id)
    if old and size > old:
        for machine in filter(is_allocated, holders(call, disk.id)):
            if is_shared(disk) or id_at(machine, f"{OS_DISK}.managedDisk.id") == disk.id:
                call.refuse(RESIZE_NEEDS_DEALLOCATION, name=disk.name, machine=machine.id)


@on_write(Phase.DERIVE, DISK)
def capitalise_references(call: Call, write: Write) -> None:
    for path in _CAPITALISED:
        if (target := id_at(write.resource, path)) and call.enforces(GROUP_IN_CAPITALS):
            write.resource.put(path, with_upper_group(target))


@on_delete(Phase.CROSS_CHECK, DISK)
def check_unattached(call: Call, disk: Resource) -> None:
    for machine in holders(call, disk.id):
        call.refuse(DISK_IN_USE, name=disk.name, machine=machine.id)


@on_read(DISK)
def show_machine(call: Call, disk: Resource, document: Document) -> None:
    state = disk.read("properties.diskState", str) or "Unattached"
    if machines := holders(call, disk.id):
        document["managedBy"] = machines[0].id.text
        state = "Attached" if any(map(is_allocated, machines)) else "Reserved"
    documents.put(document, "properties.diskState", state)
    is_listed = call.request.path.lower().endswith(("/disks", "/resources"))
    if is_listed and disk.private.get("made_by_machine") and call.enforces(GROUP_IN_CAPITALS):
        document["id"] = with_upper_group(disk.id)


def _size_of_source(call: Call, disk: Resource) -> int:
    creation = disk.read("properties.creationData", dict) or {}
    if (documents.read(creation, "createOption", str) or "empty").lower() == "empty":
        raise Malformed(f"An empty disk needs a size. Path '{SIZE}'.")
    source_id = id_at(creation, "sourceResourceId")
    source = call.store.get(source_id) if source_id else None
    uploaded = (number_at(creation, "uploadSizeBytes") or 0) // _GIB
    return (number_at(source, SIZE) if source else None) or uploaded or SMALL_IMAGE_SIZE
