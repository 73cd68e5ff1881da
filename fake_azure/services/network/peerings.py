"""The state of a peering, which follows what happens on its other side."""

from fake_azure.arm.etags import touch
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.evidence import azurerm_issue, issue, java_recording
from fake_azure.core.hooks import Phase, Write, on_delete, on_read, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.network.addresses import address_space
from fake_azure.services.network.common import NETWORK, PEERING, bad_request
from fake_azure.services.network.references import referenced, referenced_id

REMOTE = "remoteVirtualNetwork"

DISCONNECTS = Rule(
    name="network.peering-disconnects",
    says="A peering becomes Disconnected when the peering that faces it, or its remote network, is deleted.",
    evidence=(java_recording("azure", "testNetworkPeerings"), azurerm_issue(14051)),
    confidence=Confidence.RECORDED,
    caveat="Recorded for a deleted peering. For a deleted network, Azure's error message is the source.",
)
REMOTE_NOT_DISCONNECTED = Rule(
    name="network.remote-peering-not-disconnected",
    says="A peering cannot be written while the peering that faces it is Disconnected.",
    error=bad_request(
        "RemotePeeringIsDisconnected",
        "Cannot create or update peering {id} because remote peering {facing} referencing parent virtual "
        "network {network} is in Disconnected state. Update or re-create the remote peering to get it back "
        "to Initiated state. Peering gets Disconnected when remote vnet or remote peering is deleted and "
        "re-created.",
    ),
    evidence=(azurerm_issue(14051),),
    confidence=Confidence.REPORTED,
)
NEEDS_SYNC = Rule(
    name="network.peering-needs-sync",
    says="A peering keeps the remote network's old address space until it is written with "
    "syncRemoteAddressSpace=true.",
    evidence=(issue("Azure/bicep", 18379),),
    confidence=Confidence.REPORTED,
    caveat="Which side shows which peeringSyncLevel is inferred from the names of the levels.",
)

_STATE = "properties.peeringState"
_KNOWN_SPACE = "properties.remoteAddressSpace.addressPrefixes"
# By whether this side is stale, and whether the other is.
_SYNC_LEVELS = {
    (False, False): "FullyInSync",
    (True, False): "LocalNotInSync",
    (False, True): "RemoteNotInSync",
    (True, True): "LocalAndRemoteNotInSync",
}


@on_write(Phase.DERIVE, PEERING)
def initiate(call: Call, write: Write) -> None:
    peering = write.resource
    is_synced = call.request.query.get("syncRemoteAddressSpace", "").lower() == "true"
    if is_synced or peering.read(_STATE, str) != "Connected":
        _learn_remote_space(call, peering)
    peering.put(_STATE, "Initiated")


@on_write(Phase.EFFECTS, PEERING)
def connect(call: Call, write: Write) -> None:
    peering = write.resource
    if facing := _facing(call, peering):
        if facing.read(_STATE, str) == "Disconnected":
            call.refuse(REMOTE_NOT_DISCONNECTED, id=peering.id, facing=facing.id, network=peering.id.parent)
        for side in (peering, facing):
            _set_state(call, side, "Connected")


@on_write(Phase.EFFECTS, NETWORK)
def note_stale_peerings(call: Call, write: Write) -> None:
    network, previous = write.resource, write.previous
    if previous is None or set(address_space(previous)) == set(address_space(network)):
        return
    for peering in call.store.referrers(network.id, PEERING):
        if not call.enforces(NEEDS_SYNC):
            _learn_remote_space(call, peering)
            call.store.put(peering)
        elif _is_stale(call, peering):
            call.note(NEEDS_SYNC, peering.id, f"left {peering.name} out of sync with {network.name}")


@on_delete(Phase.EFFECTS, PEERING, NETWORK)
def disconnect(call: Call, deleted: Resource) -> None:
    is_network = deleted.id.is_a(NETWORK)
    affected = call.store.referrers(deleted.id, PEERING) if is_network else [_facing(call, deleted)]
    for peering in filter(None, affected):
        if not call.enforces(DISCONNECTS):
            _set_state(call, peering, "Initiated")
        elif peering.read(_STATE, str) != "Disconnected":
            _set_state(call, peering, "Disconnected")
            call.note(DISCONNECTS, peering.id, f"disconnected {peering.name}, as {deleted.name} is gone")


@on_read(PEERING)
def show_sync_level(call: Call, peering: Resource, document: Document) -> None:
    facing = _facing(call, peering)
    level = _SYNC_LEVELS[_is_stale(call, peering), facing is None or _is_stale(call, facing)]
    documents.put(document, "properties.peeringSyncLevel", level)


def _facing(call: Call, peering: Resource) -> Resource | None:
    """The remote network's peering that points back."""
    remote = referenced_id(peering, REMOTE)
    inbound = call.store.referrers(peering.id.parent, PEERING)
    return next((other for other in inbound if other.id.parent == remote), None)


def _learn_remote_space(call: Call, peering: Resource) -> None:
    if remote := referenced(call, peering, REMOTE):
        peering.put(_KNOWN_SPACE, address_space(remote))
        peering.put("properties.remoteVirtualNetworkAddressSpace.addressPrefixes", address_space(remote))


def _is_stale(call: Call, peering: Resource) -> bool:
    remote = referenced(call, peering, REMOTE)
    return remote is not None and set(address_space(remote)) != set(peering.read_list(_KNOWN_SPACE, str))


def _set_state(call: Call, peering: Resource, state: str) -> None:
    peering.put(_STATE, state)
    call.store.put(peering)
    touch(call, peering.id)
