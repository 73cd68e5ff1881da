"""A platform team's repository, as it would be cloned, through `check` and `exec`."""

import subprocess

import pytest

from tests.support.cli import fakeazure
from tests.support.configurations import REAL_STATE
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e

HUB, SPOKE = "7c1f3a52-90de-4b6a-8e11-2f5d6c0a9b34", "d48e0b67-1a2c-4f93-b5d0-8c7e3f21a6d9"
SECRET = "Qx8Q~r3al-l00king"
REAL_LOOKING = {
    **{f"ARM_{name}": SECRET for name in ("CLIENT_SECRET", "ACCESS_KEY", "SAS_TOKEN", "OIDC_TOKEN")},
    "ARM_ENVIRONMENT": "usgovernment",
    "ARM_USE_OIDC": "true",
    "ftp_proxy": f"http://ci:{SECRET}@127.0.0.1",
}
REPOSITORY = {
    "modules/network/main.tf": """
        terraform {
          required_providers {
            azurerm = { source = "hashicorp/azurerm", configuration_aliases = [azurerm.hub] }
          }
        }
        variable "space" { type = string }
        data "azurerm_virtual_network" "hub" {
          provider            = azurerm.hub
          name                = "hub"
          resource_group_name = "connectivity"
        }
        resource "azurerm_resource_group" "spoke" {
          name     = "spoke"
          location = data.azurerm_virtual_network.hub.location
        }
        resource "azurerm_virtual_network" "spoke" {
          name                = "spoke"
          resource_group_name = azurerm_resource_group.spoke.name
          location            = azurerm_resource_group.spoke.location
          address_space       = [var.space]
        }
        resource "azurerm_virtual_network_peering" "from_hub" {
          provider                  = azurerm.hub
          name                      = "to-spoke"
          resource_group_name       = data.azurerm_virtual_network.hub.resource_group_name
          virtual_network_name      = data.azurerm_virtual_network.hub.name
          remote_virtual_network_id = azurerm_virtual_network.spoke.id
        }
        output "peering" { value = azurerm_virtual_network_peering.from_hub }
    """,
    "live/prod/main.tf": f"""
        terraform {{
          backend "azurerm" {{
            subscription_id      = "{HUB}"
            resource_group_name  = "connectivity"
            storage_account_name = "platformstate"
            container_name       = "state"
            key                  = "prod.tfstate"
          }}
        }}
        provider "azurerm" {{
          alias           = "hub"
          subscription_id = "{HUB}"
          features {{}}
        }}
        provider "azurerm" {{
          alias           = "spoke"
          subscription_id = "{SPOKE}"
          features {{}}
        }}
        variable "space" {{ type = string }}
        module "network" {{
          source    = "../../modules/network"
          providers = {{ azurerm = azurerm.spoke, azurerm.hub = azurerm.hub }}
          space     = var.space
        }}
        resource "terraform_data" "children_see_no_secret" {{
          provisioner "local-exec" {{ command = "! env | grep l00king" }}
        }}
    """,
    "live/prod/prod.tfvars": 'space = "10.1.0.0/16"\n',
    "live/prod/.terraform.lock.hcl": """
        provider "registry.terraform.io/hashicorp/azurerm" {
          version = "3.62.1"
          hashes = [
            "h1:Ze3DMbIVQsDi4XS7wAbQoRsxUUmrz5DPYXwCQPc2MZE=",
            "zh:0b7dbc3a0b0e0a8f6e8a2cf3b6f7d5c4e1a9b8c7d6e5f4a3b2c1d0e9f8a7b6c5",
          ]
        }
    """,
    "live/prod/tests/peering.tftest.hcl": f"""
        run "peers_across_subscriptions" {{
          assert {{
            condition = alltrue([
              strcontains(module.network.peering.id, "{HUB}"),
              strcontains(module.network.peering.remote_virtual_network_id, "{SPOKE}"),
            ])
            error_message = "The peering must lead from the hub's subscription to the spoke's."
          }}
        }}
    """,
    "existing/main.tf": f"""
        provider "azurerm" {{
          subscription_id = "{HUB}"
          features {{}}
        }}
        resource "azurerm_resource_group" "hub" {{
          name     = "connectivity"
          location = "westeurope"
        }}
        resource "azurerm_virtual_network" "hub" {{
          name                = "hub"
          resource_group_name = azurerm_resource_group.hub.name
          location            = "westeurope"
          address_space       = ["10.0.0.0/16"]
        }}
        resource "azurerm_storage_account" "state" {{
          name                     = "platformstate"
          resource_group_name      = azurerm_resource_group.hub.name
          location                 = "westeurope"
          account_tier             = "Standard"
          account_replication_type = "LRS"
        }}
        resource "azurerm_storage_container" "state" {{
          name               = "state"
          storage_account_id = azurerm_storage_account.state.id
        }}
    """,
}
PIPELINE = """
terraform -chdir=existing apply -auto-approve
cd live/prod
terraform init
terraform test -var-file=prod.tfvars
terraform apply -auto-approve -var-file=prod.tfvars
"""


