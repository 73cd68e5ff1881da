"""What is known to be sensitive before Terraform has run."""

import json
import re

import pytest

from azure_harness.terraform.configuration.evaluation import declared_secrets
from tests.support.trees import write_tree

SENSITIVE = 'variable "a" { sensitive = true }\n'
CHILD = {"child/main.tf": SENSITIVE + 'variable "b" { default = "Zq8-no" }'}


def found(folder, options=(), env=None):
    return sorted(
        set(re.findall(r"Zq8[\w-]*", json.dumps(declared_secrets(folder, None, options, env or {}).values)))
    )


@pytest.mark.parametrize(
    "files",
    [
        {"main.tf": SENSITIVE, "terraform.tfvars": 'a = { b = [{ c = "Zq8" }] }\nb = "Zq8-no"'},
        {"main.tf": SENSITIVE, "x.auto.tfvars": "a = <<-EOT\n  Zq8\n  EOT\n", "x.tfvars": 'a = "Zq8-no"'},
        {"main.tf": SENSITIVE, "terraform.tfvars.json": '{"a": {"b": ["Zq8"]}, "b": "Zq8-no"}'},
        {"main.tf": SENSITIVE, "terraform.tfvars": 'b = "Zq8-no"\na = ["Zq8'},
        {"main.tf": SENSITIVE, "terraform.tfvars": "a = Zq8"},
        {"main.tf": SENSITIVE, "terraform.tfvars.json": '{\n  "b": "Zq8-no",\n  "a": "Zq8",\n}'},
        {"main.tf": 'variable "a" {\n ephemeral = true\n default = ["\\u005aq8"]\n}'},
        {"main.tf": 'variable "a" { default = "Zq8" }', "override.tf": SENSITIVE},
        {"main.tf": 'locals { a = ] }\nvariable "a" {\n sensitive = true\n default = "Zq8"\n}'},
        {"main.tf.json": json.dumps({"variable": {"a": {"sensitive": True, "default": [["Zq8"]]}}})},
        {"main.tf.json": json.dumps({"locals": {"a": '${sensitive("Zq8")}', "b": "Zq8-no"}})},
        {"main.tf": 'locals { a = sensitive(chomp(file("${path.module}/a"))) }', "a": "Zq8"},
        {"main.tf": 'locals { a = sensitive(jsondecode(file("a")).b) }', "a": '{"a": "Zq8-no", "b": "Zq8"}'},
        {"main.tf": 'locals {\n a = local.a\n b = "q8"\n c = sensitive([local.a, "Z${local.b}"])\n}'},
        {
            "main.tf": 'variable "x" {}\nmodule "m" {\n source = "./child"\n a = var.x["k"]\n}',
            "terraform.tfvars": 'x = { k = "Zq8", l = "Zq8-no" }',
            **CHILD,
        },
    ],
)
def test_a_value_is_found_wherever_it_is_written(tmp_path, files):
    assert found(write_tree(tmp_path, files)) == ["Zq8"]


def test_flags_and_the_environment_count(tmp_path):
    write_tree(tmp_path, {"main.tf": SENSITIVE, "more/x.tfvars": 'a = "Zq8-file"'})
    options = [("var", 'a={ b = "Zq8-flag" }'), ("var", "b=Zq8-no"), ("var-file", "more/x.tfvars")]
    assert found(tmp_path, options, {"TF_VAR_a": "Zq8-env"}) == ["Zq8-env", "Zq8-file", "Zq8-flag"]


def test_no_file_outside_the_module_is_read(tmp_path):
    module = 'locals { a = sensitive([file("../outside"), file("link"), file("own")]) }'
    write_tree(tmp_path, {"m/main.tf": module, "m/own": "Zq8", "outside": "Zq8-no"})
    (tmp_path / "m/link").symlink_to(tmp_path / "outside")
    assert found(tmp_path / "m") == ["Zq8"]
