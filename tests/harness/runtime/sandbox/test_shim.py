"""The shim behaves as Terraform itself would, and leaves the user's files as they were."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from azure_harness.runtime.sandbox.sandbox import Sandbox
from fake_azure import Cloud
from tests.support.configurations import HANGS_MIDWAY, NO_PROVIDER, REAL_STATE, USERS_LOCK_FILE
from tests.support.processes import is_running, pid_in
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e

NULL = 'resource "null_resource" "a" {}'


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "it's a: folder" / ("long" * 30)
    folder.mkdir(parents=True)
    return folder


@pytest.fixture
def sh(project):
    with Sandbox(Cloud(), home=project.parent / "home", timeout=300) as sandbox:
        yield lambda script: sandbox.run(["bash", "-ec", script], cwd=project)


def names_in(folder):
    return sorted(file.name for file in folder.iterdir())


def test_input_output_and_exit_status_pass_through(sh, project):
    write_tree(project, {"main.tf": NO_PROVIDER})
    assert sh("echo '40 + 2' | terraform console").output == "42\n"
    assert sh("terraform plan -detailed-exitcode").exit_status == 2
    assert "1 added" in sh("echo yes | terraform apply").output


def test_commands_that_need_no_configuration_work_without_one(sh, project):
    assert sh("terraform version").output.startswith("Terraform v")
    assert sh("tofu --version").output.startswith("OpenTofu v")
    write_tree(project, {"main.tf": 'resource "a" {\n', "terraform.tfstate": REAL_STATE})
    assert sh("terraform version; terraform apply -help; echo 'a=1' | terraform fmt -").output.endswith(
        "a = 1\n"
    )


def test_a_configuration_that_does_not_parse_is_bad_input(sh, project):
    write_tree(project, {"main.tf": 'resource "a" "b" {\n'})
    outcome = sh("terraform init")
    assert (outcome.exit_status, "main.tf:1" in outcome.output) == (2, True)


def test_no_lock_file_or_data_folder_appears(sh, project):
    write_tree(project, {"main.tf": NULL})
    assert sh("terraform init; test ! -e .terraform.lock.hcl; terraform validate").succeeded
    assert names_in(project) == ["main.tf"]


def test_the_users_lock_file_and_data_folder_are_neither_used_nor_changed(sh, project):
    theirs = {".terraform.lock.hcl": USERS_LOCK_FILE, ".terraform/environment": "prod"}
    write_tree(project, {"main.tf": NULL, **theirs})
    before = (project / ".terraform.lock.hcl").stat()
    assert sh("terraform init -upgrade; terraform workspace show").output.endswith("default\n")
    assert {name: (project / name).read_text() for name in theirs} == theirs
    assert (project / ".terraform.lock.hcl").stat().st_mtime_ns == before.st_mtime_ns
    assert names_in(project) == [".terraform", ".terraform.lock.hcl", "main.tf"]
    assert names_in(project / ".terraform") == ["environment"]


def test_the_lock_file_stays_the_users_while_two_commands_run(sh, project):
    write_tree(project, {"main.tf": HANGS_MIDWAY + NULL, ".terraform.lock.hcl": USERS_LOCK_FILE})
    with ThreadPoolExecutor() as pool:
        first = pool.submit(sh, "terraform apply -auto-approve")
        pid_in(project / "pid")
        second = sh("terraform plan -lock=false")
        meanwhile = (project / ".terraform.lock.hcl").read_text()
        (project / "go").touch()
    assert (first.result().exit_status, second.exit_status) == (0, 0)
    assert meanwhile == (project / ".terraform.lock.hcl").read_text() == USERS_LOCK_FILE


def test_an_interrupt_reaches_terraform_once_and_leaves_no_child_of_a_provisioner(sh, project):
    write_tree(project, {"main.tf": HANGS_MIDWAY.replace("echo $$", "sleep 600 & echo $!")})
    outcome = sh(
        "set -m; terraform apply -auto-approve & until [ -s pid ]; do sleep 0.02; done; "
        "kill -INT -$!; wait $! || { kill -0 $(cat pid) && echo survived; exit 1; }"
    )
    assert outcome.exit_status == 1
    assert "Interrupt received" in outcome.output
    assert "Two interrupts" not in outcome.output
    assert "survived" not in outcome.output


def test_killing_the_shim_kills_terraform_and_its_state_stays_ours(sh, project):
    write_tree(project, {"main.tf": HANGS_MIDWAY})
    outcome = sh("""
        terraform apply -auto-approve & until [ -s pid ]; do sleep 0.02; done
        kill -KILL $!
        while kill -0 "$(cat pid)"; do sleep 0.02; done
        terraform plan
    """)
    assert outcome.succeeded, outcome.output
    assert not is_running(pid_in(project / "pid"))


def test_a_script_cannot_lead_terraform_past_the_fake(sh, project):
    write_tree(
        project,
        {
            "main.tf": 'resource "terraform_data" "a" {\n'
            ' provisioner "local-exec" { command = "env > seen" }\n}'
        },
    )
    outcome = sh(
        'echo "$HTTPS_PROXY"; unset HTTPS_PROXY; NO_PROXY="*" ARM_X=mine terraform apply -auto-approve > log'
    )
    seen = (project / "seen").read_text().splitlines()
    assert {f"HTTPS_PROXY={outcome.output.strip()}", "NO_PROXY=localhost,127.0.0.1", "ARM_X=mine"} <= set(
        seen
    )


def test_a_variable_file_from_powershell_is_named_and_never_changed(sh, project):
    write_tree(project, {"main.tf": 'variable "a" {}\noutput "a" { value = var.a }\n'})
    (file := project / "my.tfvars").write_text('a = "caf\u00e9"\r\n', "utf-16")
    outcome = sh("terraform plan -var-file my.tfvars")
    assert (outcome.exit_status, "my.tfvars is saved as UTF-16" in outcome.output) == (2, True)
    assert file.read_text("utf-16") == 'a = "caf\u00e9"\n'
