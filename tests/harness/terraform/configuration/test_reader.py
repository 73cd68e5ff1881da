"""What the reader finds in a configuration."""

import json

import pytest

from azure_harness.errors import BadInput
from azure_harness.terraform.configuration import Backend, provider_address, read_configuration
from tests.support.trees import write_tree

SETTINGS = """\
terraform {
  required_version = ">= 1.3"
  required_providers {
    azure = {
      source                = "registry.terraform.io/HashiCorp/azurerm" # A comment.
      "version"             : ("~> 3.0")
      configuration_aliases = [azure.west]
    }
    random = "~> 2"
  }
  backend "azurerm" {
    key              = "prod.tfstate"
    use_azuread_auth = true
    container_name   = var.container
  }
}
provider "azure" {
  alias   = "west"
  version = "!= 3.1.0"
}
resource "azurerm_resource_group" "main" {
  provider = azure.west
}
"""
SETTINGS_AS_JSON = """{
  "//": "A comment.",
  "terraform": [
    {"required_version": ">= 1.3"},
    {"required_providers": {"azure": {"source": "hashicorp/azurerm", "version": "~\\u003e 3.0"}},
     "required_providers": {"random": "~> 2"},
     "backend": {"azurerm": {"key": "prod.tfstate", "use_azuread_auth": true}}}
  ],
  "provider": {"azure": [{"alias": "west", "version": "!= 3.1.0"}]},
  "resource": {"//": "Another.", "azurerm_resource_group": {"main": {"provider": "azure.west"}}}
}"""


@pytest.fixture
def read(tmp_path):
    return lambda files, **options: read_configuration(write_tree(tmp_path, files), **options)


def constraints(configuration):
    return {address: [each.text for each in found] for address, found in configuration.providers.items()}


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": SETTINGS},
        {"main.tf": "\ufeff" + SETTINGS.replace("\n", "\r\n")},
        {"main.tf": SETTINGS.rstrip()},
        {"main.tf.json": SETTINGS_AS_JSON},
        {"main.tofu": SETTINGS},
    ],
    ids=["plain", "bom-and-crlf", "no-last-newline", "json", "tofu"],
)
def test_every_spelling_reads_the_same(read, files):
    configuration = read(files)
    assert constraints(configuration) == {
        "hashicorp/azurerm": ["~> 3.0", "!= 3.1.0"],
        "hashicorp/random": ["~> 2"],
    }
    assert [each.text for each in configuration.engine_constraints] == [">= 1.3"]
    assert configuration.backend == Backend("azurerm", {"key": "prod.tfstate", "use_azuread_auth": True})
    assert configuration.aliased_providers == {"hashicorp/azurerm"}
    assert configuration.doubtful_files == ()


def test_use_implies_a_provider_unless_it_is_built_in(read):
    text = """
        resource "random_id" "a" {}
        resource terraform_data b {}
        data "terraform_remote_state" "c" {}
        ephemeral "tls_private_key" "d" {}
        check "e" {
          data "http" "f" {}
        }
        import {
          to = azurerm_resource_group.g["one"]
        }
        import {
          to = module.h.azuread_group.i
        }
        # resource "aws_instance" "j" {}
    """
    names = ["azurerm", "http", "random", "tls"]
    assert list(read({"main.tf": text}).providers) == [f"hashicorp/{name}" for name in names]


def test_override_files_replace_what_they_name(read):
    override = """
        terraform {
          required_version = "1.5.7"
          required_providers {
            random = { version = "3.9.0" }
          }
          cloud {}
        }
        provider "azure" {
          alias   = "west"
          version = "3.62.1"
        }
    """
    configuration = read({"main.tf": SETTINGS, "a_override.tf": override})
    assert constraints(configuration) == {
        "hashicorp/azurerm": ["~> 3.0", "3.62.1"],
        "hashicorp/random": ["3.9.0"],
    }
    assert [str(each) for each in configuration.engine_constraints] == ['"1.5.7" (a_override.tf:3)']
    assert configuration.backend.type == "cloud"


def test_only_opentofu_reads_tofu_files_and_they_hide_their_twins(read):
    files = {"main.tf": 'provider "null" {}', "main.tofu": 'provider "tls" {}', ".hidden.tf": "{"}
    assert list(read(files).providers) == ["hashicorp/null"]
    assert list(read(files, engine="tofu").providers) == ["hashicorp/tls"]
    assert read({"extra.tofu": ""}).engine == "tofu"


def test_local_installed_and_test_modules_are_followed(tmp_path):
    manifest = {"Modules": [{"Key": "a.far", "Dir": str(tmp_path / "data/modules/a.far")}]}
    write_tree(
        tmp_path,
        {
            "root/main.tf": 'module "a" { source = "../a" }\nmodule "gone" { source = "./gone" }',
            "root/tests/a.tftest.hcl": 'run "r" {\n module { source = "./tests/setup" }\n}',
            "root/tests/setup/main.tf": 'resource "random_id" "a" {}',
            "a/main.tf": 'module "loop" { source = "../root" }\nmodule "far" { source = "x/y/azurerm" }',
            "data/modules/a.far/main.tf": 'resource "time_sleep" "a" {}',
            "data/modules/modules.json": json.dumps(manifest),
        },
    )
    before = read_configuration(tmp_path / "root")
    assert (list(before.providers), before.uninstalled_modules) == (["hashicorp/random"], ("x/y/azurerm",))
    after = read_configuration(tmp_path / "root", tmp_path / "data")
    assert (list(after.providers), after.uninstalled_modules) == (["hashicorp/random", "hashicorp/time"], ())


def test_valid_hcl_that_the_grammar_rejects_is_still_read(read, tmp_path):
    odd = """
/*
resource "aws_instance" "commented_out" {}
*/
module "child" {
  size   = 1e3
  source = "./child"
  disk = {
    source = "./elsewhere"
  }
  text = <<-END
resource "google_project" "quoted" {}
  END
}
"""
    configuration = read({"main.tf": odd + SETTINGS, "child/main.tf": 'provider "tls" {}'})
    assert configuration.doubtful_files == (tmp_path / "main.tf",)
    assert list(configuration.providers) == ["hashicorp/azurerm", "hashicorp/random", "hashicorp/tls"]
    assert configuration.engine_constraints[0].place == "main.tf:16"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.tf.json": '{\n"a": ,}'}, "a.tf.json:2 does not parse"),
        ({"a.tf.json": "[" * 100_000}, "a.tf.json does not parse"),
        ({"a.tf": '\nterraform { required_version = "new" }'}, 'a.tf:2: "new" is not a version constraint'),
        ({"a.tf": SETTINGS.replace("HashiCorp", "../..")}, "a.tf:5: .* is not a provider source"),
    ],
)
def test_bad_input_is_named_with_its_place(read, files, message):
    with pytest.raises(BadInput, match=message):
        read(files)


def test_a_missing_folder_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="is not a folder"):
        read_configuration(tmp_path / "absent")


@pytest.mark.parametrize(
    ("source", "address"),
    [
        ("Azure/azapi", "azure/azapi"),
        ("example.com/corp/thing", "example.com/corp/thing"),
        ('module.a.provider["registry.opentofu.org/hashicorp/random"].west', "hashicorp/random"),
        ("provider.azurerm.west", "hashicorp/azurerm"),
    ],
)
def test_addresses_have_one_spelling(source, address):
    assert provider_address(source) == address
