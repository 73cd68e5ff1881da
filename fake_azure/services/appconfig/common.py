"""What the modules of App Configuration share."""

from fake_azure.core.call import Call
from fake_azure.core.ids import ResourceId
from fake_azure.core.store import Table

STORE = "Microsoft.AppConfiguration/configurationStores"
RETENTION = "properties.softDeleteRetentionInDays"


def key_values_of(call: Call, store: ResourceId) -> Table:
    return call.store.table(f"key-values of {store.key}")
