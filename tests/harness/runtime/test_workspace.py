"""A Workspace, with real Terraform."""

import pytest

from azure_harness.errors import BadInput
from azure_harness.runtime.sandbox.sandbox import Sandbox
from azure_harness.toolchain import ToolChoice
from fake_azure import Cloud
from tests.support.configurations import NO_PROVIDER, REAL_STATE, resource_group
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e


@pytest.fixture
def notices():
    return []


@pytest.fixture
def sandbox(tmp_path, notices):
    with Sandbox(Cloud(), home=tmp_path / "home", timeout=300, notify=notices.append) as sandbox:
        yield sandbox


@pytest.fixture
def copy_of(sandbox, tmp_path):
    return lambda files: sandbox.workspace(write_tree(tmp_path / "copy", files))


def test_plan_and_state_follow_a_resource_through_its_life(copy_of):
    workspace = copy_of(
        {
            "main.tf": """
                variable "inputs" { type = map(string) }
                resource "terraform_data" "a" {
                  for_each = var.inputs
                  input    = each.value
                }
                output "count" { value = length(var.inputs) }
            """
        }
    )
    assert workspace.state().instances == {}
    workspace.variables["inputs"] = {"kept": "${not a template}", "tainted": "é", "dropped": "x"}
    assert workspace.run("apply").succeeded
    assert workspace.is_converged()
    assert workspace.run("taint", 'terraform_data.a["tainted"]').succeeded
    state = workspace.state()
    assert state.outputs == {"count": 3}
    assert state.instances['terraform_data.a["kept"]'].attributes["input"]["value"] == "${not a template}"
    assert [address for address, each in state.instances.items() if each.tainted] == [
        'terraform_data.a["tainted"]'
    ]

    workspace.variables["inputs"] = {"kept": "changed", "tainted": "é", "new": "x"}
    outcome, plan = workspace.plan()
    assert {address[18:-2]: (change.action, change.reason) for address, change in plan.changes.items()} == {
        "kept": ("update", None),
        "tainted": ("replace", "replace_because_tainted"),
        "dropped": ("delete", "delete_because_each_key"),
        "new": ("create", None),
    }
    assert plan.counts == {"add": 2, "change": 1, "destroy": 2, "import": 0}
    assert "input" in plan.changes['terraform_data.a["kept"]'].changed_attributes
    assert "tfplan" not in outcome.output
    assert "\x1b" not in outcome.output
    assert workspace.is_converged().plan.counts == plan.counts
    assert workspace.run("apply", str(plan.file)).succeeded


def test_init_runs_whenever_modules_or_the_backend_change(copy_of):
    workspace = copy_of({"main.tf": 'module "one" { source = "./m" }', "m/main.tf": NO_PROVIDER})
    assert workspace.run("apply").succeeded
    moved = 'module "two" { source = "./m" }\nmoved {\n from = module.one\n to = module.two\n}'
    backend = 'terraform {\n backend "local" { path = "elsewhere.tfstate" }\n}'
    write_tree(workspace.folder, {"main.tf": moved, "backend.tf": backend})
    _, plan = workspace.plan("-out", "saved")
    assert plan.file == workspace.folder / "saved"
    assert plan.changes["module.two.terraform_data.a"].moved_from == "module.one.terraform_data.a"
    assert not plan.is_empty
    assert list(workspace.state().instances) == ["module.one.terraform_data.a"]
    assert (workspace.folder / "elsewhere.tfstate").exists()


def test_a_plan_that_fails_is_neither_a_plan_nor_converged(copy_of):
    workspace = copy_of({"main.tf": 'variable "needed" {}'})
    outcome, plan = workspace.plan()
    assert (outcome.exit_status, plan) == (1, None)
    assert "No value for required variable" in outcome.output
    assert not workspace.is_converged()


def test_a_state_outside_the_copy_is_guarded(copy_of, tmp_path):
    write_tree(tmp_path, {"real.tfstate": REAL_STATE})
    workspace = copy_of({"main.tf": 'terraform {\n backend "local" { path = "../real.tfstate" }\n}'})
    with pytest.raises(BadInput, match="outside the working copy"):
        workspace.run("apply")


def test_the_version_may_change_midway_and_the_shim_shares_the_workspace(copy_of, sandbox, notices):
    workspace = copy_of({"main.tf": resource_group("3.62.1")})
    assert workspace.run("apply").succeeded
    assert [each["name"] for each in sandbox.cloud.resources()] == ["main"]

    workspace.choice = ToolChoice(providers={"azurerm": "4.74.0"})
    outcome = sandbox.run(["sh", "-ec", "terraform version; terraform state list"], cwd=workspace.folder)
    assert "azurerm v4.74.0" in outcome.output
    assert "azurerm_resource_group.main" in outcome.output
    assert workspace.is_converged()
    assert sum("in spite of the constraint" in notice for notice in notices) == 1


@pytest.mark.parametrize("choice", [ToolChoice(engine="tofu"), ToolChoice("terraform", "0.13.7")], ids=str)
def test_other_engines_find_their_providers(copy_of, choice):
    workspace = copy_of({"main.tf": 'resource "null_resource" "a" {}'})
    workspace.choice = choice
    outcome, plan = workspace.plan()
    assert plan, outcome.output
    assert workspace.run("apply", str(plan.file)).succeeded
    (workspace.folder / "main.tf").write_text("locals {}")  # only the state needs the provider now
    assert "1 destroyed" in workspace.run("apply").output
