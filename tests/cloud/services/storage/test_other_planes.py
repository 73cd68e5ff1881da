"""Data Lake, files, queues and tables."""

import base64
import hmac
import json
from email.utils import formatdate

import pytest

from fake_azure import Request
from tests.support.storage import BLOCK, accepted, grant, refused

LAKE, FILE, QUEUE, TABLE = (
    f"https://acct.{name}.core.windows.net" for name in ("dfs", "file", "queue", "table")
)
ANN = f"{TABLE}/People(PartitionKey='a',RowKey='o''neil')"
POLICY = (
    b"<SignedIdentifiers><SignedIdentifier><Id>p</Id><AccessPolicy><Permission>r</Permission></AccessPolicy>"
    b"</SignedIdentifier></SignedIdentifiers>"
)


@pytest.fixture(autouse=True)
def account(azure):
    account = azure.id("Microsoft.Storage/storageAccounts/acct")
    body = {"location": "eastus", "kind": "StorageV2", "sku": {"name": "Standard_LRS"}}
    azure.put(account, {**body, "properties": {"isHnsEnabled": True}})
    accepted(azure, "PUT", f"{LAKE}/raw?resource=filesystem", {"x-ms-properties": "zone=b25l"})
    accepted(azure, "PUT", f"{FILE}/docs?restype=share", {"x-ms-share-quota": "5"})
    accepted(azure, "PUT", f"{QUEUE}/jobs", {"x-ms-meta-a": "1"})
    accepted(azure, "POST", f"{TABLE}/Tables", body=b'{"TableName": "People"}')
    return account


def acl_of(azure, path):
    return accepted(azure, "HEAD", f"{LAKE}/raw/{path}?action=getAccessControl").headers["x-ms-acl"]


def test_a_file_system_is_a_container_and_its_paths_are_blobs(azure, account):
    assert azure.get(f"{account}/blobServices/default/containers/raw")["properties"]["metadata"] == {
        "zone": "one"
    }
    accepted(azure, "PUT", f"{LAKE}/raw/a/b?resource=directory")
    assert accepted(azure, "HEAD", "/raw/a").headers["x-ms-meta-hdi_isfolder"] == "true"
    accepted(azure, "PUT", "/raw/c/d", BLOCK, b"data")
    kinds = [
        accepted(azure, "HEAD", f"{LAKE}/raw/{path}").headers["x-ms-resource-type"] for path in ("c", "c/d")
    ]
    assert kinds == ["directory", "file"]
    refused(azure, "path-keeps-kind", "PUT", f"{LAKE}/raw/c/d/e?resource=directory")
    refused(azure, "path-emptied-first", "DELETE", f"{LAKE}/raw/c")
    accepted(azure, "DELETE", f"{LAKE}/raw/c?recursive=true")
    assert azure.cloud.storage("HEAD", "https://acct.blob.core.windows.net/raw/c/d").status == 404


def test_an_acl_is_completed_and_its_defaults_are_inherited(azure):
    root = f"{LAKE}/raw//?action=setAccessControl"
    accepted(azure, "PATCH", root, {"x-ms-acl": "default:user:u:-w-"})
    access = "user::rwx,user:u:-w-,group::r-x,mask::rwx,other::---"
    defaults = ",".join(f"default:{entry}" for entry in access.split(","))
    assert acl_of(azure, "") == f"user::rwx,group::r-x,other::---,{defaults}"
    accepted(azure, "PUT", f"{LAKE}/raw/a/f?resource=file")
    assert (acl_of(azure, "a"), acl_of(azure, "a/f")) == (f"{access},{defaults}", access)
    refused(azure, "acl-form", "PATCH", root, {"x-ms-acl": "user::rwx,user::r--"})


def test_a_flat_account_has_no_acls(azure):
    body = {"location": "eastus", "kind": "StorageV2", "sku": {"name": "Standard_LRS"}}
    azure.put(azure.id("Microsoft.Storage/storageAccounts/flat"), body)
    url = "https://flat.dfs.core.windows.net/raw"
    accepted(azure, "PUT", f"{url}?resource=filesystem")
    refused(azure, "acl-needs-hierarchy", "HEAD", f"{url}/?action=getAccessControl")


