"""Steps that need no Terraform: edits, working copies, commands and requests to Azure."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from azure_harness.errors import BadInput
from azure_harness.runtime.environment import Settings
from azure_harness.toolchain import ToolChoice
from azure_harness.workflows.scenario.loading import load_runs
from azure_harness.workflows.scenario.runner import run_scenario
from tests.support.scenarios import play_steps, told, write_scenario, write_steps
from tests.support.trees import read_tree

GROUP = "- azure: {put: resourceGroups/shop, body: {location: eastus}}\n"


def test_edits_happen_in_a_copy_and_in_order(tmp_path):
    steps = """
        - remove: [old.txt, a.txt]
          files: fix
          write: {deep/b.txt: written}
          vars: {size: [1, 2]}
          run: test ! -e old.txt && echo $(cat a.txt) $(cat deep/b.txt) "$TF_VAR_size"
          expect: {output: "fixed written [1, 2]"}
    """
    files = {"old.txt": "", "a.txt": "broken", "fix/a.txt": "fixed", "fix/deep/b.txt": "laid over"}
    before = read_tree(write_steps(tmp_path, steps, files))
    result = run_scenario(load_runs(tmp_path)[0])
    assert result.passed, told(result)
    assert read_tree(tmp_path) == before


def test_teammates_share_the_state_and_a_fresh_agent_has_none(tmp_path):
    steps = """
        - write: {notes: mine, terraform.tfstate: '{"lineage": "one"}'}
        - as: bob
          run: grep one terraform.tfstate && grep mine notes
        - write: {notes: his, terraform.tfstate: '{"lineage": "two"}'}
        - fresh_agent: true
          run: test ! -e terraform.tfstate && grep his notes
        - write: {terraform.tfstate: '{"lineage": "three"}'}
        - as: me
          run: grep two terraform.tfstate && grep mine notes
    """
    result = play_steps(tmp_path, steps)
    assert result.passed, told(result)


@pytest.mark.parametrize(("override", "found"), [({}, "two two"), ({"azurerm": "4.74.0"}, "any four")])
def test_files_follow_the_provider_major_and_the_command_line_wins(tmp_path, override, found):
    text = "title: x\ntools: {azurerm: 2.46.0}\nsteps: [{files: fix, run: echo $(cat a) $(cat b)}]"
    files = {"a": "any", "azurerm-2/a": "two", "fix/azurerm-2/b": "two", "fix/azurerm-4/b": "four"}
    (play,) = load_runs(write_scenario(tmp_path, text, files))
    assert (
        run_scenario(play, Settings(ToolChoice(providers=override))).steps[0].action.output.strip() == found
    )


def test_a_step_with_no_expectation_must_succeed_and_a_failure_ends_the_run(tmp_path):
    result = play_steps(tmp_path, "- run: echo oops; exit 3\n- run: 'true'")
    assert (result.passed, len(result.steps)) == (False, 1)
    assert "oops" in told(result)
    assert "it failed (exit 3)" in told(result)


def test_a_timeout_is_never_the_expected_failure(tmp_path):
    result = play_steps(tmp_path, "- {run: sleep 600, expect: {fails: true}}", settings=Settings(timeout=0.1))
    assert not result.passed
    assert "timed out" in told(result)


def test_edit_changes_one_field_and_keeps_the_rest(tmp_path):
    steps = """
        - azure: {put: resourceGroups/shop, body: {location: eastus, tags: {team: web}}}
        - azure:
            edit: /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/shop
            set: {'tags."cost-centre"': sales}
    """
    (group,) = play_steps(tmp_path, steps).resources
    assert (group["location"], group["tags"]) == ("eastus", {"team": "web", "cost-centre": "sales"})


def test_edit_of_a_misspelt_field_fails(tmp_path):
    result = play_steps(tmp_path, GROUP + "- azure: {edit: resourceGroups/shop, set: {propertis.a: 1}}")
    assert not result.passed
    assert "nowhere to put 'propertis.a'" in told(result)


def test_a_request_waits_for_its_operation(tmp_path):
    result = play_steps(tmp_path, GROUP + "- azure: {delete: resourceGroups/shop}")
    assert (result.passed, result.resources) == (True, [])


def test_removing_what_is_not_there_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match=r"step 1: There is no 'gone\.tf' to remove"):
        play_steps(tmp_path, "- remove: gone.tf")


def test_a_write_does_not_follow_a_link_out_of_the_copy(tmp_path):
    (outside := tmp_path / "outside").mkdir()
    with pytest.raises(BadInput, match="leaves the working copy"):
        play_steps(tmp_path / "story", f"- run: ln -s {outside} link\n- write: {{link/file: text}}")
    assert not any(outside.iterdir())


def test_runs_in_threads_each_have_a_fresh_cloud(tmp_path):
    (play,) = load_runs(write_steps(tmp_path, GROUP))
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(run_scenario, [play] * 2))
    assert [[exchange.status for exchange in result.exchanges] for result in results] == [[201], [201]]
    assert results[0].resources == results[1].resources
