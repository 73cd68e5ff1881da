import json
import shutil
from dataclasses import replace

import pytest

from azure_harness.workflows.check.inputs import Inputs
from azure_harness.workflows.experiments.sweep.bundle import SAVED_MARK, bundle_up
from azure_harness.workflows.scenario.runner import run_scenario
from fake_azure import Cloud, save_cloud
from tests.support.cli import fakeazure

TOOLS = ("--terraform", "1.15.5", "--azurerm", "4.74.0")
MODULE = """
provider "azurerm" {
  features {}
}
variable "group" {}
resource "azurerm_route_table" "drawn" {
  name                = "table-${uuid()}"
  location            = "eastus"
  resource_group_name = var.group
  lifecycle { ignore_changes = [name] }
}
resource "azurerm_route_table" "named" {
  for_each            = toset(["<b>"])
  name                = "named"
  location            = "eastus"
  resource_group_name = var.group
}
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "work" / "infra").mkdir(parents=True)
    (tmp_path / "work" / "infra" / "main.tf").write_text(MODULE)
    (tmp_path / "work" / "shared.yaml").write_text("- resourceGroups/shared\n")
    (tmp_path / "work" / "test.tfvars").write_text('group = "shared"\n')
    return tmp_path / "work"


@pytest.mark.e2e
def test_cells_are_classified_and_a_saved_one_plays_with_the_originals_gone(folder, tmp_path):
    inputs = ("--var-file", "test.tfvars", "--given", "shared.yaml", "--fault", "lost")
    outputs = ("--save", tmp_path / "saved", "--json", "out.json", "--html", "out.html")
    swept = fakeazure("sweep", "infra", *TOOLS, *inputs, *outputs, cwd=folder)
    assert swept.returncode == 0, swept.stderr
    cells = json.loads((folder / "out.json").read_text())["cells"]
    assert {each["address"]: each["outcome"] for each in cells} == {
        "azurerm_route_table.drawn": "orphaned",
        'azurerm_route_table.named["<b>"]': "needs import",
    }
    assert 'azurerm_route_table.named["<b>"]  PUT routeTables  needs import' in swept.stdout
    assert "&lt;b&gt;" in (folder / "out.html").read_text()
    assert [each.name for each in (folder / "infra").iterdir()] == ["main.tf"]

    shutil.rmtree(folder)
    played = fakeazure("run", cells[1]["saved"])
    assert played.returncode == 0, played.stdout + played.stderr
    assert "needs to be imported" in played.stdout


@pytest.mark.e2e
def test_an_apply_that_fails_with_no_fault_is_not_swept(folder):
    swept = fakeazure("sweep", "infra", *TOOLS, "--var", "group=absent", "--json", "out.json", cwd=folder)
    assert swept.returncode == 1
    assert "fails with no fault" in swept.stderr
    assert "ResourceGroupNotFound" in json.loads((folder / "out.json").read_text())["error"]


def test_a_place_that_cannot_hold_scenarios_is_refused_before_any_run(folder):
    swept = fakeazure("sweep", "infra", "--save", "shared.yaml/cells", cwd=folder)
    assert (swept.returncode, "--save: cannot" in swept.stderr) == (2, True)


def test_a_bundle_keeps_its_state_local_and_leaves_out_earlier_cells(folder, tmp_path):
    infra = folder / "infra"
    (infra / "backend.tf").write_text('terraform {\n  backend "azurerm" {}\n}\n')
    (infra / "cells" / "one").mkdir(parents=True)
    (infra / "cells" / "one" / "scenario.yaml").write_text(SAVED_MARK)
    root = bundle_up(Inputs(infra), (), tmp_path / "bundle").root
    assert 'backend "local"' in (root / "fakeazure_sweep_override.tf").read_text()
    assert not (root / "cells" / "one").exists()
    assert (infra / "cells" / "one").exists()


def test_a_bundles_steps_make_what_was_given_in_any_form(folder, tmp_path):
    saved = Cloud(seed=5)
    saved.add(
        [{"id": f"/subscriptions/{saved.identity.subscription_id}/resourceGroups/old", "location": "eastus"}]
    )
    save_cloud(saved, folder / "cloud.json")
    table = {"type": "Microsoft.Network/routeTables", "apiVersion": "2023-09-01", "location": "eastus"}
    template = {
        "$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#",
        "contentVersion": "1.0.0.0",
        "parameters": {"name": {"type": "string"}},
        "resources": [table | {"name": "[parameters('name')]"}],
    }
    (folder / "hub.json").write_text(json.dumps(template))
    (folder / "hub.parameters.json").write_text('{"name": {"value": "routes"}}')
    given = [f"{folder}/shared.yaml", f"hub={folder}/hub.json", f"{folder}/cloud.json"]
    bundle = bundle_up(Inputs(folder / "infra", given=given), (), tmp_path / "bundle")
    shutil.rmtree(folder)

    result = run_scenario(replace(bundle.run({}), steps=[bundle.step(each) for each in bundle.preparation]))
    assert result.passed
    assert {"old", "shared", "hub", "routes"} <= {each["name"] for each in result.resources}
    assert all(saved.identity.subscription_id in each["id"] for each in result.resources)
