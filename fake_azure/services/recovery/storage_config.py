"""A vault's backup storage has one redundancy under two names. azurerm 3 sets one and waits for the other."""

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write

_NAMES = ("properties.storageModelType", "properties.storageType")


@on_write(Phase.DEFAULT, "Microsoft.RecoveryServices/vaults/backupstorageconfig")
def share_redundancy(call: Call, write: Write) -> None:
    earlier = write.previous and write.previous.read(_NAMES[0], str)
    sent = (documents.read(write.sent, name, str) for name in _NAMES)
    if redundancy := next((value for value in sent if value and value != earlier), earlier):
        for name in _NAMES:
            write.resource.put(name, redundancy)
