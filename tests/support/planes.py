"""A cloud with a service for every data plane, and a way to send it requests."""

import json
from datetime import UTC, datetime
from typing import NamedTuple

from fake_azure import Request
from tests.support.keyvault import vault_body
from tests.support.storage import grant

START = datetime(2026, 1, 1, tzinfo=UTC)
BLOB, LAKE, FILE, QUEUE, TABLE = (
    f"https://acct.{name}.core.windows.net" for name in ("blob", "dfs", "file", "queue", "table")
)
VAULT, CONFIG = "https://shop.vault.azure.net", "https://conf.azconfig.io"
LOGIN, GRAPH = "https://login.microsoftonline.com/common", "https://graph.microsoft.com/v1.0"
ARM = "https://management.azure.com"
AUDIENCES = {
    ".core.windows.net": "https://storage.azure.com",
    ".vault.azure.net": "https://vault.azure.net",
    ".azconfig.io": "https://azconfig.io",
    "management.azure.com": ARM,
}

LEASE, OTHER = ("-".join(digit * count for count in (8, 4, 4, 4, 12)) for digit in "12")
SOON = "2026-01-02T00:00:00Z"
_ACCOUNT = {"location": "eastus", "kind": "StorageV2", "sku": {"name": "Standard_LRS"}}
STORE_BODY = {"location": "eastus", "sku": {"name": "standard"}}


class Sample(NamedTuple):
    """A request. Its body is bytes, XML as text, or a JSON document."""

    method: str
    url: str
    headers: dict | None = None
    body: object = b""

    def request(self, authorization):
        body = self.body.encode(errors="replace") if isinstance(self.body, str) else self.body
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        request = Request(self.method, self.url, self.headers, content)
        for hosts, audience in AUDIENCES.items():
            if request.host.endswith(hosts) and "sig" not in request.query:
                request.headers.setdefault("Authorization", authorization(audience))
        return request


def send(azure, *sample):
    """Signed in as the cloud's own principal."""
    return azure.cloud.handle(Sample(*sample).request(azure.authorization))


def made(azure, *sample):
    response = send(azure, *sample)
    assert response.status < 300, (sample, response)
    return response


def add_services(azure, group=None, account="acct", vault="shop", store="conf"):
    """The cloud's own principal may do everything in them."""
    lake = {**_ACCOUNT, "properties": {"isHnsEnabled": True}}
    azure.put(azure.id(f"Microsoft.Storage/storageAccounts/{account}", group), lake)
    azure.put(azure.id(f"Microsoft.KeyVault/vaults/{vault}", group), vault_body(azure))
    azure.put(azure.id(f"Microsoft.AppConfiguration/configurationStores/{store}", group), STORE_BODY)
    for role in ("Blob Data Owner", "File Data Privileged Contributor", "Table Data Contributor"):
        grant(azure, group or azure.group, f"Storage {role}")
    grant(azure, group or azure.group, "App Configuration Data Owner")
