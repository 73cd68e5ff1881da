"""Each expectation holds when it should, and fails when it is wrong or has nothing to look at."""

import pytest
import yaml

from azure_harness.results import ActionResult, Observed
from azure_harness.terraform.plan import TerraformPlan
from azure_harness.terraform.state import State
from azure_harness.workflows.scenario.expectations import Expect, judge
from fake_azure import Cloud

GROUPS = "type: Microsoft.Resources/resourceGroups"
BOXED = "Plan: 1 to add\n╷\n│ Error: the name was\n│ already   taken\n│ \n│   on main.tf line 1\n╵\n"


def change(address, actions, **extra):
    before, after = {"name": "a", "sku": "F1"}, {"name": "a", "sku": "B1"}
    return {"address": address, "change": {"actions": actions, "before": before, "after": after}, **extra}


def state(serial):
    instances = [{"index_key": 0, "status": "tainted", "attributes": {"name": "a", "zone": None, "count": 1}}]
    resources = [{"mode": "managed", "type": "t", "name": "app", "instances": instances}]
    raw = {"lineage": "x", "serial": serial, "resources": resources, "outputs": {"url": {"value": "here"}}}
    return State.from_json(raw)


PLAN = TerraformPlan.from_json(
    {
        "resource_changes": [
            change("t.app[0]", ["delete", "create"], action_reason="replace_because_tainted"),
            change("t.plan", ["update"]),
            change("t.new", ["no-op"], previous_address="t.old"),
            change("t.idle", ["no-op"]),
        ]
    }
)
APPLIED = ActionResult(
    "apply", False, "exit 0", "Apply complete! Resources: 1 added, 2 changed, 0 destroyed.", (), 0
)
FAILED = ActionResult(
    "apply", True, "exit 1", BOXED, ["Error: the name was already taken on main.tf line 1"], 1
)


@pytest.fixture(scope="module")
def cloud():
    cloud = Cloud()
    groups = f"/subscriptions/{cloud.identity.subscription_id}/resourceGroups"
    cloud.arm("PUT", f"{groups}/east", {"location": "eastus", "tags": {"team": "web"}})
    cloud.arm("PUT", f"{groups}/west", {"location": "westus", "tags": {"team": "web"}})
    cloud.arm("PUT", f"{groups}/lost", {"location": "atlantis"})
    return cloud


def verdicts(cloud, text, action=APPLIED, before=None):
    seen = Observed(
        action=action,
        exchanges=cloud.journal.since(0),
        history=cloud.journal.since(0),
        resources=cloud.resources(),
        resources_before=[],
        state=state(2),
        state_before=before or state(1),
        addresses={"t.app[0]", "t.gone"},
        make_plan=lambda: ActionResult("plan", False, "exit 0", "", plan=PLAN),
    )
    return judge(Expect.model_validate(yaml.safe_load(text)), seen)


def complaints(found):
    return "\n".join(verdict.actual for verdict in found if not verdict.held)


@pytest.mark.parametrize(
    "text",
    [
        "{added: 1, changed: 2, imported: 0}",
        "output: Apply complete!",
        "plan: {t.plan: {action: update, attributes: sku}, t.idle: no-op}",
        "plan: {'t.app[0]': {action: replace, reason: replace_because_tainted}}",
        "plan: {t.new: {action: move, moved_from: t.old}}",
        "{to_add: 1, to_change: 1, to_destroy: 1, converged: false}",
        "state: {'t.app[0]': tainted, t.gone: absent, 't.app[1]': absent}",
        "state: {'t.app[0]': {name: a, zone: null}}",
        "outputs: {url: here}",
        f"cloud: {{{GROUPS}, names: [WEST, east], has: {{tags.team: web}}}}",
        "cloud: {name: lost, count: 0}",
        "cloud: {name: e*, same_as: {tags: {name: west}}, differs_from: {location: {name: west}}}",
        "refused_by: arm.group-location-known",
        "requests: [{method: PUT, count: 3}, {method: DELETE, name: east, count: 0}]",
        "requests: {status: 400, code: LocationNotAvailableForResourceGroup, body: {location: atlantis}}",
    ],
)
def test_a_true_expectation_holds(cloud, text):
    found = verdicts(cloud, text)
    assert len(found) > 1
    assert all(verdict.held for verdict in found), complaints(found)


