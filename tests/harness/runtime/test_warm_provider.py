"""When the provider is reused and when it is not, with real Terraform and the real azurerm."""

import json

import psutil
import pytest

from azure_harness.runtime.sandbox.sandbox import Sandbox
from fake_azure import Cloud
from tests.support.configurations import resource_group
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e

# Notes which process Terraform is attached to, and then does what the test asks, in the midst of an apply.
PROBE = """
variable "then" { default = "true" }
resource "terraform_data" "probe" {
  triggers_replace = timestamp()
  depends_on       = [azurerm_resource_group.main]
  provisioner "local-exec" {
    command = "printenv TF_REATTACH_PROVIDERS > attached; ${var.then}"
  }
}
"""
APPLY = "terraform apply -auto-approve"


class Project:
    def __init__(self, sandbox, folder):
        self.sandbox = sandbox
        self.cloud = sandbox.cloud
        self.folder = write_tree(folder, {"main.tf": resource_group(), "probe.tf": PROBE})

    def sh(self, script):
        return self.sandbox.run(["bash", "-ec", script], cwd=self.folder)

    def starts(self, script):
        """How many new processes the script configured: each one asks for the resource providers once."""
        position = self.cloud.journal.position
        outcome = self.sh(script)
        assert outcome.succeeded, outcome.output
        assert "Warning" not in outcome.output
        return sum(each.path.endswith("/providers") for each in self.cloud.journal.since(position))

    @property
    def attached(self):
        """The id of the last apply's warm process, or None if it had none."""
        text = (self.folder / "attached").read_text()
        return next(iter(json.loads(text).values()))["Pid"] if text else None


class ThinCloud(Cloud):
    """Can leave a group's id out of its answers, which azurerm 3 does not survive."""

    is_thin = False

    def _receive(self, request):
        response = super()._receive(request)
        is_group = response.status == 200 and b'"Microsoft.Resources/resourceGroups"' in response.body
        if self.is_thin and is_group:
            response.body = b"{}"
        return response


@pytest.fixture
def project(tmp_path):
    with Sandbox(ThinCloud(), home=tmp_path / "home", timeout=300) as sandbox:
        yield Project(sandbox, tmp_path / "project")
    assert providers_in(tmp_path) == []


def providers_in(folder):
    processes = psutil.Process().children(recursive=True)
    found = [each.as_dict(["pid", "cmdline", "cwd"]) for each in processes]
    return [
        each["pid"]
        for each in found
        if (each["cmdline"] or [])[1:] == ["-debuggable"] and str(folder) in (each["cwd"] or "")
    ]


def test_one_process_serves_until_something_that_it_has_read_changes(project):
    assert project.sh("terraform version; terraform providers; terraform output").succeeded
    assert providers_in(project.folder) == []
    assert project.starts(APPLY) == 1
    first = project.attached
    assert project.starts("TF_VAR_location=westeurope terraform plan -out=saved; terraform apply saved") == 0
    assert providers_in(project.folder) == [first] == [project.attached]

    # Only a process that has never seen the list of regions lets this one through validation.
    unused = 'resource "azurerm_resource_group" "no" {\ncount = 0\nname = "no"\nlocation = "Atlantis"\n}\n'
    write_tree(project.folder, {"unused.tf": unused})
    assert project.starts("terraform plan; rm unused.tf") == 1
    assert not psutil.pid_exists(first)

    assert project.starts("export ARM_PARTNER_ID=11111111-1111-1111-1111-111111111111; terraform plan") == 1
    write_tree(project.folder, {"main.tf": resource_group("3.62.1")})
    assert project.starts(APPLY) == 1
    assert "3.62.1" in psutil.Process(project.attached).exe()
    assert project.starts("tofu apply -auto-approve") == 0


def test_what_one_process_cannot_serve_gets_cold_ones(project):
    nested = "TF_VAR_then='terraform plan -lock=false -refresh=false'"
    assert project.starts(f"{nested} {APPLY}") == 2
    assert project.starts("TF_LOG=error terraform plan") == 1

    alias = """
        provider "azurerm" {
          alias           = "other"
          subscription_id = "22222222-2222-2222-2222-222222222222"
          features {}
        }
        resource "azurerm_resource_group" "other" {
          provider = azurerm.other
          name     = "other"
          location = "westeurope"
        }
    """
    write_tree(project.folder, {"alias.tf": alias})
    assert project.starts("terraform plan -out=saved; rm alias.tf; terraform apply saved") == 4
    assert project.attached is None
    assert len({each["id"].split("/")[2] for each in project.cloud.resources()}) == 2


def test_no_process_is_reused_while_the_cloud_holds_something_that_it_would_cache(project):
    assert project.starts(APPLY) == 1
    group = f"/subscriptions/{project.cloud.identity.subscription_id}/resourceGroups/main"
    account = {"location": "westeurope", "kind": "StorageV2", "sku": {"name": "Standard_LRS"}}
    path = f"{group}/providers/Microsoft.Storage/storageAccounts/cached"
    assert project.cloud.arm("PUT", path, account, "2023-01-01").status < 300

    assert project.starts("terraform plan -out=saved; terraform apply saved") == 2
    assert project.attached
    assert project.starts(APPLY) == 2
    assert project.attached is None


def test_a_crash_is_shown_and_a_killed_terraform_takes_the_provider_with_it(project):
    write_tree(project.folder, {"main.tf": resource_group("3.62.1")})
    project.cloud.is_thin = True
    crashed = project.sh(APPLY)
    assert crashed.exit_status == 1
    assert "Stack trace from the terraform-provider-azurerm_v3.62.1 plugin:\n\npanic: " in crashed.output
    assert "resource_group_resource.go" in crashed.output

    project.cloud.is_thin = False
    group = f"/subscriptions/{project.cloud.identity.subscription_id}/resourceGroups/main"
    # A new process has made the plan that tells what the crashed apply sent.
    assert project.starts(f"terraform import azurerm_resource_group.main {group}") == 0
    assert sum(each.path.endswith("/providers") for each in project.cloud.journal.since(0)) == 2
    assert project.sh(f"TF_VAR_then='kill -9 $PPID' {APPLY}").exit_status == 137
    assert not psutil.pid_exists(project.attached)


def test_a_workspace_shares_the_process_with_the_shim_until_told_otherwise(project):
    write_tree(project.folder, {"call.tf": 'module "m" { source = "./m" }', "m/main.tf": ""})
    workspace = project.sandbox.workspace(project.folder)
    assert workspace.run("apply").succeeded
    assert project.starts("terraform plan") == 0
    project.sandbox.use_cold_providers()
    assert project.starts("terraform plan") == 1


def test_real_time_takes_no_short_cut(tmp_path):
    with Sandbox(Cloud(), home=tmp_path / "home", timeout=300, real_time=True) as sandbox:
        project = Project(sandbox, tmp_path / "project")
        assert not project.sh("printenv GO_AZURE_SDK_SKIP_POLLING_DELAY").succeeded
        assert project.starts("terraform plan") == 1
        assert providers_in(tmp_path) == []


def test_a_process_does_not_outlive_a_restore(project):
    empty = project.cloud.snapshot()
    assert (project.starts("terraform plan"), project.starts("terraform plan")) == (1, 0)
    project.cloud.restore(empty)
    assert project.starts("terraform plan") == 1
