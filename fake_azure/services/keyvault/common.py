"""What the modules of Key Vault share."""

from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.store import Table

VAULT = "Microsoft.KeyVault/vaults"
SECRETS, KEYS, CERTIFICATES = KINDS = ("secrets", "keys", "certificates")
LONGEST_RETENTION = 90
DAY = 86_400


def bad_request(message: str) -> ErrorForm:
    return ErrorForm(400, "BadRequest", message)


def now(call: Call) -> int:
    return int(call.now.timestamp())


def retention_days(vault: Resource) -> int:
    return vault.read("properties.softDeleteRetentionInDays", int) or LONGEST_RETENTION


def is_purge_protected(vault: Resource) -> bool:
    return bool(vault.read("properties.enablePurgeProtection", bool))


def uses_roles(vault: Resource) -> bool:
    return bool(vault.read("properties.enableRbacAuthorization", bool))


def deleted_items(call: Call, vault: ResourceId) -> Table:
    """A vault's soft-deleted items, by `kind/name` in lower case."""
    return call.store.table(f"deleted items of {vault.key}")
