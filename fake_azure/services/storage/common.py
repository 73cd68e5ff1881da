"""The storage types, and the sources that several rules cite."""

from fake_azure.arm.reading import require
from fake_azure.core.call import Call
from fake_azure.core.resource import Resource

ACCOUNT = "Microsoft.Storage/storageAccounts"
SERVICES = {service: f"{ACCOUNT}/{service}Services" for service in ("blob", "file", "queue", "table")}
CONTAINER = f"{SERVICES['blob']}/containers"
SHARE = f"{SERVICES['file']}/shares"
QUEUE = f"{SERVICES['queue']}/queues"
TABLE = f"{SERVICES['table']}/tables"
HOLDERS = {"blob": CONTAINER, "file": SHARE, "queue": QUEUE, "table": TABLE}
MANAGEMENT_POLICY = f"{ACCOUNT}/managementPolicies"
SUFFIX = "core.windows.net"

BLOB_ERROR_CODES = "https://learn.microsoft.com/en-us/rest/api/storageservices/Blob-Service-Error-Codes"
FROM_AZURITE = "The answer is that of Azurite, Microsoft's emulator."


def service_of(call: Call, account: Resource, service: str) -> Resource:
    """The account's `blobServices/default` or the like, which need not have been written."""
    return require(call, account.id.below(SERVICES[service], "default"))


def offers(account: Resource, service: str) -> bool:
    return service in (account.read("properties.primaryEndpoints", dict) or {})
