"""Each rule of the blob protocol, as a refused request beside the nearest valid one."""

import pytest

from fake_azure.core.messages import MAX_STORAGE_BODY
from tests.support.storage import BLOB, BLOCK, accepted, add_account, refused

MINE, THEIRS = ("11111111-1111-1111-1111-111111111111", "22222222-2222-2222-2222-222222222222")
MD5_OF_NOTHING = "1B2M2Y8AsgTpgAmY7PhCfg=="
BOX = "/box?restype=container"


def request(method, path, body=b"", **headers):
    return method, path, {f"x-ms-{name.replace('_', '-')}": value for name, value in headers.items()}, body


def upload(name="b", headers=None, body=b""):
    return "PUT", f"/box/{name}", BLOCK | (headers or {}), body


def lease(action, held=MINE, path="/box/b?comp=lease", **headers):
    return request("PUT", path, lease_action=action, lease_id=held, proposed_lease_id=held, **headers)


def acquire(held=MINE, **options):
    return lease("acquire", held, lease_duration="-1", **options)


def block(block_id):
    return request("PUT", f"/box/b?comp=block&blockid={block_id}", b"x")


def commit(block_id):
    return request("PUT", "/box/b?comp=blocklist", b"<BlockList><Latest>%s</Latest></BlockList>" % block_id)


def append(name="log", **headers):
    return request("PUT", f"/box/{name}?comp=appendblock", b"x", **headers)


def page(size=512, **headers):
    span = f"bytes=0-{size - 1}"
    return request("PUT", "/box/disk?comp=page", bytes(size), page_write="update", range=span, **headers)


def retain(days):
    policy = b"<DeleteRetentionPolicy><Enabled>true</Enabled><Days>%d</Days></DeleteRetentionPolicy>" % days
    body = b"<StorageServiceProperties>%s</StorageServiceProperties>" % policy
    return request("PUT", "/?restype=service&comp=properties", body)


def copy(name):
    return request("PUT", "/box/copy", copy_source=f"{BLOB}/box/{name}")


def tier(name):
    return request("PUT", "/box/b?comp=tier", access_tier=name)


LOG = request("PUT", "/box/log", blob_type="AppendBlob")
DISK = request("PUT", "/box/disk", blob_type="PageBlob", blob_content_length="1024")
READ, DELETE = request("GET", "/box/b"), request("DELETE", "/box/b")
DELETE_AS_HOLDER = request("DELETE", "/box/b", lease_id=MINE)
BREAKING = [acquire(), lease("break", lease_break_period="60")]

# By rule: what comes first, what is refused, and what is then accepted.
CASES = {
    "header-required": ([], request("PUT", "/box/b"), upload()),
    "header-form": ([], request("PUT", "/box/b", blob_type="Blob"), upload()),
    "query-form": ([], block("!"), block("AAAA")),
    "xml-is-valid": ([], commit(b"<"), retain(1)),
    "setting-range": ([], retain(366), retain(365)),
    "metadata-form": ([], upload(headers={"x-ms-meta-a-b": "c"}), upload(headers={"x-ms-meta-a_b": "c"})),
    "metadata-size": ([], *(upload(headers={"x-ms-meta-a": "c" * size}) for size in (8192, 8191))),
    "md5-form": ([], *(upload(headers={"Content-MD5": md5}) for md5 in ("AAAA", MD5_OF_NOTHING))),
    "md5-matches": ([], *(upload("b", {"Content-MD5": MD5_OF_NOTHING}, body) for body in (b"x", b""))),
    "range-in-blob": ([], *(request("GET", "/box/b", range=f"bytes={start}-") for start in (4, 3))),
    "blob-name-length": ([], upload("n" * 1025), upload("n" * 1024)),
    "blob-not-overwritten": ([], *(upload(name, {"If-None-Match": "*"}) for name in ("b", "new"))),
    "condition-holds": ([], *(upload(headers={"If-Match": etag}) for etag in ('"0x1"', "*"))),
    "blob-type-suits": ([LOG], append("b"), append()),
    "archive-is-offline": ([tier("Archive")], READ, request("HEAD", "/box/b")),
    "container-name-form": ([], *(request("PUT", f"/{name}?restype=container") for name in ("a--b", "a-b"))),
    "container-created-once": ([], request("PUT", BOX), request("PUT", "/new?restype=container")),
    "copy-source-is-readable": ([], copy("missing"), copy("b")),
    "snapshots-go-first": (
        [request("PUT", "/box/b?comp=snapshot")],
        DELETE,
        request("DELETE", "/box/b", delete_snapshots="include"),
    ),
    "block-ids-of-one-length": ([block("AAAA")], block("AAAAAAAA"), block("BBBB")),
    "listed-blocks-exist": ([block("AAAA")], commit(b"BBBB"), commit(b"AAAA")),
    "append-position": ([LOG], append(blob_condition_appendpos="1"), append(blob_condition_appendpos="0")),
    "append-size": ([LOG], append(blob_condition_maxsize="0"), append(blob_condition_maxsize="1")),
    "whole-pages": ([DISK], page(511), page()),
    "sequence-condition": ([DISK], page(if_sequence_number_lt="0"), page(if_sequence_number_le="0")),
    "lease-has-one-holder": ([acquire()], acquire(THEIRS), acquire()),
    "lease-id-required": ([acquire()], DELETE, DELETE_AS_HOLDER),
    "lease-holder-only": ([acquire()], lease("release", THEIRS), lease("release")),
    "lease-must-exist": ([], lease("break"), acquire()),
    "lease-broken-not-renewed": (BREAKING, lease("renew"), lease("release")),
    "lease-breaking-not-acquired": (BREAKING, acquire(), lease("release")),
    "lease-breaking-not-changed": (BREAKING, lease("change"), lease("release")),
    "blob-lease-id-matches": ([acquire()], request("DELETE", "/box/b", lease_id=THEIRS), DELETE_AS_HOLDER),
    "blob-lease-is-active": ([], DELETE_AS_HOLDER, DELETE),
    "container-lease-id-matches": (
        [acquire(path=f"{BOX}&comp=lease")],
        *(request("DELETE", BOX, lease_id=held) for held in (THEIRS, MINE)),
    ),
    "container-lease-is-active": ([], request("DELETE", BOX, lease_id=MINE), request("DELETE", BOX)),
}


@pytest.fixture(autouse=True)
def account(azure):
    return add_account(azure)


@pytest.mark.parametrize("rule", CASES)
def test_a_rule_refuses_only_what_breaks_it(azure, rule):
    earlier, wrong, right = CASES[rule]
    for each in earlier:
        accepted(azure, *each)
    refused(azure, rule, *wrong)
    accepted(azure, *right)


def test_a_body_is_at_most_256_megabytes(azure):
    refused(azure, "body-size", *upload(body=bytes(MAX_STORAGE_BODY + 1)))
    assert accepted(azure, *READ).body == b"data"


def test_an_account_names_a_sku_that_exists(azure, account):
    azure.refused("storage.sku-required", "PUT", f"{account}2", {"location": "eastus"})
    azure.refused("storage.known-values", "PUT", f"{account}2", {"location": "eastus", "sku": {"name": "X"}})
    azure.put(f"{account}2", {"location": "eastus", "sku": {"name": "standard_lrs"}})


def test_blobs_go_with_their_group(azure):
    accepted(azure, *upload("left"))
    azure.delete(azure.group)
    azure.add_group("rg")
    add_account(azure)
    assert azure.cloud.storage("GET", f"{BLOB}/box/left").status == 404
