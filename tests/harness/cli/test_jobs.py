"""`--jobs`, as a user meets it."""

import os
import re
import signal

import psutil
import pytest

from tests.support.cli import eventually, fakeazure, started
from tests.support.processes import STUBBORN_DAEMON, is_running, pid_in
from tests.support.scenarios import write_steps
from tests.support.trees import write_tree


def scripted(root, **scripts):
    """One scenario for each script, which runs in `root`."""
    write_tree(root, {f"{name}.sh": f"cd {root}\n{script}\n" for name, script in scripts.items()})
    steps = "- {{name: {0} begins, run: 'true'}}\n- {{name: {0} ends, run: sh {1}/{0}.sh}}"
    return [write_steps(root / name, steps.format(name, root)) for name in scripts]


def test_stories_run_at_once_and_print_whole_in_the_order_given(tmp_path):
    # With two jobs, the third starts only when the second has ended, and the first waits for that.
    folders = scripted(tmp_path, one="until [ -e go ]; do sleep 0.01; done", two="false", three="touch go")
    done = fakeazure("run", "--jobs", 2, *folders)
    assert done.returncode == 1
    assert re.findall(r"\d\. (\w+ \w+)", done.stdout) == [
        f"{name} {verb}" for name in ("one", "two", "three") for verb in ("begins", "ends")
    ]
    assert done.stderr.startswith("[1/3] two failed\n")
    assert "FAILED two at step 2: two ends\n2 passed, 1 failed" in done.stdout


@pytest.mark.parametrize("jobs", [1, 2])
def test_bad_input_in_one_story_does_not_lose_the_others(tmp_path, jobs):
    bad = write_steps(tmp_path / "bad", "- remove: gone.tf")
    done = fakeazure("run", "--jobs", jobs, bad, *scripted(tmp_path, good="true"))
    assert done.returncode == 2
    assert "fakeazure: error: bad, step 1: " in done.stderr
    assert "1 passed, 0 failed, 1 could not run" in done.stdout


@pytest.mark.parametrize(
    ("send", "number"),
    [
        (os.killpg, signal.SIGINT),
        (os.kill, signal.SIGTERM),
        (os.kill, signal.SIGKILL),
        (os.killpg, signal.SIGKILL),
    ],
)
def test_no_worker_or_command_survives(tmp_path, send, number):
    folders = scripted(tmp_path, one=f"{STUBBORN_DAEMON}; exec sleep 600", two="echo $$ > 2; exec sleep 600")
    with started("run", "--jobs", 2, *folders, env={"TMPDIR": tmp_path}) as process:
        commands = {pid_in(tmp_path / "pid"), pid_in(tmp_path / "2")}
        family = {each.pid for each in psutil.Process(process.pid).children(recursive=True)}
        assert commands < family
        send(process.pid, number)
        assert process.communicate()[1] == ""
        assert process.returncode == (-number if number == signal.SIGKILL else 128 + number)
        eventually(lambda: not any(map(is_running, family)))
    if (send, number) != (os.killpg, signal.SIGKILL):
        assert not list(tmp_path.glob("fakeazure-*"))


def test_no_jobs_at_all_is_bad_input():
    done = fakeazure("run", "--jobs", 0)
    assert (done.returncode, done.stdout) == (2, "")
    assert "--jobs" in done.stderr
