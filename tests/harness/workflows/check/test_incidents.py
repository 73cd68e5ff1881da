"""`fakeazure check` on the shipped incidents, with real Terraform: each fault fails and each fix passes."""

from pathlib import Path

import pytest

from azure_harness.runtime.environment import Settings
from azure_harness.toolchain import ToolChoice
from azure_harness.workflows.check.inputs import Inputs
from azure_harness.workflows.check.life_cycle import check_module
from tests.support.cli import fakeazure
from tests.support.repositories import commit, git
from tests.support.trees import read_tree, write_tree

pytestmark = pytest.mark.e2e

SCENARIOS = Path(__file__).parents[4] / "scenarios"
EXISTING_GROUP = 'data "azurerm_resource_group" "main" {\n  name = "analytics"\n}\n'


def files_of(scenario, *names):
    return {f"infra/{Path(name).name}": (SCENARIOS / scenario / name).read_text() for name in names}


def check(root, azurerm, *arguments):
    done = fakeazure("check", "infra", "--terraform", "1.15.5", "--azurerm", azurerm, *arguments, cwd=root)
    return done.returncode, done.stdout + done.stderr


def test_a_second_apply_that_deletes_subnets_names_them(tmp_path):
    write_tree(tmp_path, files_of("subnet-deletion", "main.tf", "network.tf"))
    status, told = check(tmp_path, "4.74.0")

    assert status == 1, told
    assert "unsettled: azurerm_virtual_network.main does not settle" in told
    lost = [line for line in told.splitlines() if "collateral: " in line]
    assert [line.split("subnets ")[1] for line in lost] == [
        "app, though the plan listed no change to azurerm_subnet.tier[1].",
        "AzureBastionSubnet, though the plan listed no change to azurerm_subnet.bastion.",
        "data, though the plan listed no change to azurerm_subnet.tier[2].",
        "web, though the plan listed no change to azurerm_subnet.tier[0].",
    ]
    assert "in       infra/main.tf:14" in told
    assert "rule     network." in told


def test_separate_subnets_pass_in_four_commands(tmp_path, monkeypatch):
    from azure_harness.runtime.launching import launch

    def counting(argv, run=launch.run_captured, **keywords):
        commands.append(argv[1])
        return run(argv, **keywords)

    commands = []
    monkeypatch.setattr(launch, "run_captured", counting)
    write_tree(tmp_path, files_of("subnet-deletion", "main.tf", "fixed/network.tf"))
    result = check_module(Inputs(tmp_path / "infra"), Settings(ToolChoice()))

    assert (result.passed, result.findings) == (True, [])
    assert commands == ["plan", "apply", "plan", "destroy"]


def deployed_into_a_given_group(root, deployment):
    files = files_of("template-orphans", deployment, "provider.tf", "template.json")
    files = {
        name: text.replace("azurerm_resource_group.", "data.azurerm_resource_group.")
        for name, text in files.items()
    }
    group = (SCENARIOS / "template-orphans/main.tf").read_text()
    write_tree(root, {**files, "infra/main.tf": EXISTING_GROUP, "group.tf": group})


def test_what_a_template_deployment_leaves_in_a_given_group_is_named(tmp_path):
    deployed_into_a_given_group(tmp_path, "deployment.tf")
    status, told = check(tmp_path, "3.62.1", "--given", "group.tf")

    assert status == 1, told
    orphans = [line for line in told.splitlines() if "orphan: " in line]
    assert [" ".join(line.split()[1:3]) for line in orphans] == [
        "Microsoft.Databricks/workspaces lake",
        "Microsoft.Network/networkSecurityGroups workers",
        "Microsoft.Network/virtualNetworks workers",
    ]
    assert all("(azurerm_template_deployment.databricks)" in line for line in orphans)


def test_the_successor_deployment_leaves_nothing(tmp_path):
    deployed_into_a_given_group(tmp_path, "successor/deployment.tf")
    write_tree(tmp_path, {"given.yaml": "- {id: resourceGroups/analytics, body: {location: westeurope}}"})
    status, told = check(tmp_path, "4.74.0", "--given", "given.yaml")

    assert status == 0, told
    assert "ok   leaves nothing behind" in told


def moved_to_the_second_plan(root, groups):
    """The app is a local module above the root, and the change is made there."""
    files = files_of("stamp-move", "main.tf", groups, "web-app/app.tf")
    provider, _, main = files.pop("infra/main.tf").partition("\n\n")
    module = {name.replace("infra/", "modules/app/"): text for name, text in files.items()}
    call = f'{provider}\nmodule "app" {{\n  source = "../modules/app"\n}}\n'
    commit(root, {**module, "modules/app/main.tf": main, "infra/main.tf": call})
    write_tree(root, {"modules/app/main.tf": main.replace('= "one"', '= "two"')})


def test_a_move_between_stamps_fails_only_as_an_upgrade(tmp_path):
    moved_to_the_second_plan(tmp_path, "groups.tf")
    status, told = check(tmp_path, "4.74.0", "--from", "HEAD")

    assert status == 1, told
    assert "refused: Azure answered 409 Conflict for module.app.azurerm_windows_web_app.main" in told
    assert "in       modules/app/app.tf:11" in told
    assert "rule     web.move-within-webspace" in told
    assert git(tmp_path, "status", "--porcelain") == " M modules/app/main.tf\n"
    assert '"two"' in read_tree(tmp_path / "modules")["app/main.tf"]


def test_a_move_between_plans_that_share_a_group_passes(tmp_path):
    moved_to_the_second_plan(tmp_path, "one-group/groups.tf")
    status, told = check(tmp_path, "4.74.0", "--from", "HEAD")

    assert status == 0, told
    assert "0 added, 1 changed, 0 destroyed" in told
