"""`check` passes sound modules that use the newer parts of Terraform's and OpenTofu's languages."""

import json
import shutil

import pytest

from tests.support.cli import fakeazure
from tests.support.repositories import commit
from tests.support.trees import read_tree, write_tree

pytestmark = pytest.mark.e2e

TERRAFORM = ("--terraform", "1.15.5")
TOFU = ("--tofu", "1.11.5")
AZURERM = ("--azurerm", "4.74.0")
PROTECTED = """
variable "size" { default = 1 }
resource "terraform_data" "kept" {
  triggers_replace = var.size
  lifecycle { prevent_destroy = true }
}
"""
PROTECTED_IN_JSON = json.dumps(
    {"resource": {"terraform_data": {"a": {"lifecycle": {"prevent_destroy": True}}}}}
)
# What both engines have. The variables come from the command line and from a file outside the module.
SHARED = """
terraform {
  required_providers {
    azurerm   = { source = "hashicorp/azurerm" }
    time      = { source = "hashicorp/time" }
    terraform = { source = "terraform.io/builtin/terraform" }
  }
}
variable "password" {
  type      = string
  ephemeral = true
}
variable "least" { default = 1 }
variable "most" {
  type = number
  validation {
    condition     = var.most >= var.least
    error_message = "Too few."
  }
}
locals {
  template = "rg-$${name}"
  applying = terraform.applying
}
resource "azurerm_resource_group" "main" {
  name     = templatestring(local.template, { name = element(["a", "b"], -1) })
  location = "westus2"
  lifecycle { prevent_destroy = true }
}
ephemeral "random_password" "spare" { length = 20 }
resource "azurerm_mssql_server" "main" {
  name                                    = "sqlsrv12345"
  resource_group_name                     = azurerm_resource_group.main.name
  location                                = "westus2"
  version                                 = "12.0"
  administrator_login                     = "adm"
  administrator_login_password_wo         = coalesce(var.password, ephemeral.random_password.spare.result)
  administrator_login_password_wo_version = 1
}
check "group" {
  data "azurerm_resource_group" "found" { name = azurerm_resource_group.main.name }
  assert {
    condition     = data.azurerm_resource_group.found.location == "westus2" && plantimestamp() != ""
    error_message = "Wrong place."
  }
}
import {
  for_each = toset(["a", "b"])
  to       = terraform_data.imported[each.key]
  id       = "id-${each.key}"
}
resource "terraform_data" "imported" { for_each = toset(["a", "b"]) }
resource "terraform_data" "functions" {
  input = [
    provider::azurerm::parse_resource_id(azurerm_mssql_server.main.id).resource_name,
    provider::time::rfc3339_parse("2020-01-01T00:00:00Z").year,
    provider::terraform::encode_tfvars({ a = strcontains("ab", "a") }),
    issensitive(var.least),
    ephemeralasnull({ a = 1 }),
  ]
  lifecycle { prevent_destroy = true }
}
module "chosen" {
  source = "${var.shelf}/${var.flavour}"
  old    = "x"
  secret = var.password
}
"""
CHOSEN = """
variable "old" { deprecated = "Leave it out." }
variable "secret" { ephemeral = true }
output "secret" {
  value     = var.secret
  ephemeral = true
}
output "old" {
  value      = var.old
  deprecated = "Do not read it."
}
resource "random_id" "only_here" { byte_length = 2 }
module "deep" { source = "../../deep" }
"""
FOR_TERRAFORM = """
provider "azurerm" {
  features {}
}
variable "shelf" {
  type  = string
  const = true
}
variable "flavour" {
  type    = string
  const   = true
  default = "missing"
}
output "typed" {
  type  = set(string)
  value = convert(["a"], set(string))
}
"""
FOR_TOFU = """
provider "azurerm" {
  features {}
}
provider "random" {
  alias    = "each"
  for_each = toset(["a", "b"])
}
variable "shelf" {}
variable "flavour" { default = "missing" }
variable "passphrase" { sensitive = true }
locals { deep = "../deep" }
terraform {
  backend "azurerm" { key = var.flavour }
  encryption {
    key_provider "pbkdf2" "main" {
      passphrase = var.passphrase
      iterations = 200000
    }
    method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
    state {
      method   = method.aes_gcm.main
      enforced = true
    }
    plan {
      method   = method.aes_gcm.main
      enforced = true
    }
  }
}
resource "random_pet" "each" {
  for_each = toset(["a"])
  provider = random.each[each.key]
}
resource "terraform_data" "off" {
  lifecycle { enabled = false }
}
module "by_local" {
  source  = local.deep
  version = null
  lifecycle { enabled = cidrcontains("10.0.0.0/8", "10.0.0.1") }
}
"""
QUERY = 'list "azurerm_resource_group" "all" {\n  provider = azurerm\n}\n'
ENCRYPTION = """
key_provider "pbkdf2" "main" {
  passphrase = "a-long-test-passphrase-123"
  iterations = 200000
}
method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
state { method = method.aes_gcm.main }
"""


