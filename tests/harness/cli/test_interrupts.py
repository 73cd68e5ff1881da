"""However `fakeazure exec` ends, nothing is left running and the user's files come back."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.support.cli import COMMAND, eventually, fakeazure, started
from tests.support.configurations import HANGS_MIDWAY, REAL_STATE, USERS_LOCK_FILE
from tests.support.processes import STUBBORN_DAEMON, is_running, pid_in
from tests.support.trees import write_tree


@contextmanager
def on_a_terminal(*args, cwd):
    """Yields the process, and a function that types some text and reads up to an expected answer."""
    ours, theirs = os.openpty()
    seen = bytearray()

    def converse(typed, expected):
        os.write(ours, typed.encode())
        with suppress(OSError):  # which is how the end of a terminal's output shows
            while expected.encode() not in seen:
                seen.extend(os.read(ours, 4096))
        assert expected in seen.decode()
        return seen.decode()

    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(["setsid", "--ctty", *COMMAND, *args], cwd=cwd, **streams) as process:
        os.close(theirs)
        try:
            yield process, converse
        finally:
            process.terminate()
            os.close(ours)


def kill_midway(folder):
    with started("exec", "terraform", "apply", "-auto-approve", cwd=folder) as process:
        pid_in(folder / "pid")
        family = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        eventually(lambda: not any(is_running(each.pid) for each in family))


@pytest.mark.parametrize(
    ("send", "number"),
    [
        (os.kill, signal.SIGINT),
        (os.kill, signal.SIGTERM),
        (os.kill, signal.SIGKILL),
        (os.killpg, signal.SIGKILL),
    ],
)
def test_no_descendant_survives(tmp_path, send, number):
    with started(
        "exec", "sh", "-c", f"{STUBBORN_DAEMON}; echo ready; exec sleep 600", cwd=tmp_path
    ) as process:
        process.stdout.readline()
        family = psutil.Process(process.pid).children(recursive=True)
        assert pid_in(tmp_path / "pid") in [each.pid for each in family]
        send(process.pid, number)
        assert process.communicate()[1] == ""
        assert process.returncode == (-number if number == signal.SIGKILL else 128 + number)
        eventually(lambda: not any(is_running(each.pid) for each in family))


def test_an_interactive_shell_keeps_the_terminal_and_survives_ctrl_c(tmp_path):
    with on_a_terminal("exec", "bash", "--norc", "-i", cwd=tmp_path) as (process, converse):
        converse("test -t 0 && sh -c 'echo on-$((1+1)); exec sleep 600'\n", "on-2")
        converse("\x03", "^C")
        assert "no job control" not in converse("echo alive-$((1+2)); exit 4\n", "alive-3")
        assert process.wait() == 4


@pytest.mark.e2e
def test_terraform_prompts_on_the_terminal_and_gets_ctrl_c_once(tmp_path):
    write_tree(tmp_path, {"main.tf": HANGS_MIDWAY})
    with on_a_terminal("exec", "terraform", "apply", cwd=tmp_path) as (process, converse):
        converse("", "Enter a value")
        converse("yes\n", "Executing")
        assert "Two interrupts" not in converse("\x03", "execution halted")
        assert process.wait() == 1


@pytest.mark.e2e
def test_after_a_kill_the_lock_file_comes_back_and_the_state_is_ours(tmp_path):
    kill_midway(write_tree(tmp_path, {"main.tf": HANGS_MIDWAY, ".terraform.lock.hcl": USERS_LOCK_FILE}))
    assert fakeazure("exec", "true", cwd=tmp_path).returncode == 0
    assert (tmp_path / ".terraform.lock.hcl").read_text() == USERS_LOCK_FILE
    assert "terraform_data.a" in fakeazure("exec", "terraform", "state", "list", cwd=tmp_path).stdout


@pytest.mark.e2e
def test_files_that_the_user_puts_there_after_a_kill_are_not_taken_for_ours(tmp_path):
    kill_midway(write_tree(tmp_path, {"main.tf": HANGS_MIDWAY, ".terraform.lock.hcl": USERS_LOCK_FILE}))
    write_tree(tmp_path, {"terraform.tfstate": REAL_STATE, ".terraform.lock.hcl": "# newer\n"})
    assert fakeazure("exec", "terraform", "plan", cwd=tmp_path).returncode == 2
    assert (tmp_path / ".terraform.lock.hcl").read_text() == "# newer\n"
    assert (tmp_path / ".terraform.lock.hcl.before-fakeazure").read_text() == USERS_LOCK_FILE
