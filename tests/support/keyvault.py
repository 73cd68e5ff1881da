"""A vault for tests, with a client for its data plane."""

import json

from fake_azure import Request

EVERYTHING = {kind: ["all", "purge"] for kind in ("secrets", "keys", "certificates")}


def policy(azure, permissions, object_id=None):
    identity = azure.cloud.identity
    return {
        "tenantId": identity.tenant_id,
        "objectId": object_id or identity.object_id,
        "permissions": permissions,
    }


def vault_body(azure, location="eastus", **properties):
    usual = {
        "tenantId": azure.cloud.identity.tenant_id,
        "sku": {"family": "A", "name": "standard"},
        "accessPolicies": [policy(azure, EVERYTHING)],
    }
    return {"location": location, "properties": usual | properties}


class Vault:
    """`shop`, in which the cloud's own identity may do everything unless the properties say otherwise."""

    def __init__(self, azure, **properties):
        self.azure = azure
        self.id = azure.id("Microsoft.KeyVault/vaults/shop")
        self.deleted = (
            f"{azure.subscription}/providers/Microsoft.KeyVault/locations/eastus/deletedVaults/shop"
        )
        azure.put(self.id, vault_body(azure, **properties))

    def send(self, method, path, body=None, audience="https://vault.azure.net"):
        url = path if "://" in path else f"https://shop.vault.azure.net/{path}?api-version=7.4"
        headers = {"Authorization": self.azure.authorization(audience)} if audience else {}
        content = b"" if body is None else json.dumps(body).encode()
        return self.azure.cloud.handle(Request(method, url, headers, content))

    def ok(self, method, path, body=None):
        response = self.send(method, path, body)
        assert response.status < 300, response
        return response.json()

    def refused(self, rule, method, path, body=None):
        """The error object. That rule must refuse the request."""
        response = self.send(method, path, body)
        assert self.azure.last.refused_by == f"keyvault.{rule}", response
        return response.json()["error"]