def passes(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("options", "own", "destroyed"),
    [
        (TERRAFORM, {"infra/own.tf": FOR_TERRAFORM, "infra/all.tfquery.hcl": QUERY}, 8),
        (
            (*TOFU, "--var", "passphrase=a-long-test-passphrase-123"),
            {"infra/own.tofu": FOR_TOFU, "infra/own.tf": PROTECTED},
            11,
        ),
    ],
    ids=["terraform", "tofu"],
)
def test_a_module_with_many_newer_features_passes(tmp_path, options, own, destroyed):
    files = {
        "infra/main.tf": SHARED,
        "shelf/plain/main.tf": CHOSEN,
        "deep/main.tf.json": PROTECTED_IN_JSON,
        "deep/more.tf": 'resource "terraform_data" "b" {}\n',
        "deep/zz_override.tf": 'resource "terraform_data" "b" {\n  lifecycle { prevent_destroy = true }\n}\n',
        "test.tfvars": 'shelf = "../shelf"\nmost = 2\n',
        **own,
    }
    write_tree(tmp_path, files)
    variables = ("--var=password=Made-up-Secret-x1", "--var=flavour=plain", "--var-file=test.tfvars")
    output = passes(fakeazure("check", "infra", *options, *AZURERM, *variables, cwd=tmp_path))
    assert f"succeeds: {destroyed} destroyed" in output
    assert "Made-up-Secret-x1" not in output
    assert read_tree(tmp_path) == files


def test_prevent_destroy_is_lifted_in_fetched_modules_and_those_outside_the_copy(tmp_path):
    outside = {"main.tf": PROTECTED + 'module "inner" { source = "./inner" }\n', "inner/main.tf": PROTECTED}
    write_tree(tmp_path / "outside", outside)
    archive = shutil.make_archive(tmp_path / "packed", "zip", tmp_path / "outside")
    calls = f'module "a" {{ source = "{tmp_path}/outside" }}\nmodule "b" {{ source = "file://{archive}" }}\n'
    write_tree(tmp_path, {"infra/main.tf": calls})
    assert "succeeds: 4 destroyed" in passes(fakeazure("check", "infra", *TERRAFORM, cwd=tmp_path))
    assert read_tree(tmp_path / "outside") == outside


def test_prevent_destroy_still_fails_an_upgrade_that_replaces(tmp_path):
    commit(tmp_path, {"infra/main.tf": PROTECTED})
    write_tree(tmp_path, {"infra/main.tf": PROTECTED.replace("default = 1", "default = 2")})
    done = fakeazure("check", "infra", *TERRAFORM, "--from", "HEAD", cwd=tmp_path)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "Instance cannot be destroyed" in done.stdout
    assert "main.tf line 3" in done.stdout


@pytest.mark.parametrize("engine", [TERRAFORM, TOFU], ids=["terraform", "tofu"])
def test_moved_and_removed_blocks_carry_an_old_revision_over(tmp_path, engine):
    old = """
resource "null_resource" "a" {}
resource "terraform_data" "b" {}
resource "terraform_data" "c" {}
"""
    new = """
resource "terraform_data" "a" {}
moved {
  from = null_resource.a
  to   = terraform_data.a
}
removed {
  from = terraform_data.b
  lifecycle { destroy = true }
  provisioner "local-exec" {
    when    = destroy
    command = "true"
  }
}
removed {
  from = terraform_data.c
  lifecycle { destroy = false }
}
"""
    commit(tmp_path, {"infra/main.tf": old})
    write_tree(tmp_path, {"infra/main.tf": new})
    env = {"TF_ENCRYPTION": ENCRYPTION}
    assert "1 destroyed" in passes(
        fakeazure("check", "infra", *engine, "--from", "HEAD", cwd=tmp_path, env=env)
    )


def test_an_import_by_identity_and_an_action_pass(tmp_path):
    module = """
provider "azurerm" {
  features {}
}
data "azurerm_client_config" "current" {}
import {
  to = azurerm_resource_group.main
  identity = {
    subscription_id = data.azurerm_client_config.current.subscription_id
    name            = "shop"
  }
}
resource "azurerm_resource_group" "main" {
  name     = "shop"
  location = "eastus"
}
action "local_command" "greet" {
  config { command = "true" }
}
resource "terraform_data" "a" {
  lifecycle {
    prevent_destroy = true
    action_trigger {
      events  = [after_create]
      actions = [action.local_command.greet]
    }
  }
}
"""
    write_tree(tmp_path, {"infra/main.tf": module, "given.yaml": "resourceGroups/shop: {location: eastus}\n"})
    done = fakeazure("check", "infra", *TERRAFORM, *AZURERM, "--given", "given.yaml", cwd=tmp_path)
    assert "1 imported, 1 added" in passes(done)


def test_a_passphrase_stands_in_for_a_key_service(tmp_path):
    module = """
terraform {
  encryption {
    key_provider "azure_vault" "main" {
      vault_uri      = "https://keys.vault.azure.net"
      vault_key_name = "state"
      key_length     = 32
    }
    method "aes_gcm" "main" { keys = key_provider.azure_vault.main }
    state {
      method   = method.aes_gcm.main
      enforced = true
    }
  }
}
"""
    write_tree(tmp_path, {"main.tf": module + PROTECTED})
    assert "succeeds: 1 destroyed" in passes(fakeazure("check", ".", *TOFU, cwd=tmp_path))


def test_exec_computes_sources_and_reads_an_encrypted_state(tmp_path):
    root = 'variable "name" {}\nmodule "a" { source = "../${var.name}" }\n'
    write_tree(
        tmp_path, {"infra/main.tf": root, "ids/main.tf": 'resource "random_id" "a" { byte_length = 2 }\n'}
    )
    script = "tofu init -var name=ids && tofu apply -auto-approve -var name=ids"
    env = {"TF_ENCRYPTION": ENCRYPTION}
    passes(fakeazure("exec", *TOFU, "--", "sh", "-c", script, cwd=tmp_path / "infra", env=env))
    home = tmp_path / "infra/.fakeazure"
    (stored,) = home.glob("rehearsal/**/terraform.tfstate")
    assert "random_id" not in stored.read_text()
    assert ["random_id" in each.read_text() for each in home.glob("decrypted/*")] == [True]
