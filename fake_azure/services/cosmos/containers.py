"""The throughput and the policies with which databases and containers start."""

from fake_azure.arm.writing import write
from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Write, after_write, before_write
from fake_azure.core.ids import ResourceId
from fake_azure.services.cosmos.accounts import ACCOUNT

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


@before_write(*_INDEXED)
def add_missing_policies(call: Call, change: Write) -> None:
    """A policy that was sent is not completed, since its members depend on its mode."""
    for name, policy in _POLICIES.items():
        if not change.resource.read(f"properties.resource.{name}", dict):
            change.resource.put(f"properties.resource.{name}", documents.copy(policy))


@after_write(*_DATABASES, *_CONTAINERS)
def provision_throughput(call: Call, change: Write) -> None:
    if change.previous is None and (
        offer := _asked_for(change.sent) or _by_default(call, change.resource.id)
    ):
        write(call, _throughput(change.resource.id), {"properties": {"resource": offer}})


@before_write(*(f"{holder}/throughputSettings" for holder in (*_DATABASES, *_CONTAINERS)))
def idle_at_a_tenth(call: Call, change: Write) -> None:
    if most := change.resource.read("properties.resource.autoscaleSettings.maxThroughput", int):
        change.resource.put("properties.resource.throughput", most // 10)


def _throughput(holder: ResourceId) -> ResourceId:
    return holder.child("throughputSettings", "default")


def _asked_for(sent: Document) -> Document | None:
    if most := documents.read(sent, "properties.options.autoscaleSettings.maxThroughput", int):
        return {"autoscaleSettings": {"maxThroughput": most}}
    throughput = documents.find(sent, "properties.options.throughput")
    # Older API versions take it as a string.
    return {"throughput": int(throughput)} if str(throughput).isdecimal() and int(throughput) else None


def _by_default(call: Call, holder: ResourceId) -> Document | None:
    """A container gets throughput of its own unless it shares its database's or the account is serverless."""
    account = call.store.get(holder.top)
    capabilities = documents.strings(account.read("properties.capabilities", list) if account else None)
    is_covered = "EnableServerless" in capabilities or call.store.exists(_throughput(holder.parent))
    is_container = any(holder.is_a(container) for container in _CONTAINERS)
    return {"throughput": _LEAST_THROUGHPUT} if is_container and not is_covered else None
