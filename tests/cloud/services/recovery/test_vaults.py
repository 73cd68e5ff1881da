from datetime import datetime
from urllib.parse import unquote, urlsplit

import pytest


@pytest.fixture
def vault(azure):
    return azure.put(azure.id("Microsoft.RecoveryServices/vaults/main"), {"location": "eastus"})["id"]


def test_a_container_is_registered_and_unregistered_with_polling_below_its_vault(azure, vault):
    container = f"{vault}/backupFabrics/Azure/protectionContainers/files"
    for method, collection in ("PUT", "operationResults"), ("DELETE", "backupOperationResults"):
        polled = unquote(urlsplit(azure.cloud.arm(method, container, {}).headers["Location"]).path)
        *_, found_in, operation = polled.split("/")
        assert found_in == collection
        assert azure.get(f"{vault}/backupOperations/{operation}")["status"] == "Succeeded"
    assert not azure.exists(container)


def test_a_machine_is_protected_and_unprotected_without_registering_its_container(azure, vault):
    item = f"{vault}/backupFabrics/Azure/protectionContainers/iaasvmcontainer;web/protectedItems/VM;web"
    for method, collection in (
        ("PUT", f"{item}/operationResults"),
        ("DELETE", f"{vault}/backupOperationResults"),
    ):
        polled = unquote(urlsplit(azure.cloud.arm(method, item, {}).headers["Location"]).path)
        assert polled.rpartition("/")[0] == collection
        assert azure.cloud.arm("GET", polled).status == 200
        assert azure.exists(item) == (method == "PUT")


def test_a_share_is_not_protected_until_its_account_is_registered(azure, vault):
    container = f"{vault}/backupFabrics/Azure/protectionContainers/StorageContainer;files"
    assert azure.cloud.arm("PUT", f"{container}/protectedItems/share", {}).status == 404
    azure.put(container, {})
    assert azure.cloud.arm("PUT", f"{container}/protectedItems/share", {}).status == 200


def test_a_policy_shows_its_input_as_details(azure, vault):
    sent = {"instanceType": "HyperVReplicaAzure", "recoveryPointHistoryDuration": 2}
    policy = azure.put(f"{vault}/replicationPolicies/daily", {"properties": {"providerSpecificInput": sent}})
    details = {"instanceType": "HyperVReplicaAzure", "recoveryPointHistoryDurationInHours": 2}
    assert policy["properties"] == {"providerSpecificDetails": details}


def test_a_fabric_is_removed_by_a_post(azure, vault):
    fabric = azure.put(f"{vault}/replicationFabrics/primary", {})["id"]
    azure.ok("POST", f"{fabric}/remove")
    assert not azure.exists(fabric)


def test_a_backup_time_comes_back_with_a_date(azure, vault):
    sent = {"properties": {"schedulePolicy": {"scheduleRunTimes": ["23:00:00Z"]}}}
    policy = azure.put(f"{vault}/backupPolicies/daily", sent)
    (time,) = policy["properties"]["schedulePolicy"]["scheduleRunTimes"]
    assert datetime.fromisoformat(time).hour == 23


def test_a_hyperv_site_comes_with_one_container(azure, vault):
    site = {"properties": {"customDetails": {"instanceType": "HyperVSite"}}}
    fabric = azure.put(f"{vault}/replicationFabrics/site", site)["id"]
    assert len(azure.names(f"{fabric}/replicationProtectionContainers")) == 1


def test_a_replicated_item_shows_an_update_in_its_details(azure, vault):
    fabric = azure.put(f"{vault}/replicationFabrics/primary", {})["id"]
    container = azure.put(f"{fabric}/replicationProtectionContainers/main", {})["id"]
    sent = {"providerSpecificDetails": {"instanceType": "A2A", "recoveryContainerId": container}}
    item = azure.put(f"{container}/replicationProtectedItems/web", {"properties": sent})["id"]
    shown = azure.ok("PATCH", item, {"properties": {"recoveryAzureVMSize": "Standard_B2s"}})["properties"]
    assert shown["recoveryFabricId"] == fabric
    assert shown["providerSpecificDetails"]["recoveryAzureVMSize"] == "Standard_B2s"
