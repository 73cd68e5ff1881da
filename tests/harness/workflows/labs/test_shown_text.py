"""An instructor's words stay text in all that a lab prints, and a secret shows nowhere."""

import json
import re

import pytest

from azure_harness.cli import lab
from azure_harness.errors import BadInput
from azure_harness.workflows.scenario.loading import load_lab
from tests.support.scenarios import write_scenario

ODD = "[bold]a\x1b]0;title\x07\x1b[2J ##[error] |<b>|\n::error::forged"
SHOWN = r"[bold]a\x1b]0;title\x07\x1b[2J #\#[error] |<b>|"
MODULE = """
variable "word" { sensitive = true }
output "key" {
  value     = strrev(var.word)
  sensitive = true
}
"""
LAB = """
title: ODD
vars: {word: Zq87-word}
steps:
  - terraform: apply
  - azure: {put: resourceGroups/g, body: {location: eastus, tags: {word: Zq87-word, key: drow-78qZ}}}
lab:
  brief: ODD
  goals: [{name: ODD, why: ODD, expect: {cloud: {name: g, has: {tags: {}}}}}]
  hints: [ODD]
  solution: ODD
  fixes:
    loud: {steps: [{name: ODD, run: "echo Zq87-word drow-78qZ; false"}]}
    idle: {steps: [{run: "true"}]}
""".replace("ODD", json.dumps(ODD))


@pytest.mark.e2e
def test_every_command(tmp_path, capsys, monkeypatch):
    def shown(*words):
        lab.app(list(map(str, words)), standalone_mode=False)
        out, err = capsys.readouterr()
        assert not re.search(r"\x1b|^\s*::|##\[|Zq87|78qZ", out + err, re.MULTILINE)
        return out

    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    source, work = write_scenario(tmp_path / "source", LAB, {"main.tf": MODULE}), tmp_path / "work"
    assert shown("start", source, work).count(SHOWN) == 2
    assert "\x1b" not in (work / "BRIEF.md").read_text()
    proofs = shown("prove", source)
    assert SHOWN in proofs
    assert "echo *** ***" in proofs

    monkeypatch.chdir(work)
    assert SHOWN in shown("hint")
    assert SHOWN in shown("solution")
    (work / "terraform.tfvars").unlink()
    next(work.glob(".fakeazure/rehearsal/**/terraform.tfstate")).unlink()
    grades = shown("check", "--json", tmp_path / "result.json")
    assert (grades.count(SHOWN), grades.count('"***"')) == (2, 2)
    assert not re.search("Zq87|78qZ", (tmp_path / "result.json").read_text())
    (work / "\x1b[2J.tf").touch()
    assert r"\x1b[2J.tf" in shown("reset")


def test_a_start_that_fails_shows_no_secret(tmp_path):
    text = LAB.replace("terraform: apply", "run: echo Zq87-word; false")
    source = write_scenario(tmp_path / "source", text, {"main.tf": MODULE})
    with pytest.raises(BadInput, match=r"echo \*\*\*") as refusal:
        lab.app(["start", str(source), str(tmp_path / "work")], standalone_mode=False)
    assert "Zq87" not in str(refusal.value)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("idle:", "../idle:"),
        ("lab:\n", "lab:\n  files: ../up\n"),
        ("lab:\n", "lab:\n  vars: {../up: 1}\n"),
        ('run: "true"', "write: {../up: text}"),
        ('run: "true"', "remove: /top"),
    ],
)
def test_no_name_in_a_lab_leads_out_of_its_folder(tmp_path, old, new):
    with pytest.raises(BadInput, match=r"cannot be a name|leaves the scenario's folder"):
        load_lab(write_scenario(tmp_path, LAB.replace(old, new)))
