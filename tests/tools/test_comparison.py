"""`make real-time` and `make repeat`."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.configurations import resource_group
from tests.support.scenarios import write_steps

ROOT = Path(__file__).parents[2]


def tool(name, *arguments):
    argv = [sys.executable, "-m", f"tools.{name}", *map(str, arguments)]
    return subprocess.run(argv, cwd=ROOT, capture_output=True, text=True, timeout=600, check=False)


@pytest.mark.e2e
def test_a_scenario_ends_alike_with_and_without_real_time(tmp_path):
    steps = "- {terraform: apply, expect: {added: 1}}"
    done = tool("real_time", write_steps(tmp_path / "group", steps, {"main.tf": resource_group("4.74.0")}))
    assert (done.returncode, done.stdout) == (0, "group: 2 of 2 passed, all alike\n"), done.stderr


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
    assert (done.returncode, done.stdout) == (1, "broken: 0 of 3 passed, all alike\n")
