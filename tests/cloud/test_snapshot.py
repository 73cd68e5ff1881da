"""A cloud in a file."""

import json

import pytest

from fake_azure import SnapshotError, load_cloud, save_cloud
from tests.support.azure import Azure

TABLE = "Microsoft.Network/routeTables/main"


def test_a_restored_cloud_is_equal_and_still_knows_what_is_in_use(tmp_path):
    azure = Azure(seed=7)
    azure.put(azure.id(TABLE), {"location": "eastus"})
    subnet = {
        "name": "web",
        "properties": {"addressPrefix": "10.0.0.0/24", "routeTable": {"id": azure.id(TABLE)}},
    }
    properties = {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}, "subnets": [subnet]}
    azure.put(
        azure.id("Microsoft.Network/virtualNetworks/hub"), {"location": "eastus", "properties": properties}
    )
    save_cloud(azure.cloud, tmp_path / "cloud.json")
    restored = load_cloud(tmp_path / "cloud.json")
    assert (restored.identity, restored.resources()) == (azure.cloud.identity, azure.cloud.resources())
    assert restored.arm("DELETE", azure.id(TABLE)).json()["error"]["code"] == "InUseRouteTableCannotBeDeleted"
    assert [path.name for path in tmp_path.iterdir()] == ["cloud.json"]


def test_an_operation_that_was_running_ends_in_the_restored_cloud(tmp_path):
    azure = Azure(operation_length=1)
    poll = azure.cloud.arm("DELETE", azure.group).headers["Location"]
    save_cloud(azure.cloud, tmp_path / "cloud.json")
    restored = load_cloud(tmp_path / "cloud.json")
    assert [restored.arm("GET", poll).status for _ in range(2)] == [202, 200]
    assert restored.resources() == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": 1, "se', "is damaged"),
        ("[]", "is damaged"),
        (json.dumps({"format": 99}), "has format 99"),
    ],
)
def test_a_file_that_cannot_be_opened_is_named_and_left_alone(tmp_path, content, message):
    path = tmp_path / "cloud.json"
    path.write_text(content)
    with pytest.raises(SnapshotError, match=f"cloud.json {message}"):
        load_cloud(path)
    assert path.read_text() == content


def test_a_failed_save_names_the_file_and_leaves_no_draft(azure, tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(SnapshotError, match=r"Cannot save the cloud to .*folder"):
        save_cloud(azure.cloud, tmp_path / "folder")
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]
