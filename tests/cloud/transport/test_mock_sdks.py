"""The real management and blob SDKs, under `mock_azure`."""

import io
import time
import uuid

import pytest
from azure.core.exceptions import HttpResponseError, ResourceExistsError, ResourceNotFoundError
from azure.identity import DefaultAzureCredential
from azure.mgmt.network import NetworkManagementClient
from azure.mgmt.resource.resources import ResourceManagementClient
from azure.mgmt.storage import StorageManagementClient
from azure.mgmt.web import WebSiteManagementClient
from azure.storage.blob import BlobServiceClient

from fake_azure import mock_azure
from tests.support.sockets import no_sockets  # noqa: F401

EAST = {"location": "eastus"}
ACCOUNT = {**EAST, "kind": "StorageV2", "sku": {"name": "Standard_LRS"}}
BLOB_DATA_CONTRIBUTOR = (
    "/providers/Microsoft.Authorization/roleDefinitions/ba92f5b4-2d11-453d-a403-e96b0029c9fe"
)


@pytest.fixture(autouse=True)
def naps(monkeypatch):
    """What the SDK asked to sleep for."""
    asked = []
    monkeypatch.setattr(time, "sleep", asked.append)
    yield asked
    assert sum(asked) < 1


@pytest.fixture(params=[0, 3], ids=["at once", "polled"])
def cloud(request):
    with mock_azure(operation_length=request.param) as cloud:
        client(ResourceManagementClient, cloud).resource_groups.create_or_update("lab", EAST)
        yield cloud


def client(kind, cloud):
    return kind(DefaultAzureCredential(), cloud.identity.subscription_id)


def names(listing):
    return [item.name for item in listing]


def test_resource(cloud):
    groups = client(ResourceManagementClient, cloud).resource_groups
    assert groups.create_or_update("second", {**EAST, "tags": {"a": "b"}}).tags == {"a": "b"}
    assert names(groups.list()) == ["lab", "second"]
    with pytest.raises(ResourceExistsError, match="InvalidResourceGroupLocation"):
        groups.create_or_update("lab", {"location": "westus"})
    groups.begin_delete("second").result()
    assert (groups.check_existence("lab"), groups.check_existence("second")) == (True, False)


def test_network(cloud):
    network = client(NetworkManagementClient, cloud)
    space = {**EAST, "properties": {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}}}
    made = network.virtual_networks.begin_create_or_update("lab", "net", space).result()
    assert made.provisioning_state == "Succeeded"
    inside, outside = ({"properties": {"addressPrefix": f"10.{n}.1.0/24"}} for n in (0, 9))
    network.subnets.begin_create_or_update("lab", "net", "a", inside).result()
    assert names(network.subnets.list("lab", "net")) == ["a"]
    with pytest.raises(HttpResponseError, match="NetcfgSubnetRangeOutsideVnet"):
        network.subnets.begin_create_or_update("lab", "net", "b", outside)
    network.virtual_networks.begin_delete("lab", "net").result()
    assert names(network.virtual_networks.list_all()) == []


def test_web(cloud):
    web = client(WebSiteManagementClient, cloud)
    plan = web.app_service_plans.begin_create_or_update(
        "lab", "plan", {**EAST, "sku": {"name": "S1"}}
    ).result()
    site = {**EAST, "properties": {"serverFarmId": plan.id}}
    app = web.web_apps.begin_create_or_update("lab", "shop", site).result()
    assert app.default_host_name == "shop.azurewebsites.net"
    assert (names(web.web_apps.list()), names(web.app_service_plans.list())) == (["shop"], ["plan"])
    with pytest.raises(HttpResponseError, match="shop") as refused:
        web.app_service_plans.delete("lab", "plan")
    assert refused.value.status_code == 409
    web.web_apps.delete("lab", "shop")
    assert names(web.web_apps.list_by_resource_group("lab")) == []


def test_storage(cloud):
    accounts = client(StorageManagementClient, cloud).storage_accounts
    made = accounts.begin_create("lab", "labdata", ACCOUNT).result()
    assert made.primary_endpoints.blob == "https://labdata.blob.core.windows.net/"
    assert names(accounts.list()) == ["labdata"]
    with pytest.raises(HttpResponseError, match="AccountNameInvalid"):
        accounts.begin_create("lab", "Not-Valid", ACCOUNT)
    accounts.delete("lab", "labdata")
    with pytest.raises(ResourceNotFoundError):
        accounts.get_properties("lab", "labdata")


@pytest.mark.parametrize("signs_in_with", ["key", "token"])
def test_blobs(cloud, signs_in_with):
    accounts = client(StorageManagementClient, cloud).storage_accounts
    account = accounts.begin_create("lab", "labdata", ACCOUNT).result()
    key = accounts.list_keys("lab", "labdata")["keys"][0]["value"]
    credential = key if signs_in_with == "key" else DefaultAzureCredential()
    service = BlobServiceClient(
        account.primary_endpoints.blob, credential, max_single_put_size=64, max_block_size=64
    )
    container = service.create_container("files")
    content = bytes(range(256))
    if signs_in_with == "token":
        with pytest.raises(HttpResponseError, match="AuthorizationPermissionMismatch"):
            container.upload_blob("early", content)
        role = {"roleDefinitionId": BLOB_DATA_CONTRIBUTOR, "principalId": cloud.identity.object_id}
        assignment = f"{account.id}/providers/Microsoft.Authorization/roleAssignments/{uuid.UUID(int=1)}"
        cloud.add([{"id": assignment, "properties": role}])
    blob = container.upload_blob("a b/ü", io.BytesIO(content), max_concurrency=2)
    assert blob.download_blob().readall() == cloud.blob("labdata", "files", "a b/ü") == content
    assert (blob.get_blob_properties().size, names(container.list_blobs())) == (256, ["a b/ü"])
    with pytest.raises(ResourceExistsError):
        blob.upload_blob(b"again")
    blob.delete_blob()
    assert not blob.exists()
