"""Who reaches an account's data: the firewall, keys, signatures, roles and anonymous reads."""

import pytest

from tests.support.storage import BLOB, BLOCK, accepted, add_account, grant, refused

PROPERTIES = "/?restype=service&comp=properties"
ACL = "/box?restype=container&comp=acl"


@pytest.fixture(autouse=True)
def account(azure):
    return add_account(azure)


def change(azure, account, **properties):
    return azure.ok("PATCH", account, {"properties": properties})["properties"]


def account_sas(azure, account, **terms):
    usual = {"signedServices": "b", "signedResourceTypes": "o", "signedPermission": "r"}
    asked = {**usual, "signedExpiry": "2100-01-01", **terms}
    return azure.ok("POST", f"{account}/listAccountSas", asked)["accountSasToken"]


def service_sas(azure, account, **terms):
    asked = {"canonicalizedResource": "/blob/acct/box", "signedResource": "c", **terms}
    return azure.ok("POST", f"{account}/listServiceSas", asked)["serviceSasToken"]


@pytest.mark.parametrize("admitted", ["203.0.113.10", "203.0.113.8/30"])
def test_a_firewall_admits_only_what_it_lists(azure, account, admitted):
    change(azure, account, networkAcls={"defaultAction": "deny", "ipRules": [{"value": "203.0.113.11"}]})
    refused(azure, "firewall-admits-caller", "GET", "/box/b")
    accepted(azure, "GET", PROPERTIES)
    assert azure.exists(f"{account}/blobServices/default/containers/box")
    change(azure, account, networkAcls={"ipRules": [{"value": admitted}]})
    accepted(azure, "GET", "/box/b")
    change(azure, account, publicNetworkAccess="Disabled")
    azure.put(account, {"location": "eastus"})
    refused(azure, "firewall-admits-caller", "GET", "/box/b")


@pytest.mark.parametrize("value", ["10.0.0.1", "192.168.1.0/24", "8.8.8.8/32", "8.8.8.8/31", "::1", ""])
def test_an_ip_rule_is_public_and_not_a_tiny_range(azure, account, value):
    body = {"properties": {"networkAcls": {"ipRules": [{"value": value}]}}}
    azure.refused("storage.ip-rule-is-public", "PATCH", account, body)


@pytest.mark.parametrize("service", ["Microsoft.Storage", "Microsoft.Storage.Global"])
def test_an_admitted_subnet_has_the_endpoint(azure, account, service):
    network = azure.id("Microsoft.Network/virtualNetworks/net")
    space = {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}}
    azure.put(network, {"location": "eastus", "properties": space})
    subnet, prefix = f"{network}/subnets/a", {"addressPrefix": "10.0.0.0/24"}
    azure.put(subnet, {"properties": prefix})
    acls = {"networkAcls": {"virtualNetworkRules": [{"id": subnet}]}}
    azure.refused("storage.subnet-has-service-endpoint", "PATCH", account, {"properties": acls})
    azure.put(subnet, {"properties": {**prefix, "serviceEndpoints": [{"service": service}]}})
    assert change(azure, account, **acls)["networkAcls"]["virtualNetworkRules"][0]["state"] == "Succeeded"


def test_keys_can_be_turned_off(azure, account):
    signed = f"/box/b?{account_sas(azure, account)}"
    accepted(azure, "GET", signed, signed_in=False)
    change(azure, account, allowSharedKeyAccess=False)
    refused(azure, "shared-key-allowed", "GET", signed, signed_in=False)
    refused(azure, "shared-key-allowed", "GET", PROPERTIES, {"Authorization": "SharedKey acct:AAAA"})
    accepted(azure, "GET", "/box/b")


def test_an_owner_manages_containers_and_needs_a_data_role_for_blobs(azure, account):
    owner = {"Authorization": azure.authorization("https://storage.azure.com")}
    accepted(azure, "GET", PROPERTIES, owner)
    accepted(azure, "PUT", "/other?restype=container", owner)
    refused(azure, "data-role-needed", "GET", "/box/b", owner)
    grant(azure, f"{account}/blobServices/default/containers/box", "Storage Blob Data Reader")
    accepted(azure, "GET", "/box/b", owner)
    refused(azure, "data-role-needed", "GET", "/other?restype=container&comp=list", owner)
    refused(azure, "data-role-needed", "PUT", "/box/b", owner | BLOCK)
    grant(azure, azure.group, "Storage Blob Data Contributor")
    accepted(azure, "PUT", "/box/b", owner | BLOCK)


