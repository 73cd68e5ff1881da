"""Format 1 kept a rehearsal's state beside the user's files. It is taken over only if it is the cloud's."""

import json
import shutil
from pathlib import Path

import pytest

from azure_harness.runtime.sandbox.folder import CloudFolder, CloudOptions
from azure_harness.workflows.labs.folder import LabFolder
from tests.support.cli import fakeazure
from tests.support.configurations import USERS_LOCK_FILE
from tests.support.trees import write_tree

SAMPLES = Path(__file__).with_name("format-1")
OTHER = "/subscriptions/99999999-9999-9999-9999-999999999999"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SAMPLES / "exec", tmp_path / "exec")


def take_over(folder, prepare=lambda _: None):
    cloud = CloudFolder(folder).open_cloud(CloudOptions())
    prepare(cloud)
    CloudFolder(folder).bring_up_to_date(cloud, print)
    return {str(name): file.read_text() for name, file in LabFolder(folder).states().items()}


def move_state_to(folder, group):
    """As a real apply would: it keeps the lineage."""
    state = json.loads((folder / "terraform.tfstate").read_text())
    state["resources"][0]["instances"][0]["attributes"]["id"] = group
    (folder / "terraform.tfstate").write_text(text := json.dumps(state))
    return text


@pytest.mark.e2e
@pytest.mark.parametrize("sample", ["lab", "exec"])
def test_a_folder_plans_no_change_and_loses_nothing(tmp_path, sample):
    folder = shutil.copytree(SAMPLES / sample, tmp_path / sample)
    state = json.loads((folder / "terraform.tfstate").read_text())
    script = "terraform plan -detailed-exitcode >&2; terraform state pull"
    done = fakeazure("exec", "sh", "-ec", script, cwd=folder)
    assert done.returncode == 0, done.stderr
    pulled = json.loads(done.stdout)
    assert all(pulled[key] == state[key] for key in ("lineage", "outputs", "resources"))
    # The lab's state holds no resource, so nothing proves that it is not real.
    assert (folder / "terraform.tfstate").exists() == (sample == "lab")


def test_a_real_state_of_a_known_lineage_is_left_alone(folder):
    real = move_state_to(folder, f"{OTHER}/resourceGroups/production")
    assert (take_over(folder), (folder / "terraform.tfstate").read_text()) == ({}, real)


def test_a_state_that_could_be_either_is_copied(folder):
    either = move_state_to(folder, group := f"{OTHER}/resourceGroups/shop")
    states = take_over(folder, lambda cloud: cloud.arm("PUT", group, {"location": "eastus"}))
    assert (states, (folder / "terraform.tfstate").read_text()) == ({"terraform.tfstate": either}, either)


def test_workspaces_backups_and_a_lock_file_that_a_kill_left_aside_are_all_kept(folder):
    state = (folder / "terraform.tfstate").read_text()
    others = dict.fromkeys(("terraform.tfstate.backup", "terraform.tfstate.d/dev/terraform.tfstate"), state)
    aside = {".terraform.lock.hcl.fakeazure/.terraform.lock.hcl": USERS_LOCK_FILE}
    write_tree(folder, others | aside | {".terraform.lock.hcl": "# Written by fakeazure for the length"})
    assert take_over(folder) == others | {"terraform.tfstate": state}
    assert [each.read_text() for each in folder.glob(".terraform*")] == [USERS_LOCK_FILE]
