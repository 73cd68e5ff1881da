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
TEMPLATE = """{
  // az sends comments as they are.
  "$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#",
  "contentVersion": "1.0.0.0",
  "resources": [{
    "type": "Microsoft.Storage/storageAccounts", "apiVersion": "2023-01-01", "name": "labstore",
    "location": "[resourceGroup().location]", "kind": "StorageV2", "sku": {"name": "Standard_LRS"}
  }]
}"""
SCRIPT = """
set -eu
az logout
az login --service-principal -u $ARM_CLIENT_ID -p $ARM_CLIENT_SECRET --tenant $ARM_TENANT_ID -o none
unset ARM_CLIENT_ID ARM_CLIENT_SECRET
terraform init >&2
terraform apply -auto-approve >&2

az network vnet subnet list -g lab --vnet-name net --query '[].name' -o tsv
az resource delete -g lab -n net --resource-type Microsoft.Network/virtualNetworks

az deployment group what-if -g lab -f store.json --no-pretty-print --query 'changes[].changeType' -o tsv
az deployment group create -g lab -f store.json -o none
az resource list --query '[].name' -o tsv

az storage container create --account-name labstore -n state -o none
me=$(az ad sp show --id "$(az account show --query user.name -o tsv)" --query id -o tsv)
az role assignment create --assignee-object-id $me --assignee-principal-type ServicePrincipal \\
  --role 'Storage Blob Data Contributor' --scope "$(az group show -n lab --query id -o tsv)" -o none
blob="--account-name labstore -c state --auth-mode login"
az storage blob upload $blob -n notes -f main.tf -o none
az storage blob lease acquire $blob -b notes -o none
az storage blob delete $blob -n notes || echo leased
az storage blob lease break --account-name labstore -c state -b notes
"""


def test_az_and_terraform_share_a_cloud_and_a_login(tmp_path):
    (tmp_path / "main.tf").write_text(MODULE)
    (tmp_path / "store.json").write_text(TEMPLATE)
    tools = ["--with", "az", "--terraform", "1.15.5", "--azurerm", "4.74.0"]

    result = fakeazure("exec", *tools, "--", "sh", "-c", SCRIPT, cwd=tmp_path)

    assert result.returncode == 0, result.stderr
    assert result.stdout.split() == ["apps", "Create", "labstore", "leased", "0"]
    assert "LeaseIdMissing" in result.stderr
