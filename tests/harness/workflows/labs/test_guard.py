"""Plain Terraform in a lab's folder stops before it signs in."""

import os
import select
import socket
import subprocess

import pytest

from azure_harness.terraform.configuration import read_configuration
from azure_harness.toolchain import Toolchain, ToolChoice
from tests.support.cli import fakeazure
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e

BACKEND = """terraform {
  backend "azurerm" {
    resource_group_name  = "real"
    storage_account_name = "real"
    container_name       = "real"
    key                  = "real"
  }
}
"""
SCENARIO = """
title: An instructor's own
steps: [{terraform: apply}]
lab:
  brief: Do nothing.
  goals: [{name: It is settled, expect: {converged: true}}]
  hints: [There is none.]
  solution: Nothing.
"""


def test_every_command_stops_in_every_root_and_says_where_to_go(tmp_path):
    files = {"main.tf": 'resource "terraform_data" "a" {}', "other/zz_override.tf": BACKEND}
    source = write_tree(tmp_path / "source", {**files, "scenario.yaml": SCENARIO})
    lab = tmp_path / "lab"
    assert fakeazure("lab", "start", source, lab).returncode == 0
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        env = {
            f"ARM_{name}": "0" * 8 for name in ("CLIENT_ID", "CLIENT_SECRET", "TENANT_ID", "SUBSCRIPTION_ID")
        }
        env |= {"HTTPS_PROXY": f"http://127.0.0.1:{proxy.getsockname()[1]}", "CHECKPOINT_DISABLE": "1"}
        env |= {"HOME": str(tmp_path), "PATH": os.defpath}
        for engine, version in (("terraform", "1.5.7"), ("terraform", "1.15.5"), ("tofu", "1.11.5")):
            binary = Toolchain().resolve(read_configuration(tmp_path), ToolChoice(engine, version)).binary
            for folder, command in ((lab, "plan"), (lab, "destroy"), (lab / "other", "init")):
                argv = [binary, command, "-no-color"]
                done = subprocess.run(argv, cwd=folder, env=env, capture_output=True, text=True, timeout=60)
                assert (done.returncode, "fakeazure lab shell" in done.stderr) == (1, True), done.stderr
        assert select.select([proxy], [], [], 0)[0] == []
    assert not list(lab.glob("*.tfstate"))
    assert fakeazure("lab", "shell", "terraform", "plan", "-detailed-exitcode", cwd=lab).returncode == 0
