from dataclasses import replace

import pytest

from azure_harness.results import ActionResult, StepResult
from azure_harness.terraform.plan import ResourceChange, TerraformPlan
from azure_harness.terraform.state import Instance, State
from azure_harness.workflows.experiments.sweep.outcomes import MEANINGS, Baseline, classify
from azure_harness.workflows.scenario.expectations import Expect
from fake_azure import Exchange

TYPE = "Microsoft.Network/routeTables"
ID = f"/subscriptions/s/resourceGroups/g/providers/{TYPE}/main-81c2"
PUT = Exchange(number=1, method="PUT", host="management.azure.com", path=ID, query={}, status=200)
DONE = "Apply complete! Resources: 1 added, 0 changed, 0 destroyed."
TABLE, TWIN = {"id": ID, "type": TYPE}, {"id": f"{ID}-twin", "type": TYPE}
BROKEN = TABLE | {"properties": {"provisioningState": "Failed"}}


def step(error=None, exchanges=(), resources=(TABLE,), tainted=False, **acted):
    ending = {"failed": bool(error), "exit_status": int(bool(error)), "errors": [error] if error else []}
    instances = [Instance("t.a", {"id": ID}, tainted), Instance("random_id.x", {"hex": "81c2"}, False)]
    did = ActionResult("apply", ending="ended", output=error or DONE, **ending | acted)
    state = State(instances={each.address: each for each in instances})
    return StepResult(1, None, (), did, (), exchanges, (), resources, None, 0, state=state)


def refusal(status, code):
    return [replace(PUT, status=status, error_code=code, error_message="It cannot be done")]


FAULT = [replace(PUT, fault="lost")]
STRUCK, EMPTY = step("Error: reset", FAULT), step(plan=TerraformPlan())
DRIFT = step(plan=TerraformPlan({"t.a": ResourceChange("t.a", "update", None, False, None, ())}))
CLEAN = Baseline.of(step(), settles=True)
CASES = [
    ("recovers", STRUCK, step(), EMPTY),
    ("recovers", step(exchanges=FAULT), step(), EMPTY),
    ("recovers", step(killed=True, failed=True), step(), EMPTY),
    ("tainted", step("Error: no", FAULT, tainted=True), step(), EMPTY),
    ("needs import", STRUCK, step(f'Error: ID "{ID}" needs to be imported'), None),
    ("needs import", STRUCK, step("Error: It cannot be done", refusal(409, "RoleAssignmentExists")), None),
    ("orphaned", STRUCK, step(resources=[TABLE, TWIN]), None),
    ("crashed", step("panic: nil map", FAULT), None, None),
    ("crashed", STRUCK, step("Error: Plugin did not respond"), None),
    ("left failed", STRUCK, step(resources=[BROKEN]), None),
    ("unsettled", STRUCK, step(), DRIFT),
    ("still fails", STRUCK, step("Error: It cannot be done", refusal(400, "InUse")), None),
    ("still fails", STRUCK, step(), step("Error: cannot read")),
    ("timed out", STRUCK, step(failed=True, timed_out=True), None),
    ("gap", STRUCK, step("Error: no", refusal(501, "FakeAzureNotImplemented")), None),
    ("never struck", step(), None, None),
]


@pytest.mark.parametrize(("kind", "struck", "again", "plan"), CASES)
def test_each_outcome_and_what_pins_it(kind, struck, again, plan):
    outcome = classify(struck, lambda: again, lambda: plan, CLEAN)
    assert outcome.kind == kind
    assert bool(outcome.expectations) == (kind not in ("timed out", "never struck"))
    for expect in filter(None, outcome.expectations):
        Expect.model_validate(expect)


def test_the_cases_cover_every_outcome_that_needs_a_run():
    assert {kind for kind, *_ in CASES} == MEANINGS.keys() - {"n/a"}


def test_what_is_so_with_no_fault_is_not_held_against_one():
    untidy = step(resources=[BROKEN, TWIN])
    assert (
        classify(STRUCK, lambda: untidy, lambda: DRIFT, Baseline.of(untidy, settles=False)).kind == "recovers"
    )


def test_a_random_name_is_not_pinned():
    baseline = Baseline.of(step(resources=[TABLE, TWIN]), settles=True)
    outcome = classify(STRUCK, lambda: step(resources=[BROKEN, TWIN]), None, baseline)
    assert outcome.expectations[-1]["cloud"]["name"] == "main-*"
