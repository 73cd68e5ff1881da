"""The toolchain's work, as real Terraform and OpenTofu judge it."""

import json
import subprocess

import pytest

from azure_harness.errors import BadInput
from azure_harness.terraform.configuration import (
    copy_module,
    lift_constraints,
    read_configuration,
    use_local_backend,
)
from azure_harness.toolchain import Toolchain, ToolChoice
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e

ENGINES = [("terraform", "0.13.7"), ("terraform", "1.15.5"), ("tofu", "1.11.5")]
ROOT = """
terraform {
  required_version = "0.12.31"
  backend "local" { path = "elsewhere.tfstate" }
}
module "child" { source = "../child" }
"""
CHILD = """
terraform {
  required_providers {
    dice = { source = "hashicorp/random", version = "~> 2" }
  }
}
resource "random_string" "a" {
  provider = dice
  length   = 1e1
}
"""


@pytest.mark.parametrize(("engine", "version"), ENGINES)
def test_an_edited_copy_applies_from_the_private_mirror(tmp_path, engine, version):
    write_tree(tmp_path / "repo", {"root/main.tf": ROOT, "child/main.tf": CHILD})
    copy = copy_module(tmp_path / "repo/root", tmp_path / "copy")
    choice = ToolChoice(engine, version, {"random": "3.9.0"})
    use_local_backend(copy)
    assert len(lift_constraints(read_configuration(copy), choice)) == 2
    tools = Toolchain().resolve(read_configuration(copy), choice)
    env = {"HOME": str(tmp_path), "TF_CLI_CONFIG_FILE": str(tools.write_cli_config(tmp_path / "c l i"))}
    for arguments in (["init"], ["apply", "-auto-approve"]):
        subprocess.run([tools.binary, *arguments], cwd=copy, env=env, check=True)
    state = json.loads((copy / "terraform.tfstate").read_text())
    assert (state["terraform_version"], len(state["resources"])) == (version, 1)


@pytest.mark.parametrize(("engine", "version"), ENGINES)
def test_the_engine_has_the_last_word_on_syntax(tmp_path, engine, version):
    write_tree(tmp_path, {"main.tf": 'locals {\n  a = 1\n}\nresource "random_id" "a" {\n  b = \n}\n'})
    with pytest.raises(BadInput, match=r"^main\.tf:5 does not parse: Invalid expression\. Expected .*\.$"):
        Toolchain().resolve(read_configuration(tmp_path), ToolChoice(engine, version))
