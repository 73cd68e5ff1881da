"""A saved cloud keeps its soft-deleted resources, whose rows differ from type to type."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from fake_azure import Cloud

SAMPLE = Path(__file__).with_name("format-1") / "deleted.json"
VERSION = "2024-05-01"


@pytest.mark.parametrize(
    ("namespace", "collection", "deleted", "recovery", "child"),
    [
        ("KeyVault", "vaults", "deletedVaults", {"createMode": "recover"}, "/secrets/word"),
        ("KeyVault", "managedHSMs", "deletedManagedHSMs", {}, ""),
        (
            "AppConfiguration",
            "configurationStores",
            "deletedConfigurationStores",
            {"createMode": "Recover"},
            "",
        ),
        ("ApiManagement", "service", "deletedServices", {"restore": True}, "/namedValues/word"),
    ],
)
def test_a_deleted_resource_is_shown_and_comes_back(namespace, collection, deleted, recovery, child):
    cloud = Cloud(clock=lambda: datetime(2026, 1, 2, tzinfo=UTC))
    cloud.restore(SAMPLE.read_bytes())
    subscription, provider = (
        f"/subscriptions/{cloud.identity.subscription_id}",
        f"providers/Microsoft.{namespace}",
    )
    resource = f"{subscription}/resourceGroups/rg/{provider}/{collection}/kept"
    shown = cloud.arm(
        "GET", f"{subscription}/{provider}/locations/eastus/{deleted}/kept", None, VERSION
    ).json()
    assert resource in shown["properties"].values()
    assert shown["properties"]["deletionDate"].startswith("2026-01-01T00:00:00")
    assert cloud.arm("PUT", resource, {"location": "eastus", "properties": recovery}, VERSION).status < 300
    assert cloud.arm("GET", resource + child, None, VERSION).status == 200
