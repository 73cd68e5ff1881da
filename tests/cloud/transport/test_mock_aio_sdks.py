"""The real SDK's `aio` clients, under `mock_azure`."""

import asyncio
import random

import pytest
from azure.core.exceptions import AzureError, ResourceExistsError
from azure.identity.aio import ClientSecretCredential, DefaultAzureCredential, ManagedIdentityCredential
from azure.mgmt.resource.resources.aio import ResourceManagementClient
from azure.mgmt.storage.aio import StorageManagementClient
from azure.storage.blob.aio import BlobServiceClient

from fake_azure import mock_azure
from tests.support.sockets import no_sockets  # noqa: F401

EAST = {"location": "eastus"}
ACCOUNT = {**EAST, "kind": "StorageV2", "sku": {"name": "Standard_LRS"}}


@pytest.fixture
def cloud():
    with mock_azure(operation_length=3) as cloud:
        yield cloud


def run(cloud, kind, work, make_credential=DefaultAzureCredential, **options):
    async def main():
        subscription = cloud.identity.subscription_id
        async with make_credential() as credential, kind(credential, subscription, **options) as client:
            return await work(client)

    return asyncio.run(main())


@pytest.mark.parametrize(
    "credential",
    [
        DefaultAzureCredential,
        ManagedIdentityCredential,
        lambda: ClientSecretCredential("example.test", "me", "x"),
    ],
)
def test_credentials_sign_in_and_groups_meet_the_rules(cloud, credential):
    async def work(client):
        groups = client.resource_groups
        await asyncio.gather(*(groups.create_or_update(name, EAST) for name in "abc"))
        with pytest.raises(ResourceExistsError, match="InvalidResourceGroupLocation"):
            await groups.create_or_update("a", {"location": "westus"})
        await (await groups.begin_delete("b")).result()
        return sorted([group.name async for group in groups.list()])

    assert run(cloud, ResourceManagementClient, work, credential) == ["a", "c"]


def test_blobs(cloud):
    content = random.Random(0).randbytes(3_000_000)

    async def chunks():
        yield content[:100]
        yield content[100:]

    async def work(client):
        accounts = client.storage_accounts
        account = await (await accounts.begin_create("lab", "labdata", ACCOUNT)).result()
        key = (await accounts.list_keys("lab", "labdata"))["keys"][0]["value"]
        async with BlobServiceClient(account.primary_endpoints.blob, key, max_block_size=2**20) as service:
            container = await service.create_container("files")
            blob = await container.upload_blob("a b/ü", chunks(), max_concurrency=2)
            assert await (await blob.download_blob()).readall() == content
            assert cloud.blob("labdata", "files", "a b/ü") == content
            assert (await blob.get_blob_properties()).size == len(content)
            await service.delete_container("files")
            return await container.exists()

    cloud.add([{"id": "/resourceGroups/lab", **EAST}])
    assert run(cloud, StorageManagementClient, work) is False


@pytest.mark.parametrize(
    ("fault", "occurrence", "words"),
    [
        ({"throttle": {}}, 1, "SubscriptionRequestsThrottled"),
        ({"drop": "before"}, "all", "Server disconnected"),  # aiohttp tries twice.
        ({"delay": 60}, 1, "Timeout on reading"),
    ],
)
def test_faults_strike(cloud, fault, occurrence, words):
    def work(client):
        return client.resource_groups.create_or_update("lab", EAST, read_timeout=0.05)

    armed = cloud.faults.arm("fault", {"match": {"method": "PUT", "occurrence": occurrence}, **fault})
    with pytest.raises(AzureError, match=words):
        run(cloud, ResourceManagementClient, work, retry_total=0)
    assert (armed.strikes > 0, cloud.resources()) == (True, [])
    cloud.faults.clear()