def is_text(path):
    return path.is_file() and not path.is_symlink()


def git(folder, *args):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.test"]
    return subprocess.check_output(["git", *identity, *args], cwd=folder, text=True)


def test_check_and_a_pipeline_pass_and_leave_the_repository_as_it_was(tmp_path):
    write_tree(tmp_path, {**REPOSITORY, ".gitignore": "*.tfstate*\n"})
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        git(tmp_path, *command)
    check = ["check", "live/prod", "--var-file", "prod.tfvars", "--given", "existing"]
    for command in (check, ["exec", "sh", "-ec", PIPELINE]):
        done = fakeazure(*command, cwd=tmp_path, env=REAL_LOOKING)
        said = done.stdout + done.stderr
        assert done.returncode == 0, said
        assert "azurerm 3.62.1" in said
        assert SECRET not in said
        assert "lock file information" not in said
        assert "created a lock file" not in said
        assert "made some changes" not in said
        assert not git(tmp_path, "status", "--porcelain")
    assert "1 passed, 0 failed" in said


def test_a_real_state_stays_byte_for_byte_and_no_secret_is_kept(tmp_path):
    files = {"main.tf": REPOSITORY["existing/main.tf"], "terraform.tfstate": REAL_STATE}
    write_tree(tmp_path, files)
    proxies = dict.fromkeys(("HTTPS_PROXY", "http_proxy"), REAL_LOOKING["ftp_proxy"])
    done = fakeazure("exec", "sh", "-c", "env; terraform destroy", cwd=tmp_path, env=REAL_LOOKING | proxies)
    assert (done.returncode, "0 destroyed" in done.stdout) == (0, True)
    tree = {
        str(each.relative_to(tmp_path)): each.read_text() for each in tmp_path.rglob("*") if is_text(each)
    }
    assert {name: text for name, text in tree.items() if not name.startswith(".fakeazure")} == files
    assert SECRET not in done.stdout + done.stderr + str(tree)


@pytest.mark.parametrize(
    ("setting", "command", "cause"),
    [
        ('environment = "usgovernment"', ["check", "."], 'main.tf:4: environment is "usgovernment"'),
        ("", ["exec", "sh", "-c", "ARM_ENVIRONMENT=china terraform plan"], 'ARM_ENVIRONMENT is "china"'),
        ('metadata_host = "management.chinacloudapi.cn"', ["exec", "terraform", "plan"], "metadata_host is"),
        ("environment = var.cloud", ["check", "."], "login.microsoftonline.us"),
        ("environment = var.cloud", ["exec", "terraform", "plan"], "login.microsoftonline.us"),
    ],
)
def test_a_sovereign_cloud_is_refused(tmp_path, setting, command, cause):
    text = f"""variable "cloud" {{ default = "usgovernment" }}
        provider "azurerm" {{
          features {{}}
          {setting}
        }}
        data "azurerm_subscription" "current" {{}}
    """
    done = fakeazure(*command, cwd=write_tree(tmp_path, {"main.tf": text}))
    assert done.returncode == 2, done.stdout + done.stderr
    assert cause in done.stderr
    assert "models only Azure's public cloud" in done.stderr
