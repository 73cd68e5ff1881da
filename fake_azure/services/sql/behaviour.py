"""The name, the Entra administrator and the key of a server or a managed instance."""

from fake_azure.arm import writing
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, on_read, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule

NAME_IS_UNIQUE = Rule(
    name="sql.server-name-unique",
    says="A server's name is unique in all of Azure.",
    error=ErrorForm(400, "NameAlreadyExists", "The name '{name}' already exists. Choose a different name."),
    evidence=(issue("microsoft/PartsUnlimited", 190), issue("Azure/azure-powershell", 4845)),
    confidence=Confidence.REPORTED,
    caveat="Azure reports this as a failed operation, and the fake at once, with a status of its own. "
    "Azure's answer differs when the other server is in the same subscription.",
)

_SERVER = "Microsoft.Sql/servers"
_SERVERS = (_SERVER, "Microsoft.Sql/managedInstances")
_ADMINISTRATORS = "properties.administrators"
_ENTRA_ONLY = "azureADOnlyAuthentication"


def _administrator(server: ResourceId) -> ResourceId:
    return server.child("administrators", "ActiveDirectory")


def _entra_only(server: ResourceId) -> ResourceId:
    return server.child("azureADOnlyAuthentications", "Default")


@on_write(Phase.NAME, _SERVER)
def check_name(call: Call, write: Write) -> None:
    if write.previous is None and call.store.named(_SERVER, write.resource.name):
        call.refuse(NAME_IS_UNIQUE, name=write.resource.name)


@on_write(Phase.EFFECTS, *_SERVERS)
def create_administrator(call: Call, write: Write) -> None:
    """Only a new server takes its administrator from its own body."""
    sent = documents.read(write.sent, _ADMINISTRATORS, dict)
    if write.previous or not sent or not documents.read(sent, "sid", str):
        return
    writing.write(call, _administrator(write.resource.id), {"properties": sent})
    if documents.read(sent, _ENTRA_ONLY, bool):
        writing.write(call, _entra_only(write.resource.id), {"properties": {_ENTRA_ONLY: True}})


@on_read(*_SERVERS)
def show_administrator(call: Call, server: Resource, document: Document) -> None:
    if administrator := call.store.get(_administrator(server.id)):
        shown = administrator.read("properties", dict) or {}
        documents.put(document, _ADMINISTRATORS, shown | {_ENTRA_ONLY: _is_entra_only(call, server.id)})


@on_read(*(f"{server}/administrators" for server in _SERVERS))
def show_entra_only(call: Call, administrator: Resource, document: Document) -> None:
    documents.put(document, f"properties.{_ENTRA_ONLY}", _is_entra_only(call, administrator.id.parent))


def _is_entra_only(call: Call, server: ResourceId) -> bool:
    setting = call.store.get(_entra_only(server))
    return bool(setting and documents.find(setting.body, f"properties.{_ENTRA_ONLY}"))


@on_write(Phase.DERIVE, *(f"{server}/encryptionProtector" for server in _SERVERS))
def take_uri_from_key(call: Call, write: Write) -> None:
    protector = write.resource
    name = protector.read("properties.serverKeyName", str)
    if name and (key := call.store.get(protector.id.parent.child("keys", name))):
        protector.put("properties.uri", key.read("properties.uri", str))
