"""Odd requests to the data planes that once went wrong."""

import base64
from datetime import timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.azure import Azure
from tests.support.planes import BLOB, CONFIG, GRAPH, LAKE, START, TABLE, VAULT, add_services, made, send
from tests.support.storage import BLOCK

ACCOUNT = "Microsoft.Storage/storageAccounts/acct"
STORE = "Microsoft.AppConfiguration/configurationStores/conf"
LIST = f"{BLOB}/box?restype=container&comp=list&include=uncommittedblobs"


@pytest.fixture
def azure():
    azure = Azure(clock=lambda: START)
    add_services(azure)
    made(azure, "PUT", f"{BLOB}/box?restype=container")
    return azure


def test_keys_that_differ_only_in_slashes_are_different_keys(azure):
    keys = ["/", "/a/b", "a//b", "a/b", "a/b/"]
    for key in keys:
        made(azure, "PUT", f"{CONFIG}/kv/{key.replace('/', '%2F')}", {}, {"value": key})
    items = made(azure, "GET", f"{CONFIG}/kv").json()["items"]
    assert [(item["key"], item["value"]) for item in items] == [(key, key) for key in keys]


def test_a_carriage_return_in_a_name_survives_a_list(azure):
    made(azure, "PUT", f"{BLOB}/box/a%0Db", BLOCK)
    assert b"<Name>a&#13;b</Name>" in made(azure, "GET", LIST).body


def test_a_line_break_from_a_body_does_not_reach_a_header(azure):
    container = azure.id(f"{ACCOUNT}/blobServices/default/containers/box")
    azure.put(container, {"properties": {"defaultEncryptionScope": "a\r\nb"}})
    headers = made(azure, "GET", f"{BLOB}/box?restype=container").headers
    assert headers["x-ms-default-encryption-scope"] == "a%0D%0Ab"


def test_the_first_and_the_last_moment_are_times_like_any_other(azure):
    acl, first = f"{BLOB}/box?restype=container&comp=acl", "0001-01-01T00:00:00.0000000Z"
    policy = (
        f"<SignedIdentifier><Id>p</Id><AccessPolicy><Start>{first}</Start></AccessPolicy></SignedIdentifier>"
    )
    made(azure, "PUT", acl, {}, f"<SignedIdentifiers>{policy}</SignedIdentifiers>")
    assert policy.encode() in made(azure, "GET", acl).body
    response = send(
        azure, "GET", f"{BLOB}/box/b?sig=a&skoid=a&ske=2000-01-01&skt=9999-12-31T23:59:59.999999Z"
    )
    assert b"Start [Fri, 31 Dec 9999 23:59:59 GMT]" in response.body


@pytest.mark.parametrize(
    ("code", "url"),
    [
        ("InvalidUri", f"{BLOB}/box/\udcff"),
        ("OutOfRangeInput", f"{LAKE}/box/{'a/' * 600}?resource=file"),
        ("InvalidResourceName", f"{TABLE}/People/locks/a(PartitionKey='a',RowKey='b')"),
    ],
    ids=["not UTF-8", "too long", "below a table"],
)
def test_a_name_that_could_not_be_kept_is_refused(azure, code, url):
    assert send(azure, "PUT", url, BLOCK).headers["x-ms-error-code"] == code


def test_a_deleted_path_takes_its_uncommitted_blocks_along(azure):
    made(azure, "PUT", f"{LAKE}/box/a?resource=file")
    made(azure, "PUT", f"{BLOB}/box/a?comp=block&blockid=AAAA", {}, b"block")
    made(azure, "DELETE", f"{LAKE}/box/a")
    assert b"<Blob>" not in made(azure, "GET", LIST).body


def test_a_replaced_path_keeps_its_lease(azure):
    file, acquire = (
        f"{LAKE}/box/a?resource=file",
        {"x-ms-lease-action": "acquire", "x-ms-lease-duration": "-1"},
    )
    made(azure, "PUT", file)
    lease = made(azure, "PUT", f"{BLOB}/box/a?comp=lease", acquire).headers["x-ms-lease-id"]
    made(azure, "PUT", file, {"x-ms-lease-id": lease})
    assert send(azure, "PUT", file).headers["x-ms-error-code"] == "LeaseIdMissing"


def test_one_long_word_is_refused_without_a_search_from_each_of_its_letters(azure):
    word = "a" * 500_000  # Such a search would take hours.
    policy = {"key_props": {"kty": "EC"}, "x509_props": {"subject": word}}
    create = f"{VAULT}/certificates/a/create?api-version=7.4"
    assert send(azure, "POST", create, {}, {"policy": policy}).status == 400
    assert send(azure, "GET", f"{GRAPH}/users?$filter={word}").status == 501
    assert send(azure, "GET", f"{CONFIG}/kv", {"Authorization": f"HMAC-SHA256 {word}"}).status == 401


def test_a_certificate_with_a_damaged_extension_is_not_imported(azure):
    key, name = ec.derive_private_key(7, ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=a")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, START, START + timedelta(days=1))
    damaged = x509.UnrecognizedExtension(x509.OID_KEY_USAGE, b"damage")
    certificate = builder.add_extension(damaged, critical=False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    file = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain) + certificate.public_bytes(pem)
    body = {"value": base64.b64encode(file).decode()}
    send(azure, "POST", f"{VAULT}/certificates/a/import?api-version=7.4", {}, body)
    assert azure.last.refused_by == "keyvault.import-has-key-and-certificate"


@pytest.mark.parametrize(
    ("relative", "properties"),
    [
        (f"{ACCOUNT}/blobServices/default", {"deleteRetentionPolicy": " "}),
        (f"{ACCOUNT}/blobServices/default", {"deleteRetentionPolicy": {"enabled": ["a"]}}),
        (f"{ACCOUNT}/blobServices/default", {"deleteRetentionPolicy": {"days": [None]}}),
        (f"{ACCOUNT}/blobServices/default", {"defaultServiceVersion": ["a"]}),
        (STORE, {"publicNetworkAccess": -1}),
        (STORE, {"disableLocalAuth": []}),
        (STORE, {"enablePurgeProtection": "a"}),
        (ACCOUNT, {"accessTier": 1}),
        (f"{ACCOUNT}/fileServices/default/shares/docs", {"enabledProtocols": 1}),
        ("Microsoft.Authorization/policyAssignments/a", {"resourceSelectors": [{"selectors": [{"in": 1}]}]}),
    ],
)
def test_a_setting_that_could_not_be_read_later_is_not_stored(azure, relative, properties):
    body = {"location": "eastus", "properties": properties}
    azure.refused("arm.body-is-json", "PUT", azure.id(relative), body)


@pytest.mark.parametrize("name", ["/", "a/b", "a" * 5000], ids=["slash", "two steps", "long"])
def test_a_table_needs_a_name_that_can_be_part_of_an_id(azure, name):
    send(azure, "POST", f"{TABLE}/Tables", {}, {"TableName": name})
    assert azure.last.refused_by == "storage.table-name-form"
