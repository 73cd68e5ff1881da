"""A machine's storage profile: the disks that it attaches, and those that Azure makes for it."""

from fake_azure.arm import writing
from fake_azure.arm.envelope import location_of
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Phase, Write, on_delete, on_read, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.compute import common
from fake_azure.services.compute.common import DATA_DISKS, DISK, MACHINE, OS_DISK
from fake_azure.services.compute.disks import SIZE, SMALL_IMAGE_SIZE, is_shared
from fake_azure.services.compute.machines import look_up
from fake_azure.services.compute.unmanaged_disks import make_blob
from fake_azure.services.members import choice, id_at, number_at

DISKS_OUTLIVE_MACHINE = Rule(
    name="compute.disks-outlive-machine",
    says="A disk that Azure made for a machine stays when the machine is deleted, unless its deleteOption is "
    "Delete.",
    evidence=(azurerm_issue(15513), azurerm_issue(89)),
    confidence=Confidence.REPORTED,
)
NEW_DISK_NAME_FREE = Rule(
    name="compute.new-disk-name-free",
    says="A machine cannot make a disk under the name of one that exists.",
    error=ErrorForm(
        409,
        "ConflictingUserInput",
        "Disk {name} already exists in resource group {group}. Only CreateOption.Attach is supported.",
    ),
    evidence=(azurerm_issue(15513),),
    confidence=Confidence.REPORTED,
    caveat="The status is unverified, and Azure may leave a failed machine behind.",
)
LUN_UNIQUE = Rule(
    name="compute.lun-unique",
    says="No two data disks of a machine have the same LUN.",
    error=common.invalid_parameter("A disk at LUN {lun} already exists."),
    evidence=(issue("Azure/azure-sdk-for-go", 678),),
    confidence=Confidence.REPORTED,
)
DISK_HAS_ONE_MACHINE = Rule(
    name="compute.disk-has-one-machine",
    says="A disk that is not shared is attached to one machine at a time.",
    error=ErrorForm(
        409,
        "ConflictingUserInput",
        "Disk '{id}' cannot be attached as the disk is already owned by VM '{machine}'.",
    ),
    confidence=Confidence.UNVERIFIED,
)
OS_DISK_NAME_FIXED = Rule(
    name="compute.os-disk-name-fixed",
    says="A machine's OS disk cannot be renamed.",
    error=ErrorForm(409, "PropertyChangeNotAllowed", "Changing property 'osDisk.name' is not allowed."),
    evidence=(azurerm_issue(956), issue("MicrosoftDocs/azure-docs", 11611)),
    confidence=Confidence.REPORTED,
)
OS_DISK_HOLDS_IMAGE = Rule(
    name="compute.os-disk-holds-image",
    says="An OS disk is at least as large as its image.",
    error=common.not_allowed(
        "The specified disk size {size} GB is smaller than the size of the corresponding disk in the VM "
        "image: {needed} GB. This is not allowed. Please choose equal or greater size or do not specify an "
        "explicit size."
    ),
    evidence=(issue("hitachienergy/epiphany", 1049), issue("MicrosoftDocs/azure-docs", 40633)),
    confidence=Confidence.REPORTED,
    caveat="The status is unverified. Only Windows Server's size is checked. Other images count as 30 GB.",
)

_DISK_ID = "managedDisk.id"
_SKU = "managedDisk.storageAccountType"
_IMAGE = "properties.storageProfile.imageReference"
_WINDOWS_SERVER_SIZE = 127


@on_write(Phase.LINK, MACHINE)
def attach_disks(call: Call, write: Write) -> None:
    _settle_os_disk(call, write)
    _settle_data_disks(call, write)


def _settle_os_disk(call: Call, write: Write) -> None:
    machine = write.resource
    old = (write.previous.read(OS_DISK, dict) if write.previous else None) or {}
    entry = machine.read(OS_DISK, dict) or {}
    machine.put(OS_DISK, entry)
    is_swapped = id_at(entry, _DISK_ID) not in (None, id_at(old, _DISK_ID))
    if old and not is_swapped:
        if _text(entry, "name").lower() not in ("", _text(old, "name").lower()):
            call.refuse(OS_DISK_NAME_FIXED, target="osDisk.name")
        documents.fill(entry, old)
    system = _operating_system(machine)
    documents.fill(entry, {"osType": system, "createOption": "FromImage", "caching": "ReadWrite"})
    if not old and not _is_attached(entry):
        needed, size = _image_size(machine), number_at(entry, "diskSizeGB")
        if size and size < needed == _WINDOWS_SERVER_SIZE:
            call.refuse(OS_DISK_HOLDS_IMAGE, size=size, needed=needed, target="osDisk.diskSizeGB")
        documents.put(entry, "diskSizeGB", size or needed)
    _settle_entry(call, write, entry, "OsDisk_1")


def _settle_data_disks(call: Call, write: Write) -> None:
    before = write.previous.read_list(DATA_DISKS, dict) if write.previous else []
    luns = set()
    for entry in write.resource.read_list(DATA_DISKS, dict):
        lun, name = number_at(entry, "lun") or 0, _text(entry, "name").lower()
        if lun in luns:
            call.refuse(LUN_UNIQUE, lun=lun, target="dataDisk.lun")
        luns.add(lun)
        documents.put(entry, "lun", lun)
        for old in before:
            is_same = name == _text(old, "name").lower() if name else lun == old["lun"]
            if is_same and not _text(entry, _DISK_ID):
                documents.fill(entry, old)
        documents.fill(entry, {"caching": "None"})
        _settle_entry(call, write, entry, f"disk{lun + 2}")


