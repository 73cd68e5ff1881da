"""The shim refuses every state that was not made against its cloud, wherever Terraform would find it."""

import shutil

import pytest

from azure_harness.sandbox import Sandbox
from fake_azure import Cloud
from tests.support.configurations import NO_PROVIDER, REAL_STATE
from tests.support.trees import write_tree


def backend(kind, settings=""):
    return f'terraform {{\n  backend "{kind}" {{\n    {settings}\n  }}\n}}\n'


@pytest.fixture
def project(tmp_path):
    return write_tree(tmp_path / "project", {"main.tf": NO_PROVIDER})


@pytest.fixture
def sh(tmp_path, project):
    with Sandbox(Cloud(), home=tmp_path / "home", timeout=300) as sandbox:
        yield lambda script: sandbox.run(["sh", "-ec", script], cwd=project)


@pytest.mark.parametrize(
    ("state", "files", "script"),
    [
        ("terraform.tfstate", {}, "terraform init"),
        ("terraform.tfstate", {}, "tofu refresh"),
        ("terraform.tfstate", {}, "terraform state rm terraform_data.a"),
        ("terraform.tfstate", {}, "terraform apply -var x=-state=other"),
        ("terraform.tfstate", {"backend.tf": backend("azurerm")}, "terraform init -force-copy"),
        ("terraform.tfstate.backup", {}, "terraform apply"),
        ("sub/terraform.tfstate", {}, "terraform -chdir=sub apply"),
        ("sub/terraform.tfstate", {}, "cd sub; terraform destroy"),
        ("terraform.tfstate.d/prod/terraform.tfstate", {}, "TF_WORKSPACE=prod terraform apply"),
        ("terraform.tfstate.d/prod/terraform.tfstate", {}, "terraform workspace select prod"),
        ("terraform.tfstate.d/prod/terraform.tfstate", {}, "terraform workspace delete -force prod"),
        ("x", {}, "terraform apply -state=x"),
        ("x", {}, "terraform apply -state=other --state x"),
        ("x", {}, "terraform apply -state-out=x"),
        ("x", {}, "terraform apply -backup x"),
        ("x", {}, "terraform state mv -state-out=x a b"),
        ("x", {}, "terraform state push x"),
        ("x", {}, "TF_CLI_ARGS_apply=-state=x terraform apply"),
        ("x", {"backend.tf": backend("local", 'path = "x"')}, "terraform init"),
        ("x", {"backend.tf": backend("local")}, "terraform init -backend-config path=x"),
        (
            "x",
            {"backend.tf": backend("local"), "b.hcl": 'path = "x"'},
            "terraform init -backend-config=b.hcl",
        ),
        ("w/a/terraform.tfstate", {"backend.tf": backend("local", 'workspace_dir = "w"')}, "terraform init"),
    ],
)
def test_a_real_state_is_refused_and_left_as_it_was(sh, project, state, files, script):
    write_tree(project, {state: REAL_STATE, **files})
    outcome = sh(script)
    assert outcome.exit_status == 2
    assert f"Refusing to touch {project / state}" in outcome.output
    assert "fakeazure check" in outcome.output
    assert (project / state).read_text() == REAL_STATE


def test_a_state_that_cannot_be_read_is_refused(sh, project):
    write_tree(project, {"terraform.tfstate": REAL_STATE[:40]})
    outcome = sh("terraform apply")
    assert (outcome.exit_status, "may be real" in outcome.output) == (2, True)


@pytest.mark.parametrize("text", [backend("s3"), backend("http"), "terraform {\n  cloud {}\n}\n"])
def test_other_backends_are_refused(sh, project, text):
    write_tree(project, {"backend.tf": text})
    outcome = sh("terraform init")
    assert (outcome.exit_status, "Only the local and azurerm backends" in outcome.output) == (2, True)


@pytest.mark.e2e
def test_states_made_here_are_accepted_wherever_they_are(sh, project):
    outcome = sh("""
        terraform plan -out=first
        terraform apply first
        test ! -e terraform.tfstate.backup
        terraform state mv -state-out=moved.tfstate terraform_data.a terraform_data.a
        terraform plan -state=moved.tfstate -detailed-exitcode
        terraform workspace new other
        terraform apply -auto-approve
        terraform plan -detailed-exitcode
    """)
    assert outcome.succeeded, outcome.output
    write_tree(project, {"terraform.tfstate.d/other/terraform.tfstate": REAL_STATE})
    assert sh("terraform plan").exit_status == 2


@pytest.mark.e2e
def test_the_path_that_init_was_given_stays_guarded(sh, project):
    write_tree(project, {"backend.tf": backend("local")})
    assert sh("terraform init -backend-config=path=x").succeeded
    write_tree(project, {"x": REAL_STATE})
    assert sh("terraform apply -auto-approve").exit_status == 2


@pytest.mark.e2e
def test_a_plan_from_elsewhere_is_refused(sh, project, tmp_path):
    other = write_tree(tmp_path / "other", {"main.tf": NO_PROVIDER})
    with Sandbox(Cloud(), home=tmp_path / "other home") as elsewhere:
        shutil.copy(elsewhere.workspace(other).plan()[1].file, project / "plan")
    outcome = sh("terraform apply -parallelism 2 plan")
    assert (outcome.exit_status, "Refusing to apply" in outcome.output) == (2, True)


@pytest.mark.e2e
def test_an_apply_that_never_starts_leaves_no_state(sh, project):
    write_tree(project, {"main.tf": 'variable "needed" {}'})
    assert sh("terraform apply -input=false").exit_status == 1
    assert [file.name for file in project.iterdir()] == ["main.tf"]
