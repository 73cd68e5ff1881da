"""A store's name and settings."""

from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.appconfig import deleted_stores
from fake_azure.services.appconfig.common import RETENTION, STORE
from fake_azure.services.members import choice

_WITHOUT_SOFT_DELETE = ("free", "developer")
_LONGEST_RETENTION = 7

NAME_IS_FREE = Rule(
    name="appconfig.name-is-free",
    says="A store's name is unique in Azure, and a soft-deleted store keeps it until it is purged.",
    error=ErrorForm(409, "NameUnavailable", "The specified name is already in use."),
    confidence=Confidence.UNVERIFIED,
)


@on_write(Phase.DEFAULT, STORE)
def settle_store(call: Call, write: Write) -> None:
    store = write.resource
    # Refuses a wrong type now, and not at a data request or at the store's deletion.
    store.read("properties.publicNetworkAccess", str)
    store.read("properties.disableLocalAuth", bool)
    store.read("properties.enablePurgeProtection", bool)
    days = min(max(store.read(RETENTION, int) or _LONGEST_RETENTION, 1), _LONGEST_RETENTION)
    store.put(RETENTION, 0 if choice(store, "sku.name") in _WITHOUT_SOFT_DELETE else days)
    if not store.read("properties.encryption.keyVaultProperties.keyIdentifier", str):
        store.put("properties.encryption", {"keyVaultProperties": None})
    is_recovery = choice(store, "properties.createMode") == "recover"
    store.pop("properties.createMode")
    if write.previous:
        return
    if is_recovery:
        deleted_stores.recover(call, store.id)
    elif (deleted := deleted_stores.find(call, store.name)) or call.store.named(STORE, store.name):
        call.refuse(NAME_IS_FREE)
        if deleted:
            deleted_stores.purge(call, deleted_stores.id_of(deleted))
