"""What comes from a user's files stays text on a terminal, and a secret shows nowhere."""

import json
from xml.etree import ElementTree

import pytest

from azure_harness.errors import BadInput
from azure_harness.text import notify
from azure_harness.workflows.scenario.loading import load_runs
from tests.support.cli import fakeazure
from tests.support.scenarios import write_steps

ODD = "[bold]a\x1b]0;title\x07\x1b[2J\r##[error]"
SHOWN = r"[bold]a\x1b]0;title\x07\x1b[2J\r#\#[error]"


def test_an_error_stays_text(capsys, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    notify(f"error: {ODD}\n::error::forged")
    assert capsys.readouterr().err == f"fakeazure: error: {SHOWN}\n:\\:error::forged\n"


@pytest.mark.parametrize("keys", ["variants: {../up: {}}", "variants: {/top: {}}", "vars: {../up: 1}"])
def test_a_name_cannot_be_a_path(tmp_path, keys):
    with pytest.raises(BadInput, match="cannot be a name"):
        load_runs(write_steps(tmp_path, f"- run: a\n{keys}"))


MODULE = """
variable "word" { sensitive = true }
resource "random_password" "main" {
  length  = 20
  special = false
}
output "password" { value = nonsensitive(random_password.main.result) }
"""
STEPS = """
- vars: {word: Zq87-word}
  terraform: apply
  capture: {DRAWN: 'password = "(\\w+)"'}
- azure: {put: resourceGroups/g, body: {location: eastus, tags: {a: $DRAWN, b: Zq87-word}}}
- run: echo $DRAWN | tee "$COPY"; false
"""


@pytest.mark.e2e
def test_a_password_in_a_tag_is_masked_everywhere_and_two_reports_still_compare(tmp_path):
    folder = write_steps(tmp_path / "story", STEPS, {"main.tf": MODULE})
    reports = [f"--{kind}=out.{kind}" for kind in ("json", "junit", "har", "html")]
    done = fakeazure("run", folder, *reports, cwd=tmp_path, env={"COPY": tmp_path / "copy"})
    assert done.returncode == 1, done.stdout + done.stderr
    password = (tmp_path / "copy").read_text().strip()
    assert len(password) == 20
    for text in (done.stdout, done.stderr, *(file.read_text() for file in tmp_path.glob("out.*"))):
        assert password.lower() not in text.lower()
        assert "Zq87" not in text
    assert 'set word = "***"' in ElementTree.parse(tmp_path / "out.junit").find(".//failure").text
    (story,) = json.loads((tmp_path / "out.json").read_text())["stories"]
    assert json.loads(story["steps"][1]["requests"][0]["body"])["tags"] == {"a": "***", "b": "***"}
    assert fakeazure("diff", "out.json", "out.har", cwd=tmp_path).returncode == 0
