import json

import pytest

from fake_azure import Request


@pytest.fixture
def send(azure):
    body = {"location": "eastus", "properties": {"subdomain": "plant"}}
    azure.put(azure.id("Microsoft.IoTCentral/iotApps/one"), body)

    def send(method, path, body=None, subdomain="plant", audience="https://apps.azureiotcentral.com"):
        url = f"https://{subdomain}.azureiotcentral.com/api/organizations{path}"
        headers = {"Authorization": azure.authorization(audience)}
        return azure.cloud.handle(Request(method, url, headers, json.dumps(body).encode() if body else b""))

    return send


def test_an_organization_is_created_changed_and_removed(send):
    send("PUT", "/top", {"displayName": "Top"})
    send("PUT", "/east", {"displayName": "East", "parent": "top"})
    send("PATCH", "/east", {"displayName": "Far East"})
    assert send("GET", "/east").json() == {"id": "east", "displayName": "Far East", "parent": "top"}
    assert send("DELETE", "/east").status == 204
    assert send("GET", "/east").status == 404
    assert send("GET", "").json() == {"value": [{"id": "top", "displayName": "Top"}]}


def test_bad_requests_are_refused(send):
    assert send("PUT", "/east", {"parent": "absent"}).status == 422
    assert send("PUT", "/east", {"displayName": 1}).status == 422
    assert send("GET", "", subdomain="other").status == 404
    assert send("GET", "", audience="https://management.azure.com").status == 401
