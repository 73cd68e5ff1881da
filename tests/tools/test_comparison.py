"""`make real-time` and `make repeat`."""

import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from azure_harness.terraform.state import State
from tests.support.azure import Azure
from tests.support.configurations import resource_group
from tests.support.keyvault import Vault
from tests.support.scenarios import write_steps
from tools.comparison.fingerprints import final_cloud

ROOT = Path(__file__).parents[2]
SCHEMA = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"


def tool(name, *arguments):
    argv = [sys.executable, "-m", f"tools.comparison.{name}", *map(str, arguments)]
    return subprocess.run(argv, cwd=ROOT, capture_output=True, text=True, timeout=600, check=False)


@pytest.mark.e2e
def test_a_scenario_ends_alike_with_and_without_real_time(tmp_path):
    steps = "- {terraform: apply, expect: {added: 1}}"
    done = tool("real_time", write_steps(tmp_path / "group", steps, {"main.tf": resource_group("4.74.0")}))
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("group: 2 of 2 passed, all alike\n")


def test_a_write_that_only_one_run_makes_is_found_though_both_pass_and_end_alike(tmp_path):
    put = (
        "import urllib.request as u;"
        "u.urlopen(u.Request('https://management.azure.com/extra', method='DELETE'))"
    )
    script = f'mkdir {tmp_path}/first || {sys.executable} -c "{put}" || true'
    done = tool("real_time", write_steps(tmp_path / "odd", "- run: sh write.sh", {"write.sh": script}))
    assert done.returncode == 1
    assert "odd: 2 of 2 passed, NOT all alike" in done.stdout
    assert "step 1: DELETE management.azure.com/extra" in done.stdout


def test_runs_that_fail_alike_are_still_a_failure(tmp_path):
    done = tool("repeat", "--times", 3, write_steps(tmp_path / "broken", "- run: 'false'"))
    verdict, failed_step, *_, totals = done.stdout.splitlines()
    assert (done.returncode, verdict) == (1, "broken: 0 of 3 passed, all alike")
    assert "1. false" in failed_step
    assert totals.startswith("In all, 0 of 3 runs passed, and 1 of 1 plays were alike")


def test_what_the_cloud_derives_from_a_random_name_is_left_out_but_not_what_was_sent():
    def ending(name, tag):
        azure = Azure()
        account = {"location": "eastus", "kind": "StorageV2", "sku": {"name": "Standard_LRS"}}
        azure.put(azure.id(f"Microsoft.Storage/storageAccounts/{name}"), account | {"tags": {"due": tag}})
        acted = SimpleNamespace(output=f"random_id.name: Creation complete after 0s [id={name}]")
        steps, exchanges = [SimpleNamespace(action=acted, state=State())], azure.cloud.journal.since(0)
        return final_cloud(
            SimpleNamespace(steps=steps, exchanges=exchanges, resources=azure.cloud.resources())
        )

    assert ending("first", "2030-01-01T00:00:00Z") == ending("second", "2030-01-01T00:00:00Z")
    assert ending("first", "2030-01-01T00:00:00Z") != ending("second", "2031-01-01T00:00:00Z")


def test_when_a_secret_or_a_deployment_was_made_is_left_out_but_not_an_expiry():
    def ending(hours_later, expiry):
        azure = Azure(clock=lambda: datetime.now(UTC) + timedelta(hours=hours_later))
        Vault(azure).ok("PUT", "secrets/token", {"value": "x", "attributes": {"exp": expiry}})
        template = {"$schema": SCHEMA, "contentVersion": "1.0.0.0", "resources": []}
        deployment = {"properties": {"mode": "Incremental", "template": template}}
        azure.put(azure.id("Microsoft.Resources/deployments/first"), deployment)
        return final_cloud(SimpleNamespace(steps=[], exchanges=[], resources=azure.cloud.resources()))

    assert ending(0, expiry=4_000_000_000) == ending(1, expiry=4_000_000_000)
    assert ending(0, expiry=4_000_000_000) != ending(0, expiry=4_000_000_001)
