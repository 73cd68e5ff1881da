"""Edits to a working copy."""

import pytest

from azure_harness.terraform.configuration import (
    Backend,
    lift_constraints,
    read_configuration,
    use_local_backend,
)
from azure_harness.toolchain import ToolChoice
from tests.support.trees import read_tree, write_tree

NATIVE = """\ufeff# Größe
terraform {
  required_version = "~> 0.13"
  required_providers {
    azurerm = { version = "~> 3.0" }
    random  = { version = "~> 3.0" }
  }
}
module "child" { source = "./child" }
"""
JSON = '{"provider": {"random": {"version": "< 4"},\n"azurerm": {"version": "< 4"}}}'


def test_only_the_constraints_that_forbid_the_choice_are_lifted(tmp_path):
    write_tree(tmp_path, {"main.tf": NATIVE, "child/main.tf.json": JSON})
    choice = ToolChoice(version="1.5", providers={"azurerm": "4.74.0", "random": "3"})
    assert lift_constraints(read_configuration(tmp_path), choice) == [
        'Using terraform 1.5 in spite of the constraint "~> 0.13" (main.tf:3).',
        'Using azurerm 4.74.0 in spite of the constraint "~> 3.0" (main.tf:5).',
        'Using azurerm 4.74.0 in spite of the constraint "< 4" (child/main.tf.json:2).',
    ]
    assert read_tree(tmp_path) == {
        "main.tf": NATIVE.replace("~> 0.13", ">= 0.0.0").replace("~> 3.0", ">= 0.0.0", 1),
        "child/main.tf.json": JSON.replace('"< 4"}}}', '">= 0.0.0"}}}'),
    }
    assert lift_constraints(read_configuration(tmp_path), choice) == []


def test_a_module_named_by_an_absolute_path_is_not_edited(tmp_path):
    own = {"main.tf": 'provider "azurerm" { version = "< 4" }'}
    write_tree(tmp_path / "own", own)
    copy = write_tree(tmp_path / "copy", {"main.tf": f'module "a" {{ source = "{tmp_path}/own" }}'})
    assert lift_constraints(read_configuration(copy), ToolChoice(providers={"azurerm": "4"})) == []
    assert read_tree(tmp_path / "own") == own


@pytest.mark.parametrize("name", ["main.tf", "override.tf", "zzz_override.tf", "zzz_override.tofu"])
@pytest.mark.parametrize("block", ['backend "azurerm" {}', "cloud {}", 'backend "local" { path = "/real" }'])
def test_the_local_backend_wins_wherever_another_is_named(tmp_path, name, block):
    write_tree(tmp_path, {name: f"terraform {{\n {block}\n}}"})
    use_local_backend(tmp_path)
    once = read_tree(tmp_path)
    use_local_backend(tmp_path)
    assert read_configuration(tmp_path).backend == Backend("local", {})
    assert read_tree(tmp_path) == once


def test_a_configuration_with_no_backend_is_left_as_it_is(tmp_path):
    use_local_backend(write_tree(tmp_path, {"main.tf": ""}))
    assert read_tree(tmp_path) == {"main.tf": ""}
