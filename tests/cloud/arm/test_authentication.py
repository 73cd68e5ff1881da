"""Tokens and subscriptions, as the gateway checks them."""

from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

import pytest

from fake_azure import Cloud, Request

OTHER = "11111111-2222-3333-4444-555555555555"


def sign_in(cloud, tenant=None, scope="https://management.azure.com/.default"):
    url = f"https://login.microsoftonline.com/{tenant or cloud.identity.tenant_id}/oauth2/v2.0/token"
    form = urlencode({"client_id": cloud.identity.client_id, "scope": scope}).encode()
    return "Bearer " + cloud.handle(Request("POST", url, body=form)).json()["access_token"]


def read_subscription(cloud, authorization, subscription=None):
    path = f"/subscriptions/{subscription or cloud.identity.subscription_id}?api-version=2020-01-01"
    headers = {"Authorization": authorization} if authorization else {}
    return cloud.handle(Request("GET", f"https://management.azure.com{path}", headers))


def outcome(response):
    return response.status, response.json()["error"]["code"]


def last_rule(cloud):
    return cloud.journal.since(0)[-1].refused_by


def test_a_token_from_sign_in_is_accepted():
    cloud = Cloud()
    assert read_subscription(cloud, sign_in(cloud)).json()["tenantId"] == cloud.identity.tenant_id


def test_no_token_gets_a_challenge_that_names_the_tenant():
    cloud = Cloud()
    response = read_subscription(cloud, None)
    assert outcome(response) == (401, "AuthenticationFailed")
    assert last_rule(cloud) == "arm.token-required"
    assert f'"https://login.windows.net/{cloud.identity.tenant_id}"' in response.headers["WWW-Authenticate"]
    assert response.headers["x-ms-failure-cause"] == "gateway"


@pytest.mark.parametrize(
    ("header", "code", "rule"),
    [
        ("Basic abc", "AuthenticationFailedInvalidHeader", "arm.token-is-bearer"),
        ("Bearer a.b.c", "InvalidAuthenticationToken", "arm.token-is-genuine"),
    ],
)
def test_a_made_up_header_is_refused(header, code, rule):
    cloud = Cloud()
    assert outcome(read_subscription(cloud, header)) == (401, code)
    assert last_rule(cloud) == rule


def test_another_clouds_token_is_refused():
    assert outcome(read_subscription(Cloud(), sign_in(Cloud(seed=1)))) == (401, "InvalidAuthenticationToken")


def test_a_token_for_another_service_is_refused():
    cloud = Cloud()
    response = read_subscription(cloud, sign_in(cloud, scope="https://vault.azure.net/.default"))
    assert outcome(response) == (401, "InvalidAuthenticationTokenAudience")
    assert last_rule(cloud) == "arm.token-audience"


def test_a_token_expires_after_an_hour():
    now = [datetime(2026, 1, 2, 14, 4, 6, tzinfo=UTC)]
    cloud = Cloud(clock=lambda: now[0])
    token = sign_in(cloud)
    now[0] += timedelta(minutes=59)
    assert read_subscription(cloud, token).status == 200
    now[0] += timedelta(minutes=2)
    response = read_subscription(cloud, token)
    assert outcome(response) == (401, "ExpiredAuthenticationToken")
    assert last_rule(cloud) == "arm.token-not-expired"
    assert "'1/2/2026 3:04:05 PM'" in response.json()["error"]["message"]


def test_any_subscription_and_tenant_exist_by_default():
    cloud = Cloud()
    assert read_subscription(cloud, sign_in(cloud, tenant=OTHER), OTHER).status == 200


def test_a_subscription_must_be_a_guid():
    cloud = Cloud()
    assert outcome(read_subscription(cloud, sign_in(cloud), "production")) == (400, "InvalidSubscriptionId")
    assert last_rule(cloud) == "arm.subscription-is-guid"


def test_a_cloud_with_listed_subscriptions_knows_no_others():
    closed, listed = Cloud(subscriptions=[]), Cloud(subscriptions=[OTHER])
    assert outcome(read_subscription(closed, sign_in(closed), OTHER)) == (404, "SubscriptionNotFound")
    assert last_rule(closed) == "arm.subscription-exists"
    assert read_subscription(listed, sign_in(listed), OTHER).status == 200
    foreign = read_subscription(listed, sign_in(listed, tenant=OTHER), OTHER)
    assert outcome(foreign) == (401, "InvalidAuthenticationTokenTenant")
    assert last_rule(listed) == "arm.token-tenant"
