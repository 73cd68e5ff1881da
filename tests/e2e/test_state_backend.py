"""Terraform's own azurerm backend, on each engine. No provider is needed, so these are quick."""

import base64
import hashlib
import hmac
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest

from azure_harness.runtime.environment import Settings
from azure_harness.testing import raises
from azure_harness.toolchain import ToolChoice
from azure_harness.workflows.scenario.actions import StateStorage, make_state_storage
from fake_azure import Cloud, Hold, Match, load_cloud, save_cloud
from tests.support.cli import fakeazure
from tests.support.scenarios import play_steps, told
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e

NEWEST = ToolChoice("terraform", "1.15.5")
ENGINES = [ToolChoice("terraform", "1.5.7"), NEWEST, ToolChoice("tofu", "1.11.5")]
ACCOUNT = "resourceGroups/tfstate/providers/Microsoft.Storage/storageAccounts/teamstate"
BACKEND = """
terraform {
  backend "azurerm" {
    resource_group_name  = "tfstate"
    storage_account_name = "teamstate"
    container_name       = "tfstate"
    key                  = "app.tfstate"
  }
}
"""
MAIN = """
variable "text" { default = "first" }
resource "terraform_data" "one" { input = var.text }
"""
FILES = {"backend.tf": BACKEND, "main.tf": MAIN}
PATIENCE = 120

every_engine = pytest.mark.fakeazure(terraform=["1.5.7", "1.15.5"], tofu="1.11.5", timeout=PATIENCE)


@pytest.fixture
def agent(azure, tmp_path):
    assert not make_state_storage(azure.cloud, StateStorage(account="teamstate")).failed

    def new_agent(*settings):
        workspace = azure.workspace(write_tree(tmp_path, FILES))
        workspace.run("init", *(f"-backend-config={setting}" for setting in settings))
        return workspace

    return new_agent


def account_sas(key):
    fields = {"sp": "rwdlac", "ss": "b", "srt": "sco", "se": "2099-01-01T00:00:00Z", "sv": "2019-12-12"}
    signed = "teamstate\n{sp}\n{ss}\n{srt}\n\n{se}\n\n\n{sv}\n".format(**fields)
    signature = hmac.digest(base64.b64decode(key), signed.encode(), hashlib.sha256)
    return urlencode({**fields, "sig": base64.b64encode(signature)})


@every_engine
def test_every_way_to_sign_in_reaches_the_same_state(azure, agent):
    cloud = azure.cloud
    keys = cloud.arm("POST", f"/subscriptions/{cloud.identity.subscription_id}/{ACCOUNT}/listKeys").json()
    key = keys["keys"][1]["value"]
    ways = {
        "looked-up": [],
        "key": [f"access_key={key}"],
        "sas": [f"sas_token={account_sas(key)}"],
        "entra": ["use_azuread_auth=true", "snapshot=true"],
    }
    for way, settings in ways.items():
        start = cloud.journal.position
        workspace = agent(*settings)
        output = workspace.apply(f"-var=text={way}").output
        assert ("1 added" if way == "looked-up" else "0 added, 1 changed") in output
        workspace.assert_state({"terraform_data.one": {"input.value": way}})
        looked_up = any(each.path.endswith("/listKeys") for each in cloud.journal.since(start))
        assert looked_up == (way == "looked-up")

    with raises("403"):
        workspace.run("init", "-reconfigure", f"-backend-config=access_key={key[::-1].strip('=')}==")


