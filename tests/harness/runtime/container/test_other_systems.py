"""macOS and Windows, by simulation: the system has their name, and lacks what Windows lacks."""

import subprocess
import sys

import pytest

# The libraries choose by the true platform, so they are imported first.
SIMULATION = """
import asyncio, os, platform, signal, socket, sys
import docker, filelock, psutil

system = sys.argv.pop(1)
platform.system = lambda: system
for name in ("fcntl", "grp", "pty", "pwd", "resource", "termios"):
    sys.modules[name] = None
for name in ("SIGHUP", "SIGKILL", "SIGQUIT", "SIGUSR1", "SIGUSR2", "SIGCHLD", "SIGSTOP", "pause"):
    delattr(signal, name)
for name in ("fork", "getuid", "getgid", "killpg", "sched_getaffinity"):
    delattr(os, name)

from azure_harness.cli import main
main()
"""


def on(system, *args):
    command = [sys.executable, "-c", SIMULATION, system, *args]
    return subprocess.run(command, input="", capture_output=True, text=True, timeout=120, check=False)


def test_list_needs_no_container():
    result = on("Windows", "list")
    assert (result.returncode, result.stderr) == (0, "")
    assert "stamp-move" in result.stdout


@pytest.mark.parametrize("command", ["run", "check .", "exec true", "serve", "env"])
def test_other_commands_point_to_the_container(command):
    result = on("Windows", *command.split())
    assert result.returncode == 3
    assert "the container is the way in: add --docker" in result.stderr


def test_doctor_asks_for_an_engine(monkeypatch, tmp_path):
    result = on("Darwin", "doctor")
    assert result.returncode == 0, result.stderr
    assert "The container is the way in" in result.stdout
    assert "Ready to run, with --docker." in result.stdout

    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none")
    result = on("Darwin", "doctor")
    assert result.returncode == 3
    assert "No container engine answers" in result.stdout


def test_docker_builds_and_keeps_tools_in_a_volume(engine, monkeypatch):
    monkeypatch.delenv("FAKEAZURE_IMAGE")
    result = on("Windows", "run", "--docker")
    assert result.returncode == 0, result.stderr
    mounts = engine.created[0]["HostConfig"]["Mounts"]
    assert [mount["Source"] for mount in mounts if mount["Type"] == "volume"] == ["fakeazure-cache"]
