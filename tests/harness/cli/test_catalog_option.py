"""`--catalog`"""

import pytest

from tests.support.cli import fakeazure

MODULE = """
provider "azurerm" {
  features {}
}
resource "azurerm_resource_group" "this" {
  name     = "demo"
  location = "eastus"
}
resource "azurerm_route_table" "this" {
  name                = "demo"
  location            = "eastus"
  resource_group_name = azurerm_resource_group.this.name
}
"""


@pytest.mark.parametrize("command", [["run"], ["check", "."], ["exec", "true"], ["serve"]])
def test_a_bad_file_is_bad_input(tmp_path, command):
    (tmp_path / "own.yaml").write_text("namespace: A.B\ntypos: {}\n")
    done = fakeazure(command[0], "--catalog", "own.yaml", *command[1:], cwd=tmp_path)
    assert done.returncode == 2
    assert "own.yaml:2: Unknown key 'typos'. Did you mean 'types'?" in done.stderr


@pytest.mark.e2e
def test_the_provider_sees_the_override(tmp_path):
    (tmp_path / "main.tf").write_text(MODULE)
    override = "namespace: Microsoft.Network\ntypes:\n  routeTables: {computed: {tags.owner: platform}}\n"
    (tmp_path / "own.yaml").write_text(override)
    done = fakeazure("check", ".", "--catalog", "own.yaml", cwd=tmp_path)
    assert done.returncode == 1
    assert "azurerm_route_table.this does not settle" in done.stdout