@every_engine
def test_two_applies_contend_for_the_lock(azure, agent):
    alice, bob = agent(), agent()
    alice.apply()

    def race(match, while_held):
        """Alice's apply stands still at a request for as long as Bob acts."""
        with ThreadPoolExecutor() as pool, azure.cloud.faults.armed(Hold(match)) as hold:
            hers = pool.submit(alice.run, "apply", "-var=text=alice")
            hold.reached.result(PATIENCE)
            return hers, while_held(hold, pool, hers)

    # She has the lock and is about to record it. He sees the lease, and does not try for it.
    def be_locked_out(*_):
        with raises("state blob is already locked"):
            bob.apply("-var=text=bob")

    hers, _ = race(Match(query={"comp": "metadata"}), be_locked_out)
    hers.result().assert_counts(changed=1)

    # Both have seen the blob free. His lease comes first, so Azure refuses hers.
    def overtake(her_hold, pool, hers):
        with azure.cloud.faults.armed(Hold(Match(query={"comp": "lease"}), when="after")) as his_hold:
            his = pool.submit(bob.run, "apply", "-var=text=bob")
            his_hold.reached.result(PATIENCE)
            her_hold.release()
            with raises("Error acquiring the state lock", code="LeaseAlreadyPresent"):
                hers.result()
        return his

    _, his = race(Match(query={"comp": "lease"}), overtake)
    his.result().assert_counts(changed=1)
    azure.assert_requests(status=409, count=1)
    alice.assert_state({"terraform_data.one": {"input.value": "bob"}})


STEPS = """
    - {terraform: apply, expect: {added: 1}}
    - state_storage: {account: teamstate}
    - name: The local state moves to the backend
      files: partial
      terraform: >-
        init -backend-config=resource_group_name=tfstate -backend-config=storage_account_name=teamstate
        -backend-config=container_name=tfstate -backend-config=key=app.tfstate
      expect: {state: {terraform_data.one: present}, requests: {method: PUT, name: app.tfstate}}
    - {as: bob, terraform: plan, expect: {plan: empty}}
    - {terraform: workspace new blue, expect: {state: {terraform_data.one: absent}}}
    - name: Killed with the state written and the lock not yet given back
      terraform: apply
      kill: {method: PUT, name: "*env:blue", query: {comp: metadata}, occurrence: 2}
      expect: {state: {terraform_data.one: present}}
    - {terraform: plan, capture: {LOCK: 'ID: +(\\S+)'}, expect: {fails: already locked}}
    - {as: me, terraform: workspace list, expect: {output: blue, converged: true}}
    - {as: bob, terraform: force-unlock $LOCK, expect: {converged: true}}
    - {as: me, terraform: workspace delete -force blue}
    - azure: {get: "https://teamstate.blob.core.windows.net/tfstate/app.tfstateenv:blue"}
      expect: {fails: BlobNotFound}
"""


@pytest.mark.parametrize("choice", ENGINES, ids=lambda each: f"{each.engine}-{each.version}")
def test_a_scenario_migrates_shares_and_unlocks_a_state_with_workspaces(tmp_path, choice):
    files = {"main.tf": MAIN, "partial/backend.tf": 'terraform {\n  backend "azurerm" {}\n}\n'}
    result = play_steps(tmp_path, STEPS, files, Settings(choice, timeout=PATIENCE))
    assert result.passed, told(result)


def test_a_kill_that_never_comes_fails_its_step(tmp_path):
    steps = "- {terraform: apply, kill: {name: nothing}}"
    result = play_steps(tmp_path, steps, {"main.tf": MAIN}, Settings(NEWEST))
    assert not result.passed
    assert "no such request came" in told(result)


def test_the_state_outlasts_a_call_of_exec(tmp_path):
    def terraform(*args):
        done = fakeazure("exec", "--terraform", NEWEST.version, "--", "terraform", *args, cwd=tmp_path)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    write_tree(tmp_path, FILES)
    assert fakeazure("exec", "--", "true", cwd=tmp_path).returncode == 0
    saved = tmp_path / ".fakeazure" / "cloud.json"
    cloud = Cloud()
    make_state_storage(cloud, StateStorage(account="teamstate"))
    save_cloud(cloud, saved)

    terraform("init")
    assert "1 added" in terraform("apply", "-auto-approve")
    assert "No changes." in terraform("plan")
    assert b"terraform_data" in load_cloud(saved).blob("teamstate", "tfstate", "app.tfstate")
    assert not (tmp_path / "terraform.tfstate").exists()
