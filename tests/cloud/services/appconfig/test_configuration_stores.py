"""App Configuration stores and their key-values."""

import base64
import hashlib
import hmac
import json
from datetime import UTC, datetime

import pytest

from fake_azure import Request
from tests.support.storage import grant

STORE = {"location": "eastus", "sku": {"name": "standard"}}
HOST = "conf.azconfig.io"


@pytest.fixture(autouse=True)
def store(azure):
    store = azure.id("Microsoft.AppConfiguration/configurationStores/conf")
    azure.put(store, STORE)
    return store


@pytest.fixture
def keys(azure, store):
    return {key["name"]: key for key in azure.ok("POST", f"{store}/listKeys")["value"]}


@pytest.fixture
def send(azure, keys):
    def signed(method, path, document=None, key=keys["Primary"], headers=None):
        body = json.dumps(document).encode() if document else b""
        date = f"{datetime.now(UTC):%b, %d %Y %H:%M:%S.%f} GMT"
        digest = base64.b64encode(hashlib.sha256(body).digest()).decode()
        text = f"{method}\n{path}\n{date};{HOST};{digest}".encode()
        signature = base64.b64encode(hmac.digest(base64.b64decode(key["value"]), text, "sha256")).decode()
        terms = (
            f"Credential={key['id']}&SignedHeaders=x-ms-date;host;x-ms-content-sha256&Signature={signature}"
        )
        sent = {"x-ms-date": date, "x-ms-content-sha256": digest, "Authorization": f"HMAC-SHA256 {terms}"}
        return azure.cloud.handle(Request(method, f"https://{HOST}{path}", sent | (headers or {}), body))

    return signed


def refusal(azure, response):
    return response.status, azure.last.refused_by.removeprefix("appconfig.")


def test_a_key_has_a_value_for_each_label(azure, send):
    send("PUT", "/kv/app%2Fcolour", {"value": "red"})
    send("PUT", "/kv/app%2Fcolour?label=prod", {"value": "blue"})
    assert send("GET", "/kv/app%2Fcolour?label=%00").json()["value"] == "red"
    assert [item["value"] for item in send("GET", "/kv?key=app*&label=prod").json()["items"]] == ["blue"]
    assert [send("DELETE", "/kv/app%2Fcolour").status for _ in range(2)] == [200, 204]
    assert refusal(azure, send("PUT", "/kv/a", {"value": 1})) == (400, "argument-form")


def test_locks_and_etags_guard_a_value(azure, send):
    etag = send("PUT", "/kv/a", {"value": "1"}).headers["ETag"]
    assert send("PUT", "/locks/a").json()["locked"]
    assert refusal(azure, send("DELETE", "/kv/a")) == (409, "lock-holds")
    send("DELETE", "/locks/a")
    assert refusal(azure, send("DELETE", "/kv/a", headers={"If-Match": etag})) == (412, "condition-holds")
    assert send("DELETE", "/kv/a").status == 200


def test_encryption_without_a_key_reads_back_as_none(azure, store):
    shown = azure.put(store, {**STORE, "properties": {"encryption": {"keyVaultProperties": {}}}})
    assert shown["properties"]["encryption"] == {"keyVaultProperties": None}


def test_access_keys(azure, store, keys, send):
    reader, forged = keys["Primary Read Only"], {**keys["Primary"], "value": keys["Secondary"]["value"]}
    assert send("GET", "/kv", key=reader).status == 200
    assert refusal(azure, send("PUT", "/kv/a", key=reader)) == (403, "permission-needed")
    assert refusal(azure, send("GET", "/kv", key=forged)) == (401, "credentials-hold")
    azure.ok("PATCH", store, {"properties": {"disableLocalAuth": True}})
    assert refusal(azure, send("GET", "/kv")) == (401, "credentials-hold")
    azure.ok("PATCH", store, {"properties": {"publicNetworkAccess": "Disabled"}})
    assert refusal(azure, send("GET", "/kv")) == (403, "public-access-enabled")


def test_a_token_needs_a_data_role(azure, store):
    request = Request(
        "PUT", f"https://{HOST}/kv/a", {"Authorization": azure.authorization(f"https://{HOST}")}
    )
    assert refusal(azure, azure.cloud.handle(request)) == (403, "permission-needed")
    grant(azure, store, "App Configuration Data Owner")
    assert azure.cloud.handle(request).status == 200


def test_a_deleted_store_is_recovered_or_purged(azure, store, send):
    provider = f"{azure.subscription}/providers/Microsoft.AppConfiguration"
    purge = f"{provider}/locations/eastus/deletedConfigurationStores/conf/purge"
    send("PUT", "/kv/a", {"value": "1"})
    azure.delete(store)
    assert refusal(azure, send("GET", "/kv/a")) == (400, "host-exists")
    azure.refused("appconfig.name-is-free", "PUT", store, STORE)
    azure.put(store, {**STORE, "properties": {"createMode": "Recover"}})
    assert send("GET", "/kv/a").status == 200
    azure.delete(store)
    azure.ok("POST", purge, None, "2024-05-01")
    azure.put(store, {**STORE, "properties": {"enablePurgeProtection": True}})
    assert send("GET", "/kv/a").status == 404
    azure.delete(store)
    azure.refused("appconfig.protected-store-not-purged", "POST", purge, None, "2024-05-01")
