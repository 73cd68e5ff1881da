"""The journal: what it keeps, and what it must not."""

import pytest

from fake_azure import Change, Request

GENERIC = "Microsoft.Orbital/satellites/probe"


def test_an_exchange_says_what_changed(azure):
    start = azure.cloud.journal.position
    azure.put(azure.id(GENERIC), {"location": "eastus"})
    azure.put(azure.id(GENERIC), {"location": "eastus"})
    azure.delete(azure.id(GENERIC))
    created, repeated, deleted = azure.cloud.journal.since(start)
    assert created.changes == (Change("created", azure.id(GENERIC), "Microsoft.Orbital/satellites"),)
    assert (repeated.is_write, repeated.changes) == (True, ())
    assert [change.action for change in deleted.changes] == ["deleted"]


@pytest.mark.parametrize(
    "properties",
    [
        {"adminPassword": 'say "hunter2"'},
        {"nested": [{"primaryKey": "hunter2"}]},
        {"setting": "AccountName=a;AccountKey=hunter2;Suffix=b"},
        {"link": "https://a.blob.core.windows.net/c?sv=1&sig=hunter2"},
        {"link": "https://user:hunter2@example.test"},
        {"padding": "x" * 65_480, "password": "hunter2" * 50},
    ],
)
def test_secrets_are_masked(azure, properties):
    azure.put(azure.id(GENERIC), {"properties": properties})
    assert "hunter2" not in repr(azure.last)
    assert "***" in azure.last.request_body


def test_sign_in_leaves_no_credential_behind(azure):
    form = b"client_id=a&client_secret=hunter2&scope=https://management.azure.com/.default"
    url = "https://login.microsoftonline.com/t/oauth2/v2.0/token"
    token = azure.cloud.handle(Request("POST", url, body=form)).json()["access_token"]
    assert "hunter2" not in repr(azure.last)
    assert token not in repr(azure.last)
