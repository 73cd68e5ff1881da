"""The real provider's compiled-in waits pass, and its timeouts fire only where they would in Azure."""

import pytest

from azure_harness.runtime.sandbox.sandbox import Sandbox
from fake_azure import Cloud

pytestmark = pytest.mark.e2e

GROUP = """
terraform {
  required_providers {
    azurerm = { source = "hashicorp/azurerm", version = "4.74.0" }
  }
}
provider "azurerm" {
  features {}
}
resource "azurerm_resource_group" "main" {
  name     = "main"
  location = "eastus"
}
"""
LOCK = """
resource "azurerm_management_lock" "main" {
  name       = "main"
  scope      = azurerm_resource_group.main.id
  lock_level = "CanNotDelete"
}
"""
NETWORK = """
resource "azurerm_virtual_network" "main" {
  name                = "main"
  resource_group_name = azurerm_resource_group.main.name
  location            = "eastus"
  address_space       = ["10.0.0.0/16"]
}
"""


def workspace(sandbox, folder, text):
    (folder / "module").mkdir()
    (folder / "module" / "main.tf").write_text(text)
    return sandbox.workspace(folder / "module")


def test_a_locks_waits_are_skipped_for_a_warm_provider_and_a_cold_one(tmp_path):
    with Sandbox(Cloud(), home=tmp_path / "home", timeout=90) as sandbox:
        module = workspace(sandbox, tmp_path, GROUP + LOCK)
        applied = module.run("apply", "-auto-approve")
        assert applied.succeeded, applied.output
        sandbox.use_cold_providers()
        destroyed = module.run("destroy", "-auto-approve")
        assert destroyed.succeeded, destroyed.output
    assert 200 < sandbox.skipped_seconds < 270  # 260 s in all, less what passes for real


def test_a_deadline_finds_the_provider_asleep_between_polls_as_it_would_in_azure(tmp_path):
    cloud = Cloud()
    with Sandbox(cloud, home=tmp_path / "home", timeout=90) as sandbox:
        module = workspace(sandbox, tmp_path, GROUP + NETWORK)
        assert module.run("apply", "-auto-approve").succeeded
        assert module.run("state", "rm", "azurerm_virtual_network.main").succeeded
        destroyed = module.run("destroy", "-auto-approve")
    assert "the Resource Group still contains Resources" in destroyed.output
    listings = [each for each in cloud.journal.since(0) if each.path.endswith("/main/resources")]
    assert len(listings) == 20  # after 10 seconds, and then every 30 for ten minutes


def test_a_poller_that_is_never_satisfied_reaches_the_providers_own_timeout(tmp_path):
    with Sandbox(Cloud(operation_length=10**9), home=tmp_path / "home", timeout=120) as sandbox:
        applied = workspace(sandbox, tmp_path, GROUP + NETWORK).run("apply", "-auto-approve")
    assert "context deadline exceeded" in applied.output
    assert 1650 < sandbox.skipped_seconds < 1830  # a network has 30 minutes


def test_a_provider_built_with_go_before_1_14_has_its_waits_skipped_too(tmp_path):
    assignment = """
    data "azurerm_client_config" "me" {}
    resource "azurerm_role_definition" "custom" {
      name              = "custom"
      scope             = azurerm_resource_group.main.id
      assignable_scopes = [azurerm_resource_group.main.id]
      permissions { actions = ["*/read"] }
    }
    resource "azurerm_role_assignment" "custom" {
      scope              = azurerm_resource_group.main.id
      role_definition_id = azurerm_role_definition.custom.role_definition_resource_id
      principal_id       = data.azurerm_client_config.me.object_id
    }
    """
    with Sandbox(Cloud(), home=tmp_path / "home", timeout=90) as sandbox:
        applied = workspace(sandbox, tmp_path, GROUP.replace("4.74.0", "2.46.0") + assignment).run("apply")
    assert applied.succeeded, applied.output
    assert 10 < sandbox.skipped_seconds < 60
