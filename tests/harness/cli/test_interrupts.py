"""However the harness ends, nothing is left running and the user's files come back."""

import signal
import sys
from textwrap import dedent

import pytest

from tests.support.cli import COMMAND, fakeazure
from tests.support.configurations import HANGS_MIDWAY, REAL_STATE, USERS_LOCK_FILE
from tests.support.processes import STUBBORN_DAEMON, is_running, pid_in
from tests.support.trees import write_tree
from tools.interrupts.cases import ENDINGS, Case
from tools.interrupts.watched import watched


def converse(command, typed, expected):
    command.type(typed)
    assert command.wait_until(lambda: expected in command.output), command.output


def kill_midway(folder):
    with watched([*COMMAND, "exec", "terraform", "apply", "-auto-approve"], cwd=folder) as command:
        pid_in(folder / "pid")
        command.process.kill()
        assert not command.survivors(after=120)


def test_the_watcher_finds_a_survivor_that_is_hidden_and_stopped(tmp_path):
    with watched(["sh", "-c", f'{STUBBORN_DAEMON}; kill -STOP "$(cat pid)"'], cwd=tmp_path) as command:
        assert command.wait() == 0
        assert ["sleep 600" in each for each in command.survivors(after=0)] == [True]
    assert not is_running(pid_in(tmp_path / "pid"))


@pytest.mark.e2e
@pytest.mark.parametrize(
    "case", ["check ctrl-c imports", "run ctrl-c-twice provider", "serve sigkill-group provisioner"]
)
def test_a_few_cases_of_make_interrupts(case):
    result = Case(*case.split()).play()
    assert not result.faults, result.output


@pytest.mark.parametrize("ending", ["ctrl-c", "sigterm", "sigkill", "sigkill-group"])
def test_no_descendant_survives(tmp_path, ending):
    ending, script = ENDINGS[ending], f"{STUBBORN_DAEMON}; echo ready; exec sleep 600"
    argv = [*COMMAND, "exec", "sh", "-c", script]
    with watched(argv, cwd=tmp_path, on_terminal=ending.on_terminal) as command:
        assert command.wait_until(lambda: "ready" in command.output)
        ending.strike(command)
        assert command.wait() == 128 + ending.number
        assert not command.survivors(after=120 if ending.number == signal.SIGKILL else 0)
    assert command.output.replace("^C", "").split() == ["ready"]


@pytest.mark.parametrize(
    "block",
    [
        pytest.param("try: stop()\nfinally: stop(); print('tidy')", id="repeated"),
        pytest.param("try: stop()\nexcept SystemExit: print('tidy'); raise ImportError", id="wrapped"),
        pytest.param("try: Finalised(); time.sleep(100)\nfinally: print('tidy')", id="in a finaliser"),
    ],
)
def test_a_request_to_stop_counts_once_wherever_it_lands(tmp_path, block):
    script = dedent("""
        import signal, time
        from azure_harness.cli.signals import exiting_on_signals
        def stop(*_): signal.raise_signal(signal.SIGTERM)
        class Finalised: __del__ = stop
        with exiting_on_signals(): exec({!r})
    """).format(block)
    with watched([sys.executable, "-c", script], cwd=tmp_path) as command:
        assert command.wait() == 128 + signal.SIGTERM
    assert command.output == "tidy\n"


def test_an_interactive_shell_keeps_the_terminal_and_survives_ctrl_c(tmp_path):
    with watched([*COMMAND, "exec", "bash", "--norc", "-i"], cwd=tmp_path, on_terminal=True) as shell:
        converse(shell, "test -t 0 && sh -c 'echo on-$((1+1)); exec sleep 600'\n", "on-2")
        converse(shell, "\x03", "^C")
        converse(shell, "echo alive-$((1+2)); exit 4\n", "alive-3")
        assert shell.wait() == 4
    assert "no job control" not in shell.output


@pytest.mark.e2e
def test_terraform_prompts_on_the_terminal_and_gets_ctrl_c_once(tmp_path):
    write_tree(tmp_path, {"main.tf": HANGS_MIDWAY})
    with watched([*COMMAND, "exec", "terraform", "apply"], cwd=tmp_path, on_terminal=True) as command:
        converse(command, "", "Enter a value")
        converse(command, "yes\n", "Executing")
        converse(command, "\x03", "execution halted")
        assert command.wait() == 1
    assert "Two interrupts" not in command.output


@pytest.mark.e2e
def test_a_kill_leaves_the_users_files_as_they_were_and_the_state_usable(tmp_path):
    theirs = {".terraform.lock.hcl": USERS_LOCK_FILE, "terraform.tfstate": REAL_STATE}
    kill_midway(write_tree(tmp_path, {"main.tf": HANGS_MIDWAY, **theirs}))
    assert {each.name: each.read_text() for each in tmp_path.glob("*terraform*")} == theirs
    assert "terraform_data.a" in fakeazure("exec", "terraform", "state", "list", cwd=tmp_path).stdout
