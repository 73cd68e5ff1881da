"""Guards and nested requests, driven by a small service that the tests add to the cloud."""

import pytest

from fake_azure import rulebook
from fake_azure.arm.subrequests import send
from fake_azure.core.errors import Refusal
from fake_azure.core.hooks import Stage, guard, route
from fake_azure.core.messages import json_response
from fake_azure.core.registry import Registry

VERSION = "2023-09-01"
TABLE = {"location": "eastus"}


@route("POST", "/batch")
def batch(call):
    outcomes = []
    for path, body in call.body["puts"].items():
        try:
            outcomes.append(send(call, "PUT", path, body, VERSION).status)
        except Refusal as refusal:
            if not call.body.get("carry_on"):
                raise
            outcomes.append(refusal.code)
    return json_response(outcomes)


@pytest.fixture(autouse=True)
def guarded(monkeypatch):
    """The stage, target and caller of each guard that has run."""
    registry, seen = Registry("fake_azure.arm", "fake_azure.services"), []
    registry._add(batch)
    for stage in Stage:
        registry._add(
            guard(stage)(lambda call, access, at=stage: seen.append((at, access.target.text, call.caller)))
        )
    monkeypatch.setattr(rulebook, "registry", lambda: registry)
    return seen


@pytest.mark.parametrize(
    ("path", "stages"),
    [
        ("/resourceGroups/missing", [Stage.PERMISSIONS, Stage.DENY_ASSIGNMENTS]),
        (
            "/resourceGroups/rg/providers/No.Such/things/one",
            [Stage.PERMISSIONS, Stage.DENY_ASSIGNMENTS, Stage.LOCKS],
        ),
        ("/resourceGroups/rg", list(Stage)),
    ],
)
def test_guards_run_between_the_gateways_own_checks(azure, guarded, path, stages):
    guarded.clear()
    azure.cloud.arm("GET", azure.subscription + path)
    assert [stage for stage, _, _ in guarded] == stages


def test_a_nested_request_meets_every_guard_as_the_same_caller(azure, guarded):
    table = azure.id("Microsoft.Network/routeTables/one")
    guarded.clear()
    assert azure.ok("POST", "/batch", {"puts": {table: TABLE}}) == [201]
    caller = guarded[0][2]
    assert caller.tenant_id == azure.cloud.identity.tenant_id
    assert guarded[len(Stage) :] == [(stage, table, caller) for stage in Stage]


def test_a_nested_refusal_undoes_everything_unless_it_is_caught(azure):
    locked = azure.add_group("locked")
    azure.put(f"{locked}/providers/Microsoft.Authorization/locks/keep", {"properties": {"level": "ReadOnly"}})
    puts = {azure.id("Microsoft.Network/routeTables/one", group): TABLE for group in (azure.group, locked)}
    azure.refused("authorization.read-only-lock-blocks-write", "POST", "/batch", {"puts": puts})
    assert azure.ok("POST", "/batch", {"puts": puts, "carry_on": True}) == [201, "ScopeLocked"]
    assert [azure.exists(table) for table in puts] == [True, False]


def test_nested_effects_reach_the_journal(azure):
    network = azure.id("Microsoft.Network/virtualNetworks/hub")
    properties = {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}, "subnets": []}
    body = {"location": "eastus", "properties": properties}
    azure.put(network, body)
    azure.put(f"{network}/subnets/web", {"properties": {"addressPrefix": "10.0.1.0/24"}})
    azure.ok("POST", "/batch", {"puts": {network: body}})
    assert [effect.rule for effect in azure.last.effects] == ["network.put-replaces-subnets"]
