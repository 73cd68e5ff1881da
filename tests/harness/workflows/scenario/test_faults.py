"""Faults in a scenario, and finding scenarios by what they show."""

import pytest

from azure_harness.errors import BadInput
from azure_harness.workflows.scenario.loading import load_runs
from azure_harness.workflows.scenario.runner import run_scenario
from tests.support.cli import fakeazure
from tests.support.scenarios import told, write_scenario

IDLE = "title: A test\nfaults: {cut: {match: {method: PUT}, drop: after}}\n"


@pytest.mark.parametrize(("key", "failing_step"), [("faults", 1), ("arm", 2)])
def test_a_fault_that_never_strikes_fails_the_step_that_ends_it(tmp_path, key, failing_step):
    steps = f"steps: [{{{key}: cut, run: 'true'}}, {{run: 'true'}}]"
    result = run_scenario(load_runs(write_scenario(tmp_path, IDLE + steps))[0])
    assert (result.passed, len(result.steps)) == (False, failing_step)
    assert "FAIL expected: the fault cut strikes" in told(result)


def test_without_rule_removes_a_fault(tmp_path):
    folder = write_scenario(tmp_path, IDLE + "cause: cut\nsteps: [{faults: cut, run: 'true'}]")
    done = fakeazure("run", folder, "--without-rule", "cut")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "cause: cut, switched off" in done.stdout


@pytest.mark.parametrize(
    ("rest", "reason"),
    [
        ("steps: [{faults: cutt}]", "Did you mean 'cut'"),
        ("steps: [{run: 'true'}]", "No step arms the fault 'cut'"),
        ("steps: [{arm: cut}, {faults: cut}]", "already armed"),
        ("steps: [{disarm: cut}]", "not armed"),
        ("cause: cutt\nsteps: [{arm: cut}]", "Did you mean 'cut'"),
    ],
)
def test_a_slip_is_refused_before_anything_runs(tmp_path, rest, reason):
    with pytest.raises(BadInput, match=reason):
        load_runs(write_scenario(tmp_path, IDLE + rest))


def test_list_finds_by_code_and_tag():
    found = fakeazure("list", "--error", "scopelocked", "--tag", "eventual-consistency").stdout
    assert [line.split()[0] for line in found.splitlines()] == ["removed-lock-still-enforced"]
    missed = fakeazure("list", "--error", "ScopeLockd")
    assert missed.stdout == ""
    assert "ScopeLocked" in missed.stderr


@pytest.mark.e2e
def test_a_warm_provider_hides_no_start_up_fault_and_retry_after_is_skipped(tmp_path):
    scenario = """
        title: A test
        tools: {terraform: "1.15.5", azurerm: "4.74.0"}
        faults:
          busy: {match: {method: PUT}, throttle: {retry_after: 600}}
          no-sign-in:
            match: {name: token, occurrence: all}
            answer: {status: 401, body: {error: invalid_client}}
        steps:
          - {faults: busy, terraform: apply, expect: {added: 1}}
          - {faults: no-sign-in, terraform: plan, expect: {fails: invalid_client}}
    """
    configuration = """
        provider "azurerm" {
          features {}
        }
        resource "azurerm_resource_group" "main" {
          name     = "shop"
          location = "eastus"
        }
    """
    result = run_scenario(load_runs(write_scenario(tmp_path, scenario, {"main.tf": configuration}))[0])
    assert result.passed, told(result)
    assert "Fault busy: throttled for 600 s" in told(result)
    assert result.skipped_seconds > 500
