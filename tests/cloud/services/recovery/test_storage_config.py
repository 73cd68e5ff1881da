import pytest


@pytest.mark.parametrize("method", ["PUT", "PATCH"])
@pytest.mark.parametrize("name", ["storageModelType", "storageType"])
def test_redundancy_set_under_either_name_shows_under_both(azure, method, name):
    vault = azure.id("Microsoft.RecoveryServices/vaults/backups")
    azure.put(vault, {"location": "eastus", "sku": {"name": "Standard"}, "properties": {}})
    config = f"{vault}/backupstorageconfig/vaultstorageconfig"
    azure.ok(method, config, {"properties": {name: "ZoneRedundant"}})
    shown = azure.get(config)["properties"]
    assert (shown["storageModelType"], shown["storageType"]) == ("ZoneRedundant", "ZoneRedundant")