@pytest.mark.parametrize(
    ("rule", "method", "url", "body"),
    [
        ("file-system-created-once", "PUT", f"{LAKE}/raw?resource=filesystem", b""),
        ("share-created-once", "PUT", f"{FILE}/docs?restype=share", b""),
        ("queue-created-once", "PUT", f"{QUEUE}/jobs", b""),
        ("table-created-once", "POST", f"{TABLE}/Tables", b'{"TableName": "people"}'),
        ("container-name-form", "PUT", f"{FILE}/Other?restype=share", b""),
        ("container-name-form", "PUT", f"{QUEUE}/a--b", b""),
        ("table-name-form", "POST", f"{TABLE}/Tables", b'{"TableName": "a-b"}'),
        ("table-input-form", "POST", f"{TABLE}/Tables", b"["),
        ("table-input-form", "PUT", ANN, b'{"n": "x", "n@odata.type": "Edm.Int32"}'),
        ("file-parent-exists", "PUT", f"{FILE}/docs/a/b?restype=directory", b""),
    ],
)
def test_refusals(azure, rule, method, url, body):
    refused(azure, rule, method, url, body=body)


def test_shares_queues_and_tables_exist_once(azure, account):
    share = f"{account}/fileServices/default/shares/docs"
    accepted(azure, "PUT", f"{FILE}/docs?restype=share&comp=acl", body=POLICY)
    azure.ok("PATCH", share, {"properties": {"shareQuota": 9}})
    assert accepted(azure, "GET", f"{FILE}/docs?restype=share").headers["x-ms-share-quota"] == "9"
    assert azure.get(share)["properties"]["signedIdentifiers"] == [
        {"id": "p", "accessPolicy": {"permission": "r"}}
    ]
    assert accepted(azure, "PUT", f"{QUEUE}/jobs", {"x-ms-meta-a": "1"}).status == 204
    assert azure.get(f"{account}/queueServices/default/queues/jobs")["properties"]["metadata"] == {"a": "1"}
    accepted(azure, "PUT", f"{TABLE}/People?comp=acl", body=POLICY)
    assert POLICY in accepted(azure, "GET", f"{TABLE}/People?comp=acl").body
    azure.delete(f"{account}/tableServices/default/tables/People")
    gone = azure.cloud.storage("GET", f"{TABLE}/Tables('People')")
    assert (gone.status, gone.json()["odata.error"]["code"]) == (404, "ResourceNotFound")


def test_a_file_is_written_in_ranges_and_holds_its_directory(azure):
    folder, file = f"{FILE}/docs/Dir?restype=directory", f"{FILE}/docs/dir/f"
    sized = {"x-ms-type": "file", "x-ms-content-length": "4"}
    accepted(azure, "PUT", folder)
    accepted(azure, "PUT", file, sized)
    accepted(azure, "PUT", f"{file}?comp=range", {"x-ms-write": "update", "x-ms-range": "bytes=1-2"}, b"ab")
    assert accepted(azure, "GET", file).body == b"\0ab\0"
    refused(azure, "directory-created-once", "PUT", folder)
    refused(azure, "file-keeps-kind", "PUT", f"{FILE}/docs/dir", sized)
    refused(azure, "directory-emptied-first", "DELETE", folder)
    accepted(azure, "DELETE", file)
    accepted(azure, "DELETE", folder)


def test_entities_are_merged_typed_and_guarded(azure):
    keys = {"PartitionKey": "a", "RowKey": "o'neil"}
    first = accepted(azure, "POST", f"{TABLE}/People", body=json.dumps({**keys, "city": "Oslo"}).encode())
    refused(azure, "entity-inserted-once", "POST", f"{TABLE}/People", body=json.dumps(keys).encode())
    accepted(azure, "MERGE", ANN, body=b'{"age": "7", "age@odata.type": "Edm.Int32"}')
    assert accepted(azure, "GET", ANN).json().items() >= {**keys, "city": "Oslo", "age": 7}.items()
    refused(azure, "entity-etag-matches", "DELETE", ANN, {"If-Match": first.headers["ETag"]})
    accepted(azure, "DELETE", ANN, {"If-Match": "*"})
    assert azure.cloud.storage("GET", ANN).status == 404


