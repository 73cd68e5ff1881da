"""A learner's commands, on an instructor's own lab. It needs no provider, which keeps it cheap."""

import json
import os
import pty
import shutil
import signal
import subprocess
from contextlib import suppress

import pytest

from azure_harness.errors import BadInput
from azure_harness.results.listener import Listener
from azure_harness.toolchain.choice import Allowances
from azure_harness.workflows.labs.folder import LabFolder
from azure_harness.workflows.labs.proving import prove_lab
from azure_harness.workflows.labs.starting import start_lab, write_variables
from azure_harness.workflows.scenario.loading import load_lab
from tests.support.cli import COMMAND, fakeazure, started
from tests.support.scenarios import write_scenario

SCENARIO = """
title: The wrong size
tools: {terraform: "1.15.5"}
vars: {size: small}
steps:
  - azure: {put: resourceGroups/shop, body: {location: eastus}}
  - terraform: apply
variants:
  mended: {files: answer}
lab:
  brief: Make it large in $ARM_SUBSCRIPTION_ID.
  goals:
    - {name: The group survives, keeps: {name: shop}, why: It holds the orders.}
    - {name: It is large, expect: {outputs: {size: large}, converged: true}}
  hints: [Look at the variables., Edit terraform.tfvars.]
  solution: The size was small.
  fixes:
    edit: {steps: [{vars: {size: large}, terraform: apply}]}
    wipe: {misses: The group survives, steps: [{azure: {delete: resourceGroups/shop}}]}
"""
FILES = {
    "main.tf": 'variable "size" {}\noutput "size" { value = var.size }\n',
    "README.md": "The answer.",
    "answer/notes.txt": "The answer.",
}
SOLVE = "sed -i s/small/large/ terraform.tfvars && terraform apply -auto-approve"


def own_lab(folder, old="", new=""):
    return write_scenario(folder / "sizes", SCENARIO.replace(old, new), FILES)


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def graded(lab, cwd=None):
    done = fakeazure("lab", "check", "--json", lab.parent / "result.json", cwd=cwd or lab)
    result = json.loads((lab.parent / "result.json").read_text())
    assert done.returncode == (0 if result["solved"] else 1), done.stderr
    return result


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    home = tmp_path_factory.mktemp("labs")
    done = fakeazure("lab", "start", own_lab(home), "work", cwd=home)
    assert done.returncode == 0, done.stderr
    assert "Make it large in" in done.stdout
    shutil.rmtree(home / "sizes")
    return home / "work"


@pytest.fixture
def lab(first_start, tmp_path):
    """It has been moved, and its scenario is gone."""
    return shutil.copytree(first_start, tmp_path / "my: lab", symlinks=True)


@pytest.mark.e2e
def test_from_the_start_to_solved(lab):
    visible = {each.name for each in lab.iterdir() if not each.name.startswith(".")}
    assert visible == {"BRIEF.md", "main.tf", "fakeazure_lab_override.tf", "terraform.tfvars"}
    assert (lab / "terraform.tfvars").read_text() == 'size = "small"\n'
    assert "$ARM" not in (lab / "BRIEF.md").read_text()
    (below := lab / "notes").mkdir()
    os.mkfifo(below / "pipe")
    (below / "up").symlink_to("..")
    assert LabFolder(lab).states()  # They follow the move.
    before = contents(lab)
    result = graded(lab, cwd=below)
    assert contents(lab) == before
    assert [goal["met"] for goal in result["goals"]] == [True, False]
    assert (result["format"], result["lab"], result["solution_seen"]) == (1, "sizes", False)

    first = fakeazure("lab", "hint", cwd=below).stdout
    assert "Look at the variables" in first
    assert "tfvars" not in first
    done = fakeazure(
        "lab", "shell", cwd=lab, stdin=f"{SOLVE}\nlab hint\nlab solution\nfakeazure lab check\nexit 7"
    )
    assert done.returncode == 7
    for text in ("Hint 2 of 2", "The size was small.", "Solved."):
        assert text in done.stdout
    assert "/dashboard/" in done.stderr
    assert "terraform 1.15.5" in done.stderr
    result = graded(lab)
    assert (result["solved"], result["hints_taken"], result["solution_seen"]) == (True, 2, True)


@pytest.mark.e2e
def test_what_exec_destroyed_outlives_a_kill_and_a_reset_loses_no_file(lab):
    (below := lab / "notes").mkdir()
    script = "az group delete -n shop -y && az group create -n shop -l eastus -o none && echo done; cat"
    with started("exec", "--", "sh", "-c", script, cwd=below) as process:
        assert process.stdout.readline() == "done\n"
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    (lab / "mine.tf").write_text("broken {")
    (lab / "main.tf").write_text("# emptied")
    (lab / "diary.txt").write_text("mine")
    survival, size = graded(lab)["goals"]
    assert "was deleted. The one that is there now is a new one." in survival["reasons"][0]
    assert "It holds the orders." in survival["reasons"]
    assert "mine.tf:1 does not parse" in "".join(size["reasons"])

    done = fakeazure("lab", "shell", "--", "sh", "-ec", f"lab reset; {SOLVE}", cwd=lab)
    assert "main.tf, mine.tf are now in .fakeazure-lab/attempts/1" in done.stdout
    assert (lab / ".fakeazure-lab/attempts/1/main.tf").read_text() == "# emptied"
    assert (lab / "diary.txt").read_text() == "mine"
    result = graded(lab)
    assert (result["solved"], result["resets"]) == (True, 1)


