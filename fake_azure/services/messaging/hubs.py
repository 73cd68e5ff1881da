"""An event hub's partitions, and its retention, which has an old form in days and a new one in hours."""

from fake_azure.core.call import Call
from fake_azure.core.documents import Document, fill
from fake_azure.core.hooks import Phase, Write, on_write

_MOST_PARTITIONS = 1024
_DEFAULT_DAYS = 7


@on_write(Phase.DEFAULT, "Microsoft.EventHub/namespaces/eventhubs")
def settle_hub(call: Call, write: Write) -> None:
    hub = write.resource
    count = min(hub.read("properties.partitionCount", int) or 0, _MOST_PARTITIONS)
    hub.put("properties.partitionIds", [str(number) for number in range(count)])
    days = hub.read("properties.messageRetentionInDays", int) or _DEFAULT_DAYS
    hours = hub.read("properties.retentionDescription.retentionTimeInHours", int) or days * 24
    retention: Document = {
        "messageRetentionInDays": max(hours // 24, 1),
        "retentionDescription": {"cleanupPolicy": "Delete", "retentionTimeInHours": hours},
    }
    fill(hub.body["properties"], retention)
