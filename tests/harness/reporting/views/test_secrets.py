"""No secret reaches the HTML report."""

import re

import pytest

from azure_harness.errors import BadInput
from azure_harness.terraform.state import State
from azure_harness.workflows.check.inputs import Inputs
from azure_harness.workflows.check.life_cycle import check_module
from tests.support.cli import fakeazure
from tests.support.scenarios import write_steps
from tests.support.trees import write_tree

MODULE = """
provider "azurerm" {
  features {}
  resource_provider_registrations = "none"
}
variable "password" { sensitive = true }
variable "unused" { sensitive = true }
data "azurerm_client_config" "me" {}
locals {
  group = azurerm_resource_group.main.name
  me    = data.azurerm_client_config.me
}
resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "eastus"
}
resource "azurerm_storage_account" "main" {
  name                     = "shopfiles"
  resource_group_name      = local.group
  location                 = "eastus"
  account_tier             = "Standard"
  account_replication_type = "LRS"
}
resource "azurerm_key_vault" "main" {
  name                = "shop-vault"
  resource_group_name = local.group
  location            = "eastus"
  tenant_id           = local.me.tenant_id
  sku_name            = "standard"
  access_policy {
    tenant_id          = local.me.tenant_id
    object_id          = local.me.object_id
    secret_permissions = ["Get", "Set"]
  }
}
resource "azurerm_key_vault_secret" "main" {
  name         = "database"
  value        = "vault-Zq81-value"
  key_vault_id = azurerm_key_vault.main.id
}
resource "azurerm_virtual_network" "main" {
  name                = "hub"
  resource_group_name = local.group
  location            = "eastus"
  address_space       = ["10.0.0.0/16"]
  subnet {
    name             = "web"
    address_prefixes = ["10.0.1.0/24"]
  }
}
resource "azurerm_network_interface" "main" {
  name                = "nic"
  resource_group_name = local.group
  location            = "eastus"
  ip_configuration {
    name                          = "main"
    subnet_id                     = one(azurerm_virtual_network.main.subnet).id
    private_ip_address_allocation = "Dynamic"
  }
}
resource "azurerm_windows_virtual_machine" "main" {
  name                  = "machine"
  resource_group_name   = local.group
  location              = "eastus"
  size                  = "Standard_D2s_v3"
  admin_username        = "operator"
  admin_password        = var.password
  network_interface_ids = [azurerm_network_interface.main.id]
  os_disk {
    caching              = "ReadWrite"
    storage_account_type = "Standard_LRS"
  }
  source_image_reference {
    publisher = "MicrosoftWindowsServer"
    offer     = "WindowsServer"
    sku       = "2022-Datacenter"
    version   = "latest"
  }
  tags = {
    one   = var.password
    two   = azurerm_key_vault_secret.main.value
    three = azurerm_storage_account.main.primary_access_key
  }
}
"""
STEPS = """
- vars: {password: "Pass<Zq82>&word", unused: never-Zq83-used}
  terraform: apply
- run: cat terraform.tfstate > "$COPY"; grep -E 'Zq8|access_key' terraform.tfstate
"""


@pytest.mark.e2e
def test_a_storage_key_a_vault_secret_and_a_password_are_masked_wherever_they_go(page, tmp_path):
    folder = write_steps(tmp_path / "secrets", STEPS, {"main.tf": MODULE})
    report, copy = tmp_path / "report.html", tmp_path / "state.json"
    done = fakeazure("run", folder, "--azurerm", "4.74.0", "--html", report, env={"COPY": copy})
    assert done.returncode == 0, done.stdout + done.stderr
    key = State.from_file(copy).instances["azurerm_storage_account.main"].attributes["primary_access_key"]
    assert re.findall(f"Zq8[0-9]|{re.escape(key[:20])}", report.read_text()) == []
    page.goto(report.as_uri())
    assert 'set password = "***", unused = "***"' in page.inner_text(".summary")
    assert "refused" not in page.inner_text(".summary")  # The provider shrugs off one refused read.
    assert page.locator(".resource[data-standing=orphaned], .resource[data-standing=missing]").count() == 0
    page.locator(".network .chip", has_text="machine").click()
    assert all(f"{tag} = ***" in page.inner_text(".details") for tag in ("one", "two", "three"))
    assert r"\"primary_access_key\": \"***\"" in report.read_text()


@pytest.mark.e2e
def test_a_check_starts_from_what_was_given_and_masks_a_variable_that_no_state_holds(page, tmp_path):
    module = """
    variable "word" { sensitive = true }
    resource "terraform_data" "loud" {
      provisioner "local-exec" { command = "echo Not ${nonsensitive(var.word)}; false" }
    }
    """
    given = "- {id: /subscriptions/$ARM_SUBSCRIPTION_ID/resourceGroups/theirs, location: eastus}"
    write_tree(tmp_path, {"module/main.tf": module, "given.yaml": given})
    flags = ["--var", "word=Zq84-word", "--given", "given.yaml", "--html", "report.html"]
    done = fakeazure("check", "module", *flags, cwd=tmp_path)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "Zq84" not in (tmp_path / "report.html").read_text()
    page.goto((tmp_path / "report.html").as_uri())
    assert "module/main.tf:4" in page.inner_text(".finding")
    assert "Not ***" in page.inner_text(".errors")
    assert page.locator(".resource:not([data-change]) .name").all_inner_texts() == ["theirs"]


@pytest.mark.e2e
def test_a_sensitive_variable_is_masked_in_the_error_of_a_story_that_cannot_run(tmp_path):
    module = 'variable "word" { sensitive = true }\nlocals { a = tonumber(nonsensitive(var.word)) }'
    with pytest.raises(BadInput, match=r'cannot convert "\*\*\*"'):
        check_module(Inputs(write_tree(tmp_path, {"main.tf": module}), ["word=Zq85-word"]))
