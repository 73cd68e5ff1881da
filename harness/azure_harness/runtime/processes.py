"""Runs commands so that nothing they start outlives them, or the harness."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.results import ProcessResult
from azure_harness.runtime.confinement.policy import Policy

_SUPERVISOR = Path(__file__).with_name("supervisor.py")
_A_GROUP_OF_ITS_OWN = 0
_LONGEST_WAIT = 2_000_000  # seconds; poll() takes no more


def run_captured(
    argv: Sequence[str],
    *,
    cwd: Path,
    env: Mapping[str, str],
    timeout: float | None = None,
    kill_on: Future[Any] | None = None,
    policy: Policy | None = None,
) -> ProcessResult:
    """Run a command with no input, and collect stdout and stderr in the order that they came.

    When `kill_on` is done, the command and all that it started get SIGKILL.
    """
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with guarded(argv, cwd, env, keep_terminal=False, policy=policy, **streams) as supervisor:
        if kill_on:
            kill_on.add_done_callback(lambda _: kill_now(supervisor))
        return _finish(argv, supervisor, timeout)


def run_attached(
    argv: Sequence[str], *, cwd: Path, env: Mapping[str, str], timeout: float | None = None
) -> ProcessResult:
    """Run a command on our own stdin, stdout, stderr and terminal. For the main thread only."""
    terminal = _terminal()
    with guarded(argv, cwd, env, keep_terminal=terminal is not None) as supervisor:

        def interrupt() -> None:
            # Ctrl-C has reached the command already, and a second interrupt makes Terraform drop its state.
            if terminal is None or os.tcgetpgrp(terminal) != os.getpgrp():
                supervisor.terminate()

        with _on_interrupt(interrupt):
            return _finish(argv, supervisor, timeout)


@contextmanager
def guarded(
    argv: Sequence[str],
    cwd: Path,
    env: Mapping[str, str],
    *,
    keep_terminal: bool,
    policy: Policy | None = None,
    **streams: Any,
) -> Iterator[subprocess.Popen[bytes]]:
    """The supervisor is outside our process group, so that it survives a kill of the whole group."""
    if sys.platform != "linux":
        raise EnvironmentFault("fakeazure runs commands on Linux only. Use it in a Linux container.")
    program = _find_program(argv[0], cwd, env)
    group = os.getpgrp() if keep_terminal else _A_GROUP_OF_ITS_OWN
    theirs, ours = os.pipe()
    orders = [str(theirs), str(group), policy.written() if policy else "", program, *argv]
    with (
        os.fdopen(theirs, "rb"),
        os.fdopen(ours, "wb"),
        subprocess.Popen(
            [sys.executable, "-I", "-S", str(_SUPERVISOR), *orders],
            cwd=cwd,
            env={**env, "PWD": str(cwd.absolute())},
            pass_fds=[theirs],
            start_new_session=not keep_terminal,
            process_group=_A_GROUP_OF_ITS_OWN if keep_terminal else None,
            **streams,
        ) as supervisor,
    ):
        try:
            yield supervisor
        except BaseException:
            _stop(supervisor)
            raise


def _stop(supervisor: subprocess.Popen[bytes]) -> None:
    """A further interrupt hurries the supervisor on to its next signal, and we go on waiting for it."""
    while supervisor.returncode is None:
        with suppress(KeyboardInterrupt, SystemExit):
            supervisor.terminate()
            if supervisor.stdout and not supervisor.stdout.closed:
                supervisor.stdout.read()  # or the command could block on a full pipe
            supervisor.wait()


def _finish(argv: Sequence[str], supervisor: subprocess.Popen[bytes], timeout: float | None) -> ProcessResult:
    started = time.monotonic()
    timed_out = False
    try:
        output, _ = supervisor.communicate(timeout=timeout and min(timeout, _LONGEST_WAIT))
    except subprocess.TimeoutExpired:
        timed_out = True
        supervisor.terminate()
        output, _ = supervisor.communicate()
    status = supervisor.returncode if supervisor.returncode >= 0 else 128 - supervisor.returncode
    text = (output or b"").decode(errors="replace")
    return ProcessResult(tuple(argv), status, text, time.monotonic() - started, timed_out)


def _find_program(name: str, cwd: Path, env: Mapping[str, str]) -> str:
    if not cwd.is_dir():
        raise BadInput(f"Cannot run {name}: {cwd} is not a folder.")
    folders = [""] if os.sep in name else os.get_exec_path(env)
    for folder in folders:
        if found := shutil.which(cwd.absolute() / folder / name):
            return str(found)
    if os.sep in name and (cwd / name).exists():
        raise BadInput(f"Cannot run {name}: it is not an executable file.")
    raise BadInput(f"Command not found: {name}")


def _terminal() -> int | None:
    """The standard stream, if any, that is our controlling terminal."""
    for stream in (0, 1, 2):
        try:
            os.tcgetpgrp(stream)
        except OSError:
            continue
        return stream
    return None


@contextmanager
def _on_interrupt(handle: Callable[[], None]) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, lambda _number, _frame: handle())
    quit_before = signal.signal(signal.SIGQUIT, lambda _number, _frame: handle())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        signal.signal(signal.SIGQUIT, quit_before)


def kill_now(supervisor: subprocess.Popen[bytes]) -> None:
    # Windows lacks the supervisor's signals, and imports this module for `fakeazure list`.
    from azure_harness.runtime.supervisor import KILL_NOW

    supervisor.send_signal(KILL_NOW)


class Background:
    """Starts at once, in a session of its own, so that Ctrl-C does not reach it."""

    def __init__(
        self,
        argv: Sequence[str],
        *,
        cwd: Path,
        env: Mapping[str, str],
        stderr: IO[bytes],
        policy: Policy | None,
    ) -> None:
        self._stack = ExitStack()
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": stderr}
        self._supervisor = self._stack.enter_context(
            guarded(argv, cwd, env, keep_terminal=False, policy=policy, **streams)
        )
        assert self._supervisor.stdout
        self.stdout = self._supervisor.stdout

    @property
    def is_running(self) -> bool:
        return self._supervisor.poll() is None

    def kill(self) -> None:
        """Returns when the command and all that it started are gone. They get no time to tidy up."""
        kill_now(self._supervisor)
        self._stack.close()


def write_launcher(path: Path, command: Sequence[str]) -> None:
    """It appears whole and executable, so another process may be calling it meanwhile."""
    path.parent.mkdir(exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    with os.fdopen(descriptor, "wb") as file:
        file.write(os.fsencode(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'))
        os.fchmod(descriptor, 0o755)
    Path(name).replace(path)
