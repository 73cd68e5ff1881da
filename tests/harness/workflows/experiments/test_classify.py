import pytest

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.results import ActionResult, RunResult, StepResult, Verdict
from azure_harness.workflows.experiments.classify import classify, classify_error
from fake_azure import Exchange

PLACE = 'with azurerm_subnet.a[0], on main.tf line 7, in resource "azurerm_subnet" "a": 7: resource {'
OLD_PLACE = 'on old.tf line 3, in resource "azurerm_subnet" "a": 3: resource {'
UNKNOWN = f'Error: Unsupported argument {OLD_PLACE} An argument named "address_prefix" is not expected here.'
NO_START = "Error: Incompatible API version with plugin. Plugin version: 5, Client versions: [4]"
SUBNET = "/subscriptions/s/resourceGroups/g/providers/Microsoft.Network/virtualNetworks/v/subnets/web"


def step(*errors, number=1, verdict=None, exchanges=(), timed_out=False):
    failed = bool(errors) or timed_out
    acted = ActionResult("terraform apply", failed, "exit 1", "\n".join(errors), errors, timed_out=timed_out)
    verdict = verdict or Verdict(not failed, "succeeds", "it failed (exit 1)" if failed else "it succeeded")
    return StepResult(number, None, (), acted, [verdict], exchanges, (), (), None, 0)


def outcome(*steps, drawn=()):
    return classify(RunResult("demo", steps, 0, 0), drawn)


def answer(status, code, **more):
    place = {"method": "PUT", "host": "management.azure.com", "path": SUBNET, "query": {}}
    return Exchange(number=1, status=status, error_code=code, **place, **more)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            f'Error: A resource with the ID "{SUBNET}1" already exists - it needs to be imported {OLD_PLACE}',
            f'Error: a resource with the ID "{SUBNET * 4}" already exists - it needs to be imported {PLACE}',
        ),
        (
            f'Error: Error creating Subnet "a-x1y" (Resource Group "g"): the prefix is too small {OLD_PLACE}',
            f'Error: creating Subnet (Name: "a-k9z"): performing Create: The prefix is too small. {PLACE}',
        ),
        (
            'Error: Client#Create: StatusCode=400 -- Code="QuotaExceeded" Message="No" ' + OLD_PLACE,
            f"Error: creating: unexpected status 400 with error: QuotaExceeded: No {PLACE}",
        ),
    ],
)
def test_wording_does_not_tell_failures_apart(old, new):
    assert outcome(step(old)).kind == "failed"
    assert outcome(step(old)).is_like(outcome(step(new)))
    assert not outcome(step(old)).is_like(outcome(step(new, number=2)))
    assert not outcome(step(old)).is_like(outcome(step(f"Error: creating Subnet: it is purple {PLACE}")))
    assert not outcome(step(old)).is_like(outcome(step(new.replace("azurerm_subnet", "azurerm_lb"))))


def test_a_refusal_is_known_by_azures_answer_even_if_the_provider_loses_it():
    in_use = [answer(400, "InUse", refused_by="network.subnet-in-use")]
    lost = (
        "Error: Client#CreateOrUpdate: Failure sending request: StatusCode=0 -- Original Error: Status=<nil>"
    )
    told = f'Error: updating Subnet (Subnet Name: "web"): unexpected status 400 with error: InUse: no {PLACE}'
    old = outcome(step(lost, exchanges=in_use))
    assert old.is_like(outcome(step(told, exchanges=in_use)))
    assert not old.is_like(outcome(step(lost, exchanges=[answer(409, "Conflict")])))


def test_counts_tell_missed_expectations_apart_and_random_names_do_not():
    def missed(actual, drawn):
        return outcome(step(verdict=Verdict(False, "the cloud has no accounts", actual)), drawn=[drawn])

    assert missed("1: stk3j9", "K3J9").is_like(missed("1: stq8w2", "q8w2"))
    assert not missed("1: stk3j9", "k3j9").is_like(missed("2: stk3j9", "k3j9"))


@pytest.mark.parametrize(
    ("failing", "kind"),
    [
        (step(UNKNOWN), "does-not-parse"),
        (
            step(UNKNOWN, verdict=Verdict(False, 'fails with "x"', "it failed in another way")),
            "does-not-parse",
        ),
        (step(verdict=Verdict(False, "converges", f"the plan failed (exit 1)\n{UNKNOWN}")), "does-not-parse"),
        (step("Error: status 501", exchanges=[answer(501, "FakeAzureNotImplemented")]), "fake-lacks"),
        (step(f"Error: retrieving Subnet: `properties` was nil {PLACE}"), "fake-lacks"),
        (step(NO_START), "cannot-run"),
        (step(timed_out=True), "cannot-run"),
    ],
)
def test_what_says_nothing_of_the_provider_is_no_behaviour(failing, kind):
    assert outcome(failing).kind == kind
    assert not outcome(failing).is_behaviour


def test_what_a_passing_step_met_too_is_no_obstacle():
    gap = [answer(501, "FakeAzureNotImplemented")]
    missed = step(verdict=Verdict(False, "4 added", "3 added"), exchanges=gap)
    assert outcome(step(exchanges=gap), missed).kind == "failed"
    assert outcome(step(UNKNOWN, verdict=Verdict(True, "fails", "it failed"))).kind == "passed"


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (BadInput(f"m: The module is not valid for azurerm 4.74.0:\n  {UNKNOWN}"), "does-not-parse"),
        (BadInput(f"m: The module is not valid for terraform 0.13.7:\n  {NO_START}"), "cannot-run"),
        (BadInput("main.tf:3 does not parse: Unclosed block."), "does-not-parse"),
        (BadInput("azurerm 3.63.0 is not available."), "cannot-run"),
        (EnvironmentFault("Cannot download azurerm 3.1.0."), "cannot-run"),
    ],
)
def test_a_run_without_a_result(error, kind):
    assert classify_error(error).kind == kind
