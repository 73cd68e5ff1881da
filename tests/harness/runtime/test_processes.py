"""One command in, one outcome out, and nothing left running."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from azure_harness.errors import BadInput
from azure_harness.runtime.processes import run_captured
from tests.support.processes import STUBBORN_DAEMON, is_running, pid_in


def sh(script, cwd, **options):
    return run_captured(["sh", "-c", script], cwd=cwd, env=os.environ, **options)


def test_output_comes_in_order_with_the_exit_status(tmp_path):
    outcome = sh(r"echo one; echo two >&2; printf '\377'; cat; exit 7", tmp_path)
    assert (outcome.exit_status, outcome.output, outcome.timed_out) == (7, "one\ntwo\n\ufffd", False)


def test_death_by_signal_reads_as_in_a_shell(tmp_path):
    assert sh("kill -PIPE $$", tmp_path).exit_status == 141


def test_a_daemon_does_not_outlive_the_command(tmp_path):
    assert sh(STUBBORN_DAEMON, tmp_path).succeeded
    assert not is_running(pid_in(tmp_path / "pid"))


def test_a_timeout_interrupts_first_and_is_never_a_success(tmp_path):
    outcome = sh("trap 'echo saved; exit 0' INT; sleep 600", tmp_path, timeout=2)
    assert outcome.timed_out
    assert "saved" in outcome.output
    assert not outcome.succeeded


def test_commands_in_threads_do_not_hold_each_other_up(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with ThreadPoolExecutor() as pool:
        reader = pool.submit(sh, "cat pipe", tmp_path)
        assert pool.submit(sh, "echo hello > pipe", tmp_path).result().succeeded
        assert reader.result().output == "hello\n"


def test_a_script_with_no_interpreter_line_runs_in_a_shell(tmp_path):
    (tmp_path / "script").write_text('echo "got $1"')
    (tmp_path / "script").chmod(0o755)
    assert run_captured(["./script", "a b"], cwd=tmp_path, env=os.environ).output == "got a b\n"


@pytest.mark.parametrize(
    ("name", "message"),
    [("no-such-tool", "Command not found: no-such-tool"), ("./plain", "not an executable")],
)
def test_a_command_that_cannot_run_is_bad_input(tmp_path, name, message):
    (tmp_path / "plain").touch()
    with pytest.raises(BadInput, match=message):
        run_captured([name], cwd=tmp_path, env=os.environ)
