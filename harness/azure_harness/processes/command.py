"""One command in, one outcome out."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from azure_harness.confinement.policy import Policy
from azure_harness.errors import BadInput, EnvironmentFault

_GUARDIAN = Path(__file__).with_name("guardian.py")
_A_GROUP_OF_ITS_OWN = 0
_LONGEST_WAIT = 2_000_000  # seconds; poll() takes no more


@dataclass(frozen=True)
class Outcome:
    """How a command ended. A command that a signal killed has the status 128 + the signal, as in a shell."""

    argv: tuple[str, ...]
    exit_status: int
    output: str
    seconds: float
    timed_out: bool = False

    @property
    def succeeded(self) -> bool:
        return self.exit_status == 0 and not self.timed_out


def run_captured(
    argv: Sequence[str],
    *,
    cwd: Path,
    env: Mapping[str, str],
    timeout: float | None = None,
    kill_on: Future[Any] | None = None,
    policy: Policy | None = None,
) -> Outcome:
    """Run a command with no input, and collect stdout and stderr in the order that they came.

    When `kill_on` is done, the command and all that it started get SIGKILL.
    """
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with guarded(argv, cwd, env, keep_terminal=False, policy=policy, **streams) as guardian:
        if kill_on:
            kill_on.add_done_callback(lambda _: kill_now(guardian))
        return _finish(argv, guardian, timeout)


def run_attached(
    argv: Sequence[str], *, cwd: Path, env: Mapping[str, str], timeout: float | None = None
) -> Outcome:
    """Run a command on our own stdin, stdout, stderr and terminal. For the main thread only."""
    terminal = _terminal()
    with guarded(argv, cwd, env, keep_terminal=terminal is not None) as guardian:

        def interrupt() -> None:
            # Ctrl-C has reached the command already, and a second interrupt makes Terraform drop its state.
            if terminal is None or os.tcgetpgrp(terminal) != os.getpgrp():
                guardian.terminate()

        with _on_interrupt(interrupt):
            return _finish(argv, guardian, timeout)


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
    """The guardian is outside our process group, so that it survives a kill of the whole group."""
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
            [sys.executable, "-I", "-S", str(_GUARDIAN), *orders],
            cwd=cwd,
            env={**env, "PWD": str(cwd.absolute())},
            pass_fds=[theirs],
            start_new_session=not keep_terminal,
            process_group=_A_GROUP_OF_ITS_OWN if keep_terminal else None,
            **streams,
        ) as guardian,
    ):
        try:
            yield guardian
        except BaseException:
            _stop(guardian)
            raise


def _stop(guardian: subprocess.Popen[bytes]) -> None:
    """A further interrupt hurries the guardian on to its next signal, and we go on waiting for it."""
    while guardian.returncode is None:
        with suppress(KeyboardInterrupt, SystemExit):
            guardian.terminate()
            if guardian.stdout and not guardian.stdout.closed:
                guardian.stdout.read()  # or the command could block on a full pipe
            guardian.wait()


def _finish(argv: Sequence[str], guardian: subprocess.Popen[bytes], timeout: float | None) -> Outcome:
    started = time.monotonic()
    timed_out = False
    try:
        output, _ = guardian.communicate(timeout=timeout and min(timeout, _LONGEST_WAIT))
    except subprocess.TimeoutExpired:
        timed_out = True
        guardian.terminate()
        output, _ = guardian.communicate()
    status = guardian.returncode if guardian.returncode >= 0 else 128 - guardian.returncode
    text = (output or b"").decode(errors="replace")
    return Outcome(tuple(argv), status, text, time.monotonic() - started, timed_out)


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


def kill_now(guardian: subprocess.Popen[bytes]) -> None:
    # Windows lacks the guardian's signals, and imports this module for `fakeazure list`.
    from azure_harness.processes.guardian import KILL_NOW

    guardian.send_signal(KILL_NOW)