def test_a_token_is_genuine_and_for_storage(azure):
    for token in (azure.authorization(), "Bearer forged"):
        refused(azure, "token-holds", "GET", "/box/b", {"Authorization": token})


def test_anonymous_reads_follow_the_account_and_the_container(azure, account):
    listing = "/box?restype=container&comp=list"
    refused(azure, "public-access-allowed", "PUT", ACL, {"x-ms-blob-public-access": "blob"})
    change(azure, account, allowBlobPublicAccess=True)
    refused(azure, "credentials-required", "GET", "/box/b", signed_in=False)
    accepted(azure, "PUT", ACL, {"x-ms-blob-public-access": "blob"})
    assert accepted(azure, "GET", "/box/b", signed_in=False).body == b"data"
    refused(azure, "credentials-required", "GET", listing, signed_in=False)
    accepted(azure, "PUT", ACL, {"x-ms-blob-public-access": "container"})
    accepted(azure, "GET", listing, signed_in=False)
    refused(azure, "credentials-required", "DELETE", "/box/b", signed_in=False)
    change(azure, account, allowBlobPublicAccess=False)
    refused(azure, "public-access-allowed", "GET", "/box/b", signed_in=False)


@pytest.mark.parametrize(
    ("rule", "terms"),
    [
        ("sas-service", {"signedServices": "q"}),
        ("sas-resource-type", {"signedResourceTypes": "c"}),
        ("sas-address", {"signedIp": "203.0.113.11-203.0.113.20"}),
        ("credentials-hold", {"signedIp": "nowhere"}),
        ("permission-needed", {"signedPermission": "w"}),
        ("credentials-hold", {"signedExpiry": "2001-01-01"}),
    ],
)
def test_a_signature_holds_only_on_its_terms(azure, account, rule, terms):
    refused(azure, rule, "GET", f"/box/b?{account_sas(azure, account, **terms)}", signed_in=False)
    accepted(azure, "GET", f"/box/b?{account_sas(azure, account)}", signed_in=False)


@pytest.mark.parametrize("addresses", ["203.0.113.10", "0.0.0.0-203.0.113.10"])
def test_a_signature_works_from_its_addresses(azure, account, addresses):
    accepted(azure, "GET", f"/box/b?{account_sas(azure, account, signedIp=addresses)}", signed_in=False)


def test_removing_a_stored_policy_revokes_its_signatures(azure, account):
    policy = (
        b"<SignedIdentifiers><SignedIdentifier><Id>p</Id><AccessPolicy><Expiry>2100-01-01</Expiry>"
        b"<Permission>r</Permission></AccessPolicy></SignedIdentifier></SignedIdentifiers>"
    )
    accepted(azure, "PUT", ACL, {}, policy)
    assert b"<Id>p</Id>" in accepted(azure, "GET", ACL).body
    token = service_sas(azure, account, signedIdentifier="p")
    accepted(azure, "GET", f"/box/b?{token}", signed_in=False)
    refused(azure, "sas-reach", "GET", f"/box?restype=container&{token}", signed_in=False)
    accepted(azure, "PUT", ACL)
    refused(azure, "credentials-hold", "GET", f"/box/b?{token}", signed_in=False)


def test_http_needs_the_consent_of_the_account_and_of_the_signature(azure, account):
    url = BLOB.replace("https", "http") + "/box/b"
    refused(azure, "https-only", "GET", url)
    change(azure, account, supportsHttpsTrafficOnly=False)
    accepted(azure, "GET", url)
    token = account_sas(azure, account, signedProtocol="https")
    refused(azure, "sas-protocol", "GET", f"{url}?{token}", signed_in=False)


def test_hosts(azure):
    secondary = BLOB.replace("acct", "acct-secondary") + "/box/b"
    accepted(azure, "GET", secondary)
    refused(azure, "secondary-is-read-only", "DELETE", secondary)
    refused(azure, "host-exists", "GET", BLOB.replace("acct", "nobody") + "/box/b")
