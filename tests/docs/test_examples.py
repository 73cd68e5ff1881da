"""The commands of the example pipelines. The CI tutorial's transcript runs the check and the suite."""

import configparser
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.support.manual import EXAMPLES, PAGES

FIRST_OF_TWO_SHARDS = {"SHARD": "1/2", "SYSTEM_JOBPOSITIONINPHASE": "1", "SYSTEM_TOTALJOBSINPHASE": "2"}


def commands_of_each_example():
    github = yaml.safe_load((EXAMPLES / "github-actions.yml").read_text())["jobs"].values()
    pipelines = yaml.safe_load((EXAMPLES / "azure-pipelines.yml").read_text())["jobs"]
    tox = configparser.ConfigParser(interpolation=None)
    tox.read(EXAMPLES / "tox.ini")
    return {
        "github": [job["steps"][4]["run"] for job in github],
        "pipelines": [job["steps"][2]["script"] for job in pipelines],
        "tox": [
            tox[f"testenv:{name}"]["commands"].replace("{posargs:", "").replace("}", "")
            for name in ("check", "tests")
        ],
    }


COMMANDS = commands_of_each_example()


@pytest.mark.parametrize("service", COMMANDS)
def test_the_check_is_the_tutorials_or_the_start_of_it(service):
    assert f"\n$ {COMMANDS[service][0]}" in PAGES["docs/tutorial-ci.md"]


@pytest.mark.parametrize(("service", "share"), [("github", "2/4"), ("pipelines", "2/4"), ("tox", "4")])
def test_the_pytest_command_collects_its_share_of_the_suite(service, share, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["sh", "-c", f"{COMMANDS[service][1]} --collect-only -q"],
        cwd=shutil.copytree(EXAMPLES, tmp_path / "repository"),
        env={**os.environ, **FIRST_OF_TWO_SHARDS, "PATH": path},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"\n{share} tests collected" in done.stdout
