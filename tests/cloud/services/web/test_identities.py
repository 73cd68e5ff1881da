"""Managed identities, as an app holds them."""

import pytest

from tests.support.web import app_body


@pytest.fixture
def user_identity(azure):
    return azure.put(azure.id("Microsoft.ManagedIdentity/userAssignedIdentities/web"), {"location": "eastus"})


def assign(azure, app, method="PUT", **identity):
    return azure.ok(method, app, {"location": "eastus", "identity": identity}).get("identity")


def test_azure_chooses_a_system_identitys_principal(azure, plan, app):
    identity = assign(azure, app, type="SystemAssigned")
    slot = azure.put(f"{app}/slots/staging", app_body(plan))["id"]

    assert identity["tenantId"] == azure.cloud.identity.tenant_id
    assert assign(azure, app, type="SystemAssigned", principalId="mine") == identity
    assert assign(azure, slot, type="SystemAssigned")["principalId"] != identity["principalId"]


def test_an_app_keeps_its_identity_until_the_type_is_none(azure, plan, app):
    identity = assign(azure, app, type="SystemAssigned")

    assert azure.put(app, app_body(plan))["identity"] == identity
    assert assign(azure, app, type="None") is None


@pytest.mark.parametrize("spell", [str, str.lower])
def test_an_assigned_identity_shows_its_own_ids(azure, app, user_identity, spell):
    key = spell(user_identity["id"])

    identity = assign(azure, app, type="UserAssigned", userAssignedIdentities={key: {}})

    ids = {name: user_identity["properties"][name] for name in ("principalId", "clientId")}
    assert identity == {"type": "UserAssigned", "userAssignedIdentities": {key: ids}}
    assert ids["principalId"] != ids["clientId"]


def test_a_narrower_type_drops_the_other_kind(azure, app, user_identity):
    assigned = {user_identity["id"]: {}}
    both = assign(azure, app, type="SystemAssigned, UserAssigned", userAssignedIdentities=assigned)

    narrowed = assign(azure, app, "PATCH", type="SystemAssigned")

    assert both.keys() - narrowed.keys() == {"userAssignedIdentities"}
    assert narrowed["principalId"] == both["principalId"]


def test_a_container_app_without_an_identity_says_so(azure):
    app = azure.id("Microsoft.App/containerApps/shop")
    for sent in {}, {"identity": {"type": "None", "userAssignedIdentities": None}}:
        assert azure.put(app, {"location": "eastus", **sent})["identity"] == {"type": "None"}
