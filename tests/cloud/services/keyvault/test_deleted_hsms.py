"""Deleted managed HSMs."""

import pytest

VERSION = "2023-07-01"


@pytest.mark.parametrize("is_protected", [False, True])
def test_a_deleted_hsm_is_purged_unless_it_is_protected(azure, is_protected):
    hsm = azure.id("Microsoft.KeyVault/managedHSMs/safe")
    deleted = f"{azure.subscription}/providers/Microsoft.KeyVault/locations/eastus/deletedManagedHSMs/safe"
    azure.put(hsm, {"location": "eastus", "properties": {"enablePurgeProtection": is_protected}})
    azure.delete(hsm)
    assert azure.get(deleted, VERSION)["properties"]["mhsmId"] == hsm
    assert azure.cloud.arm("POST", f"{deleted}/purge", None, VERSION).status == (405 if is_protected else 202)
    assert azure.cloud.arm("GET", deleted, None, VERSION).status == (200 if is_protected else 404)
