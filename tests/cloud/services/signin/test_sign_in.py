"""What each provider generation asks before its first resource."""

import jwt

from fake_azure import Cloud, Request


def claims(token):
    return jwt.decode(token, options={"verify_signature": False})


def test_the_old_token_endpoint_writes_numbers_as_strings_and_agrees_with_graph():
    cloud = Cloud()
    form = b"client_id=mine&client_secret=hunter2&resource=https://management.azure.com/"
    answer = cloud.handle(Request("POST", "https://login.microsoftonline.com/common/oauth2/token", body=form))
    query = "https://graph.windows.net/tenant/servicePrincipals?$filter=appId eq 'mine'"
    (principal,) = cloud.handle(Request("GET", query)).json()["value"]
    assert answer.json()["expires_in"] == "3599"
    assert claims(answer.json()["access_token"])["oid"] == principal["objectId"]
    assert claims(answer.json()["access_token"])["tid"] == cloud.identity.tenant_id


def test_a_token_request_must_name_its_client():
    response = Cloud().handle(Request("POST", "https://login.microsoftonline.com/t/oauth2/v2.0/token"))
    assert (response.status, response.json()["error"]) == (400, "invalid_request")


def test_the_managed_identity_is_the_clouds_own_principal():
    cloud = Cloud()
    url = "http://127.0.0.1:1/metadata/identity/oauth2/token?resource=https://management.azure.com/"
    token = cloud.handle(Request("GET", url)).json()["access_token"]
    assert claims(token)["oid"] == cloud.identity.object_id


def test_metadata_needs_no_token_and_forgives_extra_slashes():
    url = "https://management.azure.com////metadata/endpoints?api-version=2018-01-01"
    assert "westeurope" in Cloud().handle(Request("GET", url)).json()["cloudEndpoint"]["public"]["locations"]
