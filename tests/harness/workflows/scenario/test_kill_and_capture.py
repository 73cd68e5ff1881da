"""The keys that interrupt Terraform, and that carry a value from one step to another."""

import psutil
import pytest

from azure_harness.errors import BadInput
from azure_harness.results.listener import Listener
from azure_harness.runtime.environment import Settings
from azure_harness.toolchain import ToolChoice
from azure_harness.workflows.scenario.loading import load_runs
from azure_harness.workflows.scenario.runner import run_scenario
from tests.support.scenarios import play_steps, told, write_steps

GROUP = """
provider "azurerm" {
  features {}
}
resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "eastus"
}
"""


def test_a_captured_value_reaches_later_steps_and_other_names_are_the_shells(tmp_path):
    steps = r"""
        - {run: "echo 'ID:  shop'", capture: {NAME: 'ID: +(\S+)'}}
        - azure: {put: resourceGroups/$NAME, body: {location: eastus}}
          expect: {cloud: {name: shop}}
        - {run: NAME_2=own; echo $NAME $NAME_2, expect: {output: shop own}}
    """
    result = play_steps(tmp_path, steps)
    assert result.passed, told(result)


def test_a_capture_that_finds_nothing_fails_its_step(tmp_path):
    result = play_steps(tmp_path, "- {run: echo hello, capture: {ID: 'id=(.+)'}}")
    assert not result.passed
    assert "nothing matches id=(.+)" in told(result)


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("{run: x, capture: {id: (a)}}", "Use capitals"),
        ("{run: x, capture: {ID: a}}", "exactly one group"),
        ("{run: x, capture: {ID: (a}}", "not a regular expression"),
        ("{capture: {ID: (a)}}", "needs an action"),
        ("{run: x, kill: {name: a}}", "needs a 'terraform'"),
        ("{terraform: apply, kill: {when: after}}", "Say which request"),
        ("{terraform: apply, kill: {name: a, occurrence: 0}}", "one or more"),
        ("{terraform: apply, kill: {name: a}, expect: {fails: true}}", "Leave out 'fails'"),
        ("{azure: {get: resourceGroups/a, headers: {a: b}}}", "takes headers"),
    ],
)
def test_a_step_that_cannot_work_is_refused(tmp_path, step, complaint):
    with pytest.raises(BadInput, match=complaint):
        load_runs(write_steps(tmp_path, f"- {step}"))


@pytest.mark.e2e
@pytest.mark.parametrize("real_time", [False, True], ids=["warm", "cold"])
def test_a_kill_leaves_nothing_running_and_nothing_in_the_state(tmp_path, real_time):
    steps = """
        - terraform: apply
          kill: {method: PUT, name: shop, when: after}
          expect: {cloud: {name: shop}, state: {azurerm_resource_group.main: absent}}
    """
    survivors = []

    class Census(Listener):
        def step_finished(self, step):
            survivors.extend(each for each in psutil.Process().children(recursive=True) if each not in before)

    before = psutil.Process().children(recursive=True)
    settings = Settings(
        ToolChoice("terraform", "1.15.5", providers={"azurerm": "3.62.1"}), real_time=real_time
    )
    result = run_scenario(load_runs(write_steps(tmp_path, steps, {"main.tf": GROUP}))[0], settings, Census())
    assert result.passed, told(result)
    assert (result.steps[0].action.exit_status, survivors) == (137, [])
