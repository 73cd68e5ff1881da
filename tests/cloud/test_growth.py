"""A cloud that is used for long, with ever new names, holds no more than one that has just filled up."""

import gc
import http.client
import weakref
from contextlib import ExitStack, closing

import pytest

from fake_azure import Request, Server
from fake_azure.core import lifetimes
from fake_azure.transport import idle
from tests.support.keyvault import Vault
from tests.support.storage import BLOCK, accepted, add_account

IDENTITY = "Microsoft.ManagedIdentity/userAssignedIdentities"


@pytest.fixture
def short_memory(monkeypatch):
    monkeypatch.setattr(lifetimes, "REMEMBERED", 3)


def come_and_go(azure, names):
    for name in names:
        azure.put(azure.id(f"{IDENTITY}/{name}"), {"location": "eastus"})
        azure.delete(azure.id(f"{IDENTITY}/{name}"))


def test_a_container_and_its_blobs_leave_no_table_behind(azure):
    add_account(azure)
    tables = set(azure.cloud._store._tables)
    accepted(azure, "PUT", "/other?restype=container")
    accepted(azure, "PUT", "/other/blob", BLOCK, b"data")
    accepted(azure, "GET", "/other/blob")
    accepted(azure, "DELETE", "/other?restype=container")
    assert set(azure.cloud._store._tables) == tables


def test_what_was_deleted_long_ago_is_forgotten_and_what_lives_is_not(azure, short_memory):
    come_and_go(azure, ["lasting"])
    lasting = azure.put(azure.id(f"{IDENTITY}/lasting"), {"location": "eastus"})["properties"]
    come_and_go(azure, (f"early{number}" for number in range(5)))
    rows = azure.cloud._store.row_count
    come_and_go(azure, (f"late{number}" for number in range(20)))
    assert azure.cloud._store.row_count <= rows + 2
    assert azure.put(azure.id(f"{IDENTITY}/lasting"), {"location": "eastus"})["properties"] == lasting


def test_a_secret_that_is_recovered_after_its_count_was_forgotten_repeats_no_version(azure, short_memory):
    vault = Vault(azure)
    first = vault.ok("PUT", "secrets/old", {"value": "1"})["id"]
    vault.ok("DELETE", "secrets/old")
    for number in range(5):
        vault.ok("PUT", f"secrets/new{number}", {"value": "1"})
    vault.ok("POST", "deletedsecrets/old/recover")
    assert vault.ok("PUT", "secrets/old", {"value": "2"})["id"] != first


def test_a_refused_request_is_freed_without_the_garbage_collector(azure):
    class Watched(Request):
        pass

    request = Watched("PUT", f"https://management.azure.com{azure.group}?api-version=2021-04-01", body=b"{}")
    watched = weakref.ref(request)
    gc.disable()
    try:
        assert azure.cloud.handle(request).status == 401
        del request
        assert watched() is None
    finally:
        gc.enable()


def test_connections_that_were_used_only_once_are_closed_when_there_are_many(azure, monkeypatch):
    monkeypatch.setattr(idle, "KEPT", 1)
    monkeypatch.setattr(idle, "_SECONDS_OF_GRACE", 0)

    def status(connection):
        connection.request("GET", "/metadata/identity/oauth2/token?resource=https://vault.azure.net")
        (response := connection.getresponse()).read()
        return response.status

    with Server(azure.cloud) as server, ExitStack() as stack:
        busy, forgotten, last = (
            stack.enter_context(closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)))
            for _ in range(3)
        )
        assert [status(each) for each in (busy, busy, forgotten, last, busy)] == [200] * 5
        assert forgotten.sock.recv(1) == b""
