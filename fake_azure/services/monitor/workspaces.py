"""What Log Analytics works out for a workspace, its tables and its exports."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.hooks import Phase, Write, on_read, on_write
from fake_azure.core.resource import Resource

_WORKSPACE = "Microsoft.OperationalInsights/workspaces"
_RETENTION = "properties.retentionInDays"
_DEFAULT_DAYS = 30


@on_write(Phase.DEFAULT, _WORKSPACE)
def default_retention(call: Call, write: Write) -> None:
    if write.resource.read(_RETENTION, int) == 0:
        write.resource.put(_RETENTION, _DEFAULT_DAYS)


@on_write(Phase.DERIVE, f"{_WORKSPACE}/dataExports")
def classify_destination(call: Call, write: Write) -> None:
    destination = write.resource.read("properties.destination.resourceId", str) or ""
    is_hub = "/providers/microsoft.eventhub/" in destination.lower()
    write.resource.put("properties.destination.type", "EventHub" if is_hub else "StorageAccount")


@on_read(f"{_WORKSPACE}/tables")
def inherit_retention(call: Call, table: Resource, document: Document) -> None:
    """With -1 or no value, a table follows its workspace, and its total retention follows the table."""
    workspace = call.store.get(table.id.parent)
    days = workspace and workspace.read(_RETENTION, int)
    for path in (_RETENTION, "properties.totalRetentionInDays"):
        own = table.read(path, int) or -1
        days = days if own == -1 else own
        documents.put(document, path, days)
        documents.put(document, f"{path}AsDefault", own == -1)
