"""Accounts, and the blob service through the proxy with the real SDK."""

from datetime import UTC, datetime, timedelta

import pytest
from azure.core import MatchConditions
from azure.core.exceptions import HttpResponseError
from azure.identity import ClientSecretCredential
from azure.storage import blob as sdk

from fake_azure import Server
from tests.support.storage import grant

ACCOUNT = {"location": "eastus", "kind": "StorageV2", "sku": {"name": "Standard_LRS"}}


@pytest.fixture
def account(azure):
    account = azure.id("Microsoft.Storage/storageAccounts/acct")
    azure.put(account, ACCOUNT)
    return account


@pytest.fixture
def key(azure, account):
    return azure.ok("POST", f"{account}/listKeys")["keys"][0]["value"]


@pytest.fixture
def connect(azure, tmp_path, monkeypatch):
    with Server(azure.cloud) as server:
        (tmp_path / "ca.pem").write_bytes(server.ca_pem)
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "ca.pem"))
        monkeypatch.setenv("https_proxy", server.url)
        monkeypatch.setenv("no_proxy", "localhost")
        yield lambda credential, **options: sdk.BlobServiceClient(
            "https://acct.blob.core.windows.net", credential, retry_total=0, **options
        )


@pytest.fixture
def box(connect, key):
    return connect(key, max_single_put_size=8, max_block_size=4).create_container("box")


def code_of(action, *args, **options):
    with pytest.raises(HttpResponseError) as failure:
        action(*args, **options)
    return failure.value.response.headers["x-ms-error-code"]


def test_names_are_well_formed_and_unique(azure, account):
    azure.refused("storage.account-name-form", "PUT", f"{account}-X", ACCOUNT)
    other = azure.id("Microsoft.Storage/storageAccounts/acct", azure.add_group("other"))
    azure.refused("storage.account-name-in-one-group", "PUT", other, ACCOUNT)
    azure.refused("storage.sku-conversion", "PATCH", account, {"sku": {"name": "Premium_LRS"}})


def test_blocks_ranges_conditions_snapshots_copies_and_listing(box):
    blob = box.upload_blob("a/b c", b"0123456789", metadata={"Mixed_1": "x", "Mixed1": "y"})
    properties = blob.get_blob_properties()
    assert (properties.size, properties.metadata) == (10, {"Mixed_1": "x", "Mixed1": "y"})
    assert [block.size for block in blob.get_block_list()[0]] == [4, 4, 2]
    assert blob.download_blob(2, 3, validate_content=True).readall() == b"234"
    assert code_of(blob.upload_blob, b"x") == "BlobAlreadyExists"
    snapshot = blob.create_snapshot()
    blob.upload_blob(b"new", overwrite=True)
    stale = {"etag": properties.etag, "match_condition": MatchConditions.IfNotModified}
    assert code_of(blob.delete_blob, **stale) == "ConditionNotMet"
    assert code_of(blob.delete_blob) == "SnapshotsPresent"
    box.get_blob_client("copy").start_copy_from_url(box.get_blob_client("a/b c", snapshot).url)
    assert box.download_blob("copy").readall() == b"0123456789"
    assert [each.name for each in box.walk_blobs()] == ["a/", "copy"]
    pages = box.list_blobs(include=["snapshots"], results_per_page=2).by_page()
    assert [[each.size for each in page] for page in pages] == [[10, 3], [10]]
    blob.set_standard_blob_tier("Archive")
    assert code_of(blob.download_blob) == "BlobArchived"


def test_append_and_page_blobs(box):
    log, disk = box.get_blob_client("log"), box.get_blob_client("disk")
    log.create_append_blob()
    log.append_block(b"a")
    assert code_of(log.append_block, b"b", appendpos_condition=5) == "AppendPositionConditionNotMet"
    disk.create_page_blob(2048)
    disk.upload_page(b"x" * 1024, 512, 1024)
    disk.clear_page(512, 512)
    assert disk.download_blob().readall() == bytes(1024) + b"x" * 512 + bytes(512)
    assert code_of(disk.append_block, b"b") == "InvalidBlobType"


def test_leases(box):
    blob = box.upload_blob("state", b"1")
    lease = blob.acquire_lease()
    assert code_of(blob.acquire_lease) == "LeaseAlreadyPresent"
    assert code_of(blob.delete_blob) == "LeaseIdMissing"
    lease.change("11111111-1111-1111-1111-111111111111")
    blob.upload_blob(b"2", overwrite=True, lease=lease)
    assert lease.break_lease(60) == 60
    assert code_of(lease.renew) == "LeaseIsBrokenAndCannotBeRenewed"
    assert lease.break_lease(0) == 0
    assert code_of(blob.delete_blob, lease=lease) == "LeaseNotPresentWithBlobOperation"
    held = box.acquire_lease()
    assert code_of(box.delete_container) == "LeaseIdMissing"
    box.delete_container(lease=held)


def test_every_kind_of_credential_is_verified_and_stays_out_of_the_journal(azure, account, key, connect, box):
    box.upload_blob("b", b"data")
    now, identity = datetime.now(UTC), azure.cloud.identity
    terms = {"permission": "r", "expiry": now + timedelta(hours=1)}
    token = ClientSecretCredential(identity.tenant_id, identity.client_id, identity.client_secret)
    grant(azure, account, "Storage Blob Data Reader")
    delegation = connect(token).get_user_delegation_key(now, terms["expiry"])
    asked = {"signedServices": "b", "signedResourceTypes": "o", "signedPermission": "r"}
    signatures = [
        sdk.generate_account_sas("acct", key, "o", **terms),
        sdk.generate_container_sas("acct", "box", key, **terms),
        sdk.generate_blob_sas("acct", "box", "b", user_delegation_key=delegation, **terms),
        azure.ok("POST", f"{account}/listAccountSas", {**asked, "signedExpiry": "2100-01-01"})[
            "accountSasToken"
        ],
    ]
    readers = [connect(signature).get_blob_client("box", "b") for signature in signatures]
    for reader in readers:
        assert reader.download_blob().readall() == b"data"
        assert code_of(reader.delete_blob) == "AuthorizationPermissionMismatch"
    assert code_of(connect(None).get_blob_client("box", "b").download_blob) == "PublicAccessNotPermitted"
    azure.ok("POST", f"{account}/regenerateKey", {"keyName": "key1"})
    azure.ok("POST", f"{account}/revokeUserDelegationKeys")
    for reader in (*readers, box.get_blob_client("b")):
        assert code_of(reader.download_blob) == "AuthenticationFailed"
    journal = repr(azure.cloud.journal.since(0))
    assert key not in journal
    assert delegation.value not in journal


def test_a_container_exists_once_and_goes_with_its_account(azure, account, connect, box):
    box.upload_blob("b", b"data")
    containers = f"{account}/blobServices/default/containers"
    assert azure.names(containers) == ["box"]
    azure.delete(account)
    assert code_of(box.get_container_properties) == "FakeAzureNoSuchHost"
    azure.put(account, ACCOUNT)
    assert azure.names(containers) == []
    azure.put(f"{containers}/box", {})
    new_key = azure.ok("POST", f"{account}/listKeys")["keys"][0]["value"]
    assert list(connect(new_key).get_container_client("box").list_blobs()) == []
