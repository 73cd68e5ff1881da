"""Runs the commands of the examples for CI. Installing, and the services' own steps, are left out."""

import configparser
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

EXAMPLES = Path(__file__).parents[2] / "examples"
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


@pytest.fixture
def shell(tmp_path):
    folder = shutil.copytree(EXAMPLES, tmp_path / "repository")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

    def shell(command):
        env = {**os.environ, **FIRST_OF_TWO_SHARDS, "PATH": path}
        done = subprocess.run(
            ["sh", "-c", command], cwd=folder, env=env, capture_output=True, text=True, timeout=600
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return shell


@pytest.mark.e2e
def test_the_check_passes(shell):
    fullest = COMMANDS["github"][0]
    assert all(fullest.startswith(check) for check, _ in COMMANDS.values())

    shell(fullest)

    assert ElementTree.fromstring(shell("cat check.xml").encode()).get("tests") == "1"


@pytest.mark.e2e
def test_the_suite_passes(shell):
    assert "4 passed" in shell(f"PYTEST_XDIST_AUTO_NUM_WORKERS=1 {COMMANDS['tox'][1]}")


@pytest.mark.parametrize("service", ["github", "pipelines"])
def test_a_shard_takes_half_of_the_suite(shell, service):
    assert "2/4 tests collected" in shell(f"{COMMANDS[service][1]} --collect-only -q")
