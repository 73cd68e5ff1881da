import base64
import io
import zipfile

import pytest

from fake_azure import Request
from tests.support.web import app_body, properties_of

DEPLOY, LATEST = "/api/zipdeploy?isAsync=true", "/api/deployments/latest"


def package():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("app.py", "")
    return content.getvalue()


def kudu(azure, app, method, path, body=b"", password=None):
    listed = properties_of(azure, f"{app}/config/publishingcredentials/list", "POST")
    pair = f"{listed['publishingUserName']}:{password or listed['publishingPassword']}"
    headers = {"Authorization": f"Basic {base64.b64encode(pair.encode()).decode()}"}
    host = listed["scmUri"].rpartition("@")[2]
    return azure.cloud.handle(Request(method, f"https://{host}{path}", headers, body))


@pytest.mark.parametrize(("body", "status"), [(package(), 4), (b"no zip", 3)], ids=["zip", "other"])
def test_a_deployment_succeeds_only_with_a_zip_file(azure, app, body, status):
    assert kudu(azure, app, "GET", LATEST).status == 404
    assert kudu(azure, app, "POST", DEPLOY, body).status == 202
    assert kudu(azure, app, "GET", LATEST).json()["status"] == status


def test_a_slot_has_deployments_of_its_own(azure, plan, app):
    slot = azure.put(f"{app}/slots/blue-green", app_body(plan))["id"]
    assert kudu(azure, slot, "POST", "/api/zipdeploy", package()).status == 200
    assert [len(kudu(azure, each, "GET", "/deployments").json()) for each in (app, slot)] == [0, 1]


def test_a_wrong_password_and_a_closed_policy_are_refused(azure, app):
    assert kudu(azure, app, "POST", DEPLOY, package(), password="wrong").status == 401
    azure.put(f"{app}/basicPublishingCredentialsPolicies/scm", {"properties": {"allow": False}})
    assert kudu(azure, app, "POST", DEPLOY, package()).status == 401
    assert azure.last.refused_by == "web.publishing-credentials-hold"
