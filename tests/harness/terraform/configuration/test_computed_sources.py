"""Module sources that variables decide."""

import pytest

from azure_harness.errors import BadInput
from azure_harness.terraform.arguments import Call
from azure_harness.terraform.configuration import copy_module, read_configuration
from azure_harness.terraform.configuration.copying import Variables
from azure_harness.terraform.configuration.hosts import AllowedHosts
from azure_harness.terraform.reach import require_module_hosts
from tests.support.trees import write_tree


@pytest.mark.parametrize(
    ("source", "variables"),
    [
        ("var.m", Variables([("var", "m=../mods/a")])),
        ("var.m", Variables(env={"TF_VAR_m": "../mods/a"})),
        ('"../mods/${var.m}"', Variables([("var", "m=a")])),
        ('format("../mods/%s", var.m)', Variables([("var", "m=a")])),
        ('"../${replace(var.m, "-", "/")}"', Variables([("var", "m=mods-a")])),
    ],
)
def test_the_copy_holds_the_module_that_is_meant_and_those_that_it_calls(tmp_path, source, variables):
    files = {
        "infra/main.tf": f'variable "m" {{}}\nmodule "x" {{\n  source = {source}\n}}\n',
        "mods/a/main.tf": 'module "y" { source = "../../shared" }\n',
        "shared/main.tf": "# shared\n",
    }
    write_tree(tmp_path / "project", files)
    copy = copy_module(tmp_path / "project/infra", tmp_path / "copy", variables)
    assert {name: (copy.parent / name).read_text() for name in files} == files


def test_a_computed_source_needs_its_host_allowed(tmp_path):
    write_tree(
        tmp_path, {"main.tf": 'variable "host" {}\nmodule "x" { source = "git::ssh://${var.host}/x" }\n'}
    )
    call = Call(["init", "-var=host=git.example.com"], tmp_path, {})
    with pytest.raises(BadInput, match=r"--allow-host git\.example\.com"):
        require_module_hosts(read_configuration(tmp_path), AllowedHosts([]), call)
