"""The throughput and the policies with which databases and containers start."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.evidence import azurerm_issue, issue
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.cosmos.accounts import ACCOUNT
from fake_azure.services.members import number_at

SERVERLESS_HAS_NO_THROUGHPUT = Rule(
    name="cosmos.serverless-has-no-throughput",
    says="A database or a container in a serverless account cannot be given throughput.",
    error=ErrorForm(
        400,
        "BadRequest",
        "Setting offer throughput or autopilot on container is not supported for serverless accounts.",
    ),
    evidence=(issue("microsoft/simplechat", 33), issue("jet/equinox", 244), azurerm_issue(9338)),
    confidence=Confidence.REPORTED,
    caveat="The message is the data plane's for a container. That for a database may differ.",
)
THROUGHPUT_FROM_CREATION = Rule(
    name="cosmos.throughput-from-creation",
    says="A database or a container created without throughput of its own cannot be given any later.",
    error=ErrorForm(404, "NotFound", "Entity with the specified id does not exist in the system."),
    evidence=(issue("Azure/azure-cli", 25488), issue("Azure/azure-cli", 15365)),
    confidence=Confidence.REPORTED,
    caveat="The reports are of reading and migrating such throughput. A PUT is taken to get the same answer.",
)

_INDEXED = (f"{ACCOUNT}/sqlDatabases/containers", f"{ACCOUNT}/gremlinDatabases/graphs")
_CONTAINERS = (
    *_INDEXED,
    f"{ACCOUNT}/cassandraKeyspaces/tables",
    f"{ACCOUNT}/mongodbDatabases/collections",
    f"{ACCOUNT}/tables",
)
_DATABASES = tuple(
    f"{ACCOUNT}/{name}"
    for name in ("sqlDatabases", "gremlinDatabases", "cassandraKeyspaces", "mongodbDatabases")
)
_LEAST_THROUGHPUT = 400
_POLICIES: Document = {
    "indexingPolicy": {
        "indexingMode": "consistent",
        "automatic": True,
        "includedPaths": [{"path": "/*"}],
        "excludedPaths": [{"path": '/"_etag"/?'}],
    },
    "conflictResolutionPolicy": {"mode": "LastWriterWins", "conflictResolutionPath": "/_ts"},
}


@on_write(Phase.DEFAULT, *_INDEXED)
def add_missing_policies(call: Call, write: Write) -> None:
    """A policy that was sent is not completed, since its members depend on its mode."""
    for name, policy in _POLICIES.items():
        if not write.resource.read(f"properties.resource.{name}", dict):
            write.resource.put(f"properties.resource.{name}", documents.copy(policy))


@on_write(Phase.EFFECTS, *_DATABASES, *_CONTAINERS)
def provision_throughput(call: Call, write: Write) -> None:
    if write.previous:
        return
    holder, offer = write.resource.id, _asked_for(write.sent)
    if _is_serverless(call, holder.top):
        if offer:
            call.refuse(SERVERLESS_HAS_NO_THROUGHPUT)
    elif any(map(holder.is_a, _CONTAINERS)) and not call.store.exists(_throughput(holder.parent)):
        offer = offer or {"throughput": _LEAST_THROUGHPUT}
    if offer:
        setting = Resource(_throughput(holder), {"properties": {"resource": offer}})
        _idle_at_a_tenth(setting)
        call.store.put(setting)


@on_write(Phase.VALIDATE, *(f"{holder}/throughputSettings" for holder in (*_DATABASES, *_CONTAINERS)))
def change_throughput(call: Call, write: Write) -> None:
    if write.previous is None:
        call.refuse(THROUGHPUT_FROM_CREATION)
    _idle_at_a_tenth(write.resource)


def _idle_at_a_tenth(setting: Resource) -> None:
    if most := setting.read("properties.resource.autoscaleSettings.maxThroughput", int):
        setting.put("properties.resource.throughput", most // 10)


def _throughput(holder: ResourceId) -> ResourceId:
    return holder.child("throughputSettings", "default")


def _asked_for(sent: Document) -> Document | None:
    if most := documents.read(sent, "properties.options.autoscaleSettings.maxThroughput", int):
        return {"autoscaleSettings": {"maxThroughput": most}}
    throughput = number_at(sent, "properties.options.throughput")
    return {"throughput": throughput} if throughput and throughput > 0 else None


def _is_serverless(call: Call, account_id: ResourceId) -> bool:
    account = call.store.get(account_id)
    return "EnableServerless" in documents.strings(account and account.read("properties.capabilities", list))