@on_delete(Phase.EFFECTS, MACHINE)
def release_disks(call: Call, machine: Resource) -> None:
    for entry, disk in _attached(call, machine.body):
        is_azures = disk.private.get("made_by_machine")
        is_swept = is_azures and not call.enforces(DISKS_OUTLIVE_MACHINE)
        if is_swept or common.goes_with_machine(entry, "deleteOption"):
            writing.remove(call, disk)
        elif is_azures:
            call.note(DISKS_OUTLIVE_MACHINE, disk.id, f"kept {disk.name}, which was made for {machine.name}")


@on_read(MACHINE)
def show_disks(call: Call, machine: Resource, document: Document) -> None:
    for entry, disk in _attached(call, document):
        documents.put(entry, "diskSizeGB", disk.read(SIZE, int))
        documents.put(entry, _SKU, disk.read("sku.name", str))


def _settle_entry(call: Call, write: Write, entry: Document, role: str) -> None:
    machine = write.resource
    if documents.read(entry, "vhd", dict):
        if not _is_attached(entry):
            make_blob(call, entry)
        return
    held = [each for _, each in _attached(call, write.previous.body)] if write.previous else []
    if disk := next((each for each in held if each.id == id_at(entry, _DISK_ID)), None):
        size = number_at(entry, "diskSizeGB")
        if size and size != disk.read(SIZE, int) and not _is_attached(entry):
            writing.amend(call, disk, {"properties": {"diskSizeGB": size}})
    elif _is_attached(entry) or (write.previous and _is_swapped_in(entry)):
        disk = _claim(call, machine, _text(entry, _DISK_ID))
    else:
        name = _text(entry, "name") or f"{machine.name}_{role}_{call.seeds.hex(32, machine.id, role)}"
        disk = _make(call, machine, entry, machine.id.parent.below(DISK, name))
    if disk:
        documents.pop(entry, "diskSizeGB")  # The disk's own is shown, so that it cannot go stale.
        documents.fill(entry, {"name": disk.name, "deleteOption": "Detach"})


def _claim(call: Call, machine: Resource, text: str) -> Resource | None:
    disk = look_up(call, machine, text, DISK)
    if disk and not is_shared(disk):
        for other in common.holders(call, disk.id):
            call.refuse(DISK_HAS_ONE_MACHINE, id=disk.id, machine=other.id)
    return disk


def _make(call: Call, machine: Resource, entry: Document, disk_id: ResourceId) -> Resource | None:
    documents.put(entry, "name", disk_id.name)
    documents.put(entry, _DISK_ID, disk_id.text)
    if documents.read(entry, "diffDiskSettings", dict):
        return None  # An ephemeral disk lives on the host, and is no resource.
    if existing := call.store.get(disk_id):
        call.refuse(
            NEW_DISK_NAME_FREE, name=disk_id.name, group=disk_id.parent.name.upper(), target=disk_id.text
        )
        return existing
    properties = {
        "creationData": {"createOption": _text(entry, "createOption")},
        "diskSizeGB": number_at(entry, "diskSizeGB"),
        "osType": _text(entry, "osType") or None,
    }
    body: Document = {"location": location_of(machine), "properties": properties}
    body |= {name: documents.find(machine.body, name) for name in ("tags", "zones")}
    body["sku"] = {"name": _text(entry, _SKU) or None}
    if key := _text(entry, "managedDisk.diskEncryptionSet.id"):
        encryption = {"type": "EncryptionAtRestWithCustomerKey", "diskEncryptionSetId": key}
        documents.put(body, "properties.encryption", encryption)
    disk = writing.write(call, disk_id, body)
    disk.private["made_by_machine"] = True
    call.store.put(disk)
    return disk


def _attached(call: Call, body: Document) -> list[tuple[Document, Resource]]:
    """Each entry of a machine's storage profile that has a managed disk, with that disk."""
    entries = [documents.read(body, OS_DISK, dict) or {}, *documents.read_list(body, DATA_DISKS, dict)]
    named = ((entry, id_at(entry, _DISK_ID)) for entry in entries)
    return [(entry, disk) for entry, each in named if each and (disk := call.store.get(each))]


def _operating_system(machine: Resource) -> str:
    is_configured = machine.read("properties.osProfile.windowsConfiguration", dict) is not None
    image = _text(machine.body, f"{_IMAGE}.publisher") + _text(machine.body, f"{_IMAGE}.offer")
    return "Windows" if is_configured or "windows" in image.lower() else "Linux"


def _image_size(machine: Resource) -> int:
    publisher, offer, sku = (choice(machine, f"{_IMAGE}.{each}") for each in ("publisher", "offer", "sku"))
    is_server = (publisher, offer) == ("microsoftwindowsserver", "windowsserver")
    return _WINDOWS_SERVER_SIZE if is_server and "smalldisk" not in sku else SMALL_IMAGE_SIZE


def _is_attached(entry: Document) -> bool:
    return choice(entry, "createOption") == "attach"


def _is_swapped_in(entry: Document) -> bool:
    """An OS disk is swapped by its id alone, and the entry keeps its first createOption."""
    is_ephemeral = documents.find(entry, "diffDiskSettings")
    return bool(_text(entry, "osType") and _text(entry, _DISK_ID)) and not is_ephemeral


def _text(document: Document, path: str) -> str:
    return documents.read(document, path, str) or ""
