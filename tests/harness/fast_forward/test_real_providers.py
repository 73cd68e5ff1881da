"""The real provider's compiled-in waits pass, and its timeouts fire only where they would in Azure."""

import pytest

from azure_harness.sandbox import Sandbox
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
    assert 150 < sandbox.skipped_seconds < 230  # 110 s each way, less what passes for real


def test_a_poller_that_is_never_satisfied_reaches_the_providers_own_timeout(tmp_path):
    with Sandbox(Cloud(operation_length=10**9), home=tmp_path / "home", timeout=120) as sandbox:
        applied = workspace(sandbox, tmp_path, GROUP + NETWORK).run("apply", "-auto-approve")
    assert "context deadline exceeded" in applied.output
    assert 1650 < sandbox.skipped_seconds < 1830  # a network has 30 minutes
