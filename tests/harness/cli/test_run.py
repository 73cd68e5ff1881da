"""`fakeazure list` and `fakeazure run`, as a user meets them."""

import os
import pty
import subprocess

import pytest

from azure_harness.workflows.scenario.shipped import shipped_scenarios
from tests.support.cli import COMMAND, fakeazure
from tests.support.scenarios import write_steps

REFUSED = """
    - name: "Try [bold]Atlantis[/bold] \\e[2J"
      azure: {put: resourceGroups/lost, body: {location: atlantis}}
      expect: {fails: LocationNotAvailableForResourceGroup, refused_by: arm.group-location-known}
"""


def test_list_gives_a_line_to_each_scenario_name_first():
    names = [line.split()[0] for line in fakeazure("list").stdout.splitlines()]
    assert names == list(shipped_scenarios())
    assert "taint-time-bomb" in names


def test_a_run_tells_what_azure_answered_and_text_stays_text(tmp_path):
    done = fakeazure("run", write_steps(tmp_path, REFUSED))
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Try [bold]Atlantis[/bold] \\x1b[2J" in done.stdout
    assert "\x1b" not in done.stdout
    assert "Azure answered 400 LocationNotAvailableForResourceGroup to PUT /subscriptions/" in done.stdout
    assert "Refused by rule arm.group-location-known" in done.stdout
    assert "1 passed, 0 failed" in done.stdout


def test_a_terminal_gets_colour_and_text_stays_text(tmp_path):
    ours, theirs = pty.openpty()
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    with subprocess.Popen([*COMMAND, "run", write_steps(tmp_path, REFUSED)], stdout=theirs, env=env):
        os.close(theirs)
        shown = b""
        while b"1 passed" not in shown:
            shown += os.read(ours, 65536)
    os.close(ours)
    assert b"\x1b[32m" in shown
    assert b"Try [bold]Atlantis[/bold] \\x1b[2J" in shown


def test_a_failed_expectation_is_exit_1_with_expected_actual_and_requests(tmp_path):
    done = fakeazure("run", write_steps(tmp_path, REFUSED), "--without-rule", "arm.group-location-known")
    assert done.returncode == 1
    assert 'expected: fails with "LocationNotAvailableForResourceGroup"' in done.stdout
    assert "actual:   it succeeded (HTTP 201)" in done.stdout
    assert "/resourceGroups/lost -> 201" in done.stdout


def test_nothing_runs_until_every_file_is_valid(tmp_path):
    good, bad = write_steps(tmp_path / "good", REFUSED), write_steps(tmp_path / "bad", "- teraform: apply")
    done = fakeazure("run", good, bad)
    assert (done.returncode, done.stdout) == (2, "")
    message = f"{bad}/scenario.yaml:3: Unknown key 'teraform'. Did you mean 'terraform'?"
    assert done.stderr == f"fakeazure: error: {message}\n"


@pytest.mark.e2e
def test_a_configuration_that_does_not_parse_is_exit_2(tmp_path):
    files = {"main.tf": "locals {\n  a = = 1\n}\n"}
    done = fakeazure(
        "run", write_steps(tmp_path / "story", "- terraform: apply", files), "--terraform", "1.15.5"
    )
    assert done.returncode == 2
    assert done.stderr.startswith("fakeazure: error: story, step 1: main.tf:2 does not parse")