def test_a_query_filters_and_pages(azure):
    for number in range(4):
        accepted(
            azure, "PUT", f"{TABLE}/People(PartitionKey='a',RowKey='{number}')", body=b'{"n": %d}' % number
        )
    url = f"{TABLE}/People()?$top=2&$filter=(PartitionKey eq 'a') and n gt 0"
    first = accepted(azure, "GET", url)
    url += "".join(
        f"&{key}={first.headers[f'x-ms-continuation-{key}']}" for key in ("NextPartitionKey", "NextRowKey")
    )
    assert [[one["n"] for one in page.json()["value"]] for page in (first, accepted(azure, "GET", url))] == [
        [1, 2],
        [3],
    ]


def test_a_table_request_is_signed_in_its_own_way(azure, account):
    key, date = azure.ok("POST", f"{account}/listKeys")["keys"][0]["value"], formatdate(usegmt=True)
    signature = hmac.digest(base64.b64decode(key), f"GET\n\n\n{date}\n/acct/People".encode(), "sha256")
    headers = {"x-ms-date": date, "Authorization": f"SharedKey acct:{base64.b64encode(signature).decode()}"}
    accepted(azure, "GET", f"{TABLE}/People", headers, signed_in=False)
    refused(azure, "credentials-hold", "GET", f"{TABLE}/Other", headers, signed_in=False)


@pytest.mark.parametrize(
    ("url", "role"),
    [
        (f"{LAKE}/raw/d?resource=directory", "Storage Blob Data Contributor"),
        (f"{FILE}/docs/d?restype=directory", "Storage File Data Privileged Contributor"),
        (ANN, "Storage Table Data Contributor"),
    ],
)
def test_contents_need_a_data_role(azure, account, url, role):
    headers = {"Authorization": azure.authorization("https://storage.azure.com")}
    refused(azure, "data-role-needed", "PUT", url, headers, signed_in=False)
    grant(azure, account, role)
    assert azure.cloud.handle(Request("PUT", url, headers)).status < 300


@pytest.mark.parametrize(
    "url",
    [
        f"{QUEUE}/jobs/messages",
        f"{FILE}/docs?restype=directory&comp=list",
        f"{LAKE}/raw?resource=filesystem",
        f"{TABLE}/People()?$filter=a eq 1 or b eq 2",
    ],
)
def test_the_rest_is_not_modelled(azure, url):
    assert azure.cloud.storage("GET", url).status == 501


def test_acls_admit_a_caller_that_has_no_data_role(azure):
    token, me = (
        {"Authorization": azure.authorization("https://storage.azure.com")},
        azure.cloud.identity.object_id,
    )
    accepted(azure, "PUT", f"{LAKE}/mine?resource=filesystem", token, signed_in=False)
    accepted(azure, "PUT", f"{LAKE}/mine/a/b?resource=directory", token, signed_in=False)
    change = f"{LAKE}/mine/a?action=setAccessControl"
    accepted(azure, "PATCH", change, {**token, "x-ms-acl": "other::r-x"}, signed_in=False)
    refused(azure, "data-role-needed", "PATCH", change, {**token, "x-ms-owner": "another"}, signed_in=False)

    root, folder = f"{LAKE}/raw/?action=setAccessControl", f"{LAKE}/raw/d?resource=directory"
    accepted(azure, "PATCH", root, {"x-ms-acl": f"user:{me}:rwx,mask::r-x"})
    refused(azure, "data-role-needed", "PUT", folder, token, signed_in=False)
    accepted(azure, "PATCH", root, {"x-ms-acl": f"user:{me}:rwx"})
    accepted(azure, "PUT", folder, token, signed_in=False)
    refused(azure, "data-role-needed", "PATCH", root, token, signed_in=False)
