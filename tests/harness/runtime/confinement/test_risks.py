"""What may run on a machine that cannot confine it."""

import json

import pytest

from azure_harness.errors import EnvironmentFault
from azure_harness.runtime.launching.confining import require_harmless_encryption
from azure_harness.terraform.configuration import read_configuration
from tests.support.trees import write_tree

NATIVE = 'key_provider "external" "a" {\n}\nkey_provider "pbkdf2" "b" {\n}\nmethod "aes_gcm" "c" {\n}\n'
JSON = {"method": {"external": {"a": {}}}}


@pytest.mark.parametrize(
    ("files", "setting", "way"),
    [
        ({"main.tf": f"terraform {{\nencryption {{\n{NATIVE}}}\n}}\n"}, "", "key_provider"),
        ({"main.tofu.json": json.dumps({"terraform": {"encryption": JSON}})}, "", "method"),
        ({}, NATIVE, "key_provider"),
        ({}, json.dumps(JSON), "method"),
    ],
)
def test_encryption_that_runs_a_program_is_refused(tmp_path, files, setting, way):
    write_tree(tmp_path, files)
    with pytest.raises(EnvironmentFault, match=f"through the external {way} of its encryption, and this"):
        require_harmless_encryption(read_configuration(tmp_path), {"TF_ENCRYPTION": setting}, "no Landlock")