@pytest.mark.e2e
def test_on_a_terminal_the_prompt_names_the_lab(lab):
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(
        ["setsid", "--ctty", "--wait", *COMMAND, "lab", "shell"], cwd=lab, **streams
    ) as shell:
        os.close(theirs)
        os.write(ours, b"terraform output\nexit\n")
        screen = b""
        with suppress(OSError):  # which is how a terminal ends
            while piece := os.read(ours, 4096):
                screen += piece
    os.close(ours)
    assert shell.returncode == 0
    assert b"(lab sizes) my: lab" in screen
    assert b'size = "small"' in screen


@pytest.mark.e2e
def test_mistakes_are_explained_and_harm_nothing(lab, tmp_path):
    def refusal(*words, cwd=lab):
        done = fakeazure(*words, cwd=cwd)
        assert done.returncode == 2, done.stderr
        return done.stderr

    before = contents(lab)
    assert "Did you mean 'subnet-deletion'" in refusal("lab", "start", "subnet-deletoin", "new")
    assert "holds a lab already" in refusal("lab", "start", "subnet-deletion", ".")
    assert "not an empty folder" in refusal("lab", "start", "subnet-deletion", tmp_path)
    assert "cd 'my: lab'" in refusal("lab", "check", cwd=tmp_path)
    assert "lab reset" in refusal("exec", "--fresh", "--", "true")
    assert "Leave out --role" in refusal("exec", "--role", "Reader", "--", "true")
    assert contents(lab) == before

    shutil.rmtree(lab / ".fakeazure")
    assert "lab reset" in refusal("lab", "shell", "--", "true")
    assert fakeazure("lab", "reset", cwd=lab).returncode == 0
    move = "az group create -n shop -l westus"
    done = fakeazure("lab", "shell", "--", "sh", "-c", f"terraform plan && {move}", cwd=lab)
    note = done.stderr.partition("What Azure answered:\n")[2].splitlines()
    assert "Azure answered 409 InvalidResourceGroupLocation to PUT" in note[0]
    assert len(note) == 2, "Azure's message follows, and no rule"
    (lab / ".fakeazure-lab/lab.json").write_text('{"format": 2}')
    assert "has format 2" in refusal("lab", "reset")


@pytest.mark.e2e
def test_a_proof_fails_for_a_fix_that_does_not_do_what_it_says(tmp_path):
    liars = "    idle: {steps: [{terraform: plan}]}\n"
    liars += "    fine: {misses: The group survives, steps: [{run: 'true'}]}\n"
    done = fakeazure("lab", "prove", write_scenario(tmp_path, SCENARIO + liars, FILES))
    assert done.returncode == 1
    assert [line.split()[0] for line in done.stdout.splitlines() if line[2] != " "][1:] == [
        *["ok"] * 3,
        "FAIL",
        "FAIL",
    ]
    assert "It misses 'It is large'" in done.stdout
    assert "It meets 'The group survives'" in done.stdout


@pytest.mark.e2e
def test_a_proof_fails_for_a_lab_that_starts_solved(tmp_path):
    assert not next(prove_lab(own_lab(tmp_path, "size: small", "size: large"), Listener(), Allowances())).held


@pytest.mark.e2e
def test_a_misspelt_resource_to_keep_stops_the_start_and_leaves_no_folder(tmp_path):
    with pytest.raises(BadInput, match="keeps 'shpo', and the lab starts with none"):
        start_lab(
            own_lab(tmp_path, "{name: shop}", "{name: shpo}"), tmp_path / "work", Listener(), Allowances()
        )
    assert not (tmp_path / "work").exists()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("misses: The group survives", "misses: The group survive", "Did you mean 'The group survives'"),
        ("keeps: {name: shop}, ", "", "checks nothing"),
        ("keeps: {name: shop}", "remote_state: shop.tfstate", "ACCOUNT/CONTAINER/KEY"),
        ("converged: true", "added: 1", "a goal runs none"),
        ("name: It is large", "name: The group survives", "More than one goal"),
        ("vars: {size: large}", "role: Reader", "A learner has no 'role'"),
        ("lab:\n", "lab:\n  after: Nothing\n", "no step named 'Nothing'"),
    ],
)
def test_a_faulty_lab_is_refused(tmp_path, old, new, message):
    with pytest.raises(BadInput, match=message):
        load_lab(own_lab(tmp_path, old, new))


def test_variables_join_those_that_a_file_has(tmp_path):
    file = tmp_path / "terraform.tfvars"
    file.write_text('tags = {\n  a = "b"\n}\nsize = 1')
    write_variables(tmp_path, {"size": 2, "text": "${x}"}, overwrite=False)
    write_variables(tmp_path, {"tags": {"c": "d"}}, overwrite=True)
    assert file.read_text() == 'size = 1\ntext = "$${x}"\ntags = {"c": "d"}\n'