@pytest.mark.parametrize(
    ("text", "actual"),
    [
        ("added: 2", "1 added, 2 changed, 0 destroyed"),
        ("fails: anything", "it succeeded"),
        ("exit: 2", "exit 0"),
        ("output: Destroy complete!", "Apply complete!"),
        ("plan: empty", 'sku: "F1" -> "B1"'),
        ("converged: true", "t.plan: update"),
        ("to_destroy: 0", "1 to destroy"),
        ("plan: {t.plan: replace}", "update, changing sku"),
        ("plan: {t.plan: {action: update, attributes: name}}", "changing sku"),
        ("plan: {'t.app[0]': {action: replace, reason: replace_by_request}}", "replace_because_tainted"),
        ("plan: {t.new: no-op}", "move from t.old"),
        ("plan: {t.idel: no-op}", "Did you mean 't.idle'?"),
        ("state: unchanged", "serial 1 became 2"),
        ("state: {'t.app[0]': untainted}", "tainted"),
        ("state: {t.app: absent}", "it holds t.app[0]"),
        ("state: {t.goen: absent}", "proves nothing. Did you mean 't.gone'?"),
        ("state: {t.gone: untainted}", "no such address"),
        ("state: {'t.app[0]': {zoen: null}}", "Did you mean 'zone'?"),
        ("state: {'t.app[0]': {count: true}}", "1"),
        ("outputs: {ulr: null}", "no such output"),
        (f"cloud: {{{GROUPS}, names: [east]}}", "east, west"),
        (f"cloud: {{{GROUPS}, has: {{location: eastus}}}}", '"westus"'),
        (f"cloud: {{{GROUPS}, name: north, has: {{location: eastus}}}}", "it holds only east, west"),
        ("cloud: {name: lots, count: 0}", "proves nothing. Did you mean 'lost'?"),
        ("cloud: {type: Microsoft.Resources/resourceGroup, names: []}", "proves nothing"),
        ("cloud: {name: east, same_as: {locaton: {name: west}}}", "null against null"),
        ("cloud: {name: east, differs_from: {name: {name: west, field: nmae}}}", "against null"),
        ("cloud: {name: east, same_as: {tags: {name: '*'}}}", "picks 2 resources"),
        ("cloud: {name: east, has: {'length(nothing)': null}}", "cannot be worked out"),
        ("refused_by: arm.location-fixed", "refused by arm.group-location-known"),
        ("effects: {arm.location-fixed: east}", "it acted on none"),
        ("requests: {method: DELETE}", "0 such requests"),
        ("requests: {method: PUT, name: east, count: 0}", "1 such request"),
        ("requests: {method: PUT, name: eats, count: 0}", "proves nothing"),
        ("requests: {body: {locaton: null}}", "0 such requests"),
    ],
)
def test_a_false_or_empty_expectation_fails_and_says_what_was_found(cloud, text, actual):
    assert actual in complaints(verdicts(cloud, text))


@pytest.mark.parametrize(
    ("text", "actual"),
    [
        ("fails: true", ""),
        ("{exit: 1, output: 'name was already taken'}", ""),
        ("fails: ['Error: the name', \"was already\\n  taken\"]", ""),
        ("fails: 1 to add", "it failed in another way"),
        ("{fails: true, added: 0}", "no apply or destroy completed. A plan's counts are to_add and its kin"),
        ("refused_by: arm.group-location-known", "it failed (exit 1)"),
    ],
)
def test_a_failure_must_be_the_expected_one(cloud, text, actual):
    assert complaints(verdicts(cloud, text, action=FAILED)) == actual


def test_a_state_is_unchanged_only_if_there_was_one(cloud):
    assert complaints(verdicts(cloud, "state: unchanged", before=state(2))) == ""
    assert "no state before" in complaints(verdicts(cloud, "state: unchanged", before=State()))
