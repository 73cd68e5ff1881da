"""Real Terraform with a storage account, containers, a blob and a static website."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from azure_harness.runtime.sandbox.sandbox import Sandbox
from fake_azure import Cloud

MODULE = Path(__file__).parent / "modules" / "storage"
PLAN = ["terraform", "plan", "-detailed-exitcode"]


def calls_of_a_plan(sandbox, folder):
    journal = sandbox.cloud.journal
    position = journal.position
    outcome = sandbox.run(PLAN, cwd=folder)
    assert outcome.succeeded, outcome.output
    return Counter((each.method, each.host, each.path, each.status) for each in journal.since(position))


@pytest.mark.e2e
def test_after_keys_are_rotated_a_plan_makes_the_same_calls_as_in_real_time(tmp_path):
    cloud, folder, home = Cloud(), shutil.copytree(MODULE, tmp_path / "storage"), tmp_path / "home"
    group = f"/subscriptions/{cloud.identity.subscription_id}/resourceGroups/storage"
    account = f"{group}/providers/Microsoft.Storage/storageAccounts/examplesite"
    with Sandbox(cloud, home=home, timeout=300) as sandbox:
        applied = sandbox.run(["terraform", "apply", "-auto-approve"], cwd=folder)
        assert applied.succeeded, applied.output
        assert cloud.arm("POST", f"{account}/regenerateKey", {"keyName": "key1"}).status == 200
        fast = calls_of_a_plan(sandbox, folder)
    with Sandbox(cloud, home=home, timeout=300, real_time=True) as sandbox:
        real = calls_of_a_plan(sandbox, folder)

    assert fast == real
    assert ("POST", "management.azure.com", f"{account}/listKeys", 200) in fast
    assert ("HEAD", "examplesite.blob.core.windows.net", "/by-name/docs/read me.html", 200) in fast
