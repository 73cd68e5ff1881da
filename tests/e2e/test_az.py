"""The real az, unmodified: from a script, from a provisioner, and as the provider's way to sign in."""

import pytest

from tests.support.cli import fakeazure

pytestmark = pytest.mark.e2e

MODULE = """
provider "azurerm" {
  features {}
  use_cli = true
}

resource "azurerm_resource_group" "this" {
  name     = "lab"
  location = "eastus"

  provisioner "local-exec" {
    command = "az network vnet create -g ${self.name} -n net --subnet-name apps -o none"
  }
}
"""
SCRIPT = """
set -eu
az logout
az login --service-principal -u $ARM_CLIENT_ID -p $ARM_CLIENT_SECRET --tenant $ARM_TENANT_ID -o none
unset ARM_CLIENT_ID ARM_CLIENT_SECRET
terraform init >&2
terraform apply -auto-approve >&2

az network vnet subnet list -g lab --vnet-name net --query '[].name' -o tsv
network="-g lab -n net --resource-type Microsoft.Network/virtualNetworks"
az resource tag $network --tags owner=ops --query tags.owner -o tsv
az lock create -g lab -n keep -t CanNotDelete -o none
az resource delete $network || echo locked
az lock delete -g lab -n keep
az resource delete $network
az resource list --query 'length(@)'
"""


def test_az_and_terraform_share_a_cloud_and_a_login(tmp_path):
    (tmp_path / "main.tf").write_text(MODULE)
    tools = ["--with", "az", "--terraform", "1.15.5", "--azurerm", "4.74.0"]

    result = fakeazure("exec", *tools, "--", "sh", "-c", SCRIPT, cwd=tmp_path)

    assert result.returncode == 0, result.stderr
    assert result.stdout.split() == ["apps", "ops", "locked", "0"]
