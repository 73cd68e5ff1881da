"""Stands between the harness and one command, and leaves nothing of that command running.

    supervisor.py LIFELINE_FD PROCESS_GROUP POLICY PROGRAM ARGV...

A harness that is killed cannot clean up, so a process of its own does it. The harness holds the other end
of the lifeline, which the kernel closes however the harness ends. This script starts for every command,
so it imports little, and has no site packages. POLICY is JSON, or empty for a command that is not confined.
"""

import _thread
import ctypes
import errno
import os
import signal
import sys
import time
from collections.abc import Callable

_PR_SET_CHILD_SUBREAPER = 36
_ABANDONED = signal.SIGUSR1
KILL_NOW = signal.SIGUSR2
_STOP_REQUESTS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, KILL_NOW)

# Each step is a signal and the seconds to wait after it. Terraform saves its state on an interrupt.
_STOP = ((signal.SIGINT, 10.0), (signal.SIGTERM, 2.0))
_STOP_WITHOUT_CLOUD = ((signal.SIGINT, 1.0), (signal.SIGTERM, 0.5))
_KILL = ((signal.SIGKILL, 1.0),)
_SECONDS_FOR_LEFTOVERS = 1.0


class Family:
    """The command and all its descendants. Orphans become our children, so none can slip away."""

    def __init__(self, command: int) -> None:
        self._command = command
        self.exit_status: int | None = None

    def reap(self) -> bool:
        """Collect those that have ended. True while any is left."""
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == self._command:
                    code = os.waitstatus_to_exitcode(ended[1])
                    self.exit_status = code if code >= 0 else 128 - code
        except ChildProcessError:
            return False
        return True

    def wait(self, seconds: float) -> int | None:
        """Wait for the command to end. Returns the signal that cut the wait short, if one did."""
        deadline = time.monotonic() + seconds
        while self.reap() and self.exit_status is None and (left := deadline - time.monotonic()) > 0:
            received = signal.sigtimedwait({signal.SIGCHLD, _ABANDONED, *_STOP_REQUESTS}, min(left, 3600))
            if received and received.si_signo != signal.SIGCHLD:
                return received.si_signo
        return None

    def stop_command(self, steps: tuple[tuple[signal.Signals, float], ...]) -> None:
        """A further request to stop moves on to the next step at once."""
        for number, seconds in steps:
            if self.exit_status is None:
                _signal_descendants(number)
                self.wait(seconds)

    def stop_leftovers(self) -> None:
        if self.reap():
            _signal_descendants(signal.SIGTERM)
        deadline = time.monotonic() + _SECONDS_FOR_LEFTOVERS
        while self.reap() and time.monotonic() < deadline:
            signal.sigtimedwait({signal.SIGCHLD}, 0.05)
        while self.reap() and _signal_descendants(signal.SIGKILL):
            signal.sigtimedwait({signal.SIGCHLD}, 0.05)


def adopt_orphans() -> None:
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def start(policy: str, spawn: Callable[[], int]) -> tuple[int, Callable[[], None]]:
    """Returns the pid, and what must then run in a thread for as long as the command does."""
    if not policy:
        return spawn(), lambda: None
    from azure_harness.runtime.confinement.spawning import spawn_confined

    return spawn_confined(policy, spawn)


def kill_tree(root: int) -> None:
    """For a process that is not our child. All are stopped first, so that none starts or orphans another."""
    stopped: set[int] = set()
    while found := {root, *_descendants(root)} - stopped:
        stopped |= found
        _signal_each(found, signal.SIGSTOP)
    _signal_each(stopped, signal.SIGKILL)


def _signal_descendants(number: int) -> bool:
    return _signal_each(_descendants(os.getpid()), number)


def _signal_each(pids: list[int] | set[int], number: int) -> bool:
    """False if nobody could be reached: what is left then runs as another user, as under sudo."""
    reached = False
    for pid in pids:
        try:
            os.kill(pid, number)
        except PermissionError:
            continue
        except ProcessLookupError:
            pass
        reached = True
    return reached


def _descendants(root: int) -> list[int]:
    children: dict[int, list[int]] = {}
    for entry in os.scandir("/proc"):
        if entry.name.isdigit():
            children.setdefault(_parent_of(entry.name), []).append(int(entry.name))
    found = [root]
    for pid in found:
        found += children.pop(pid, [])
    return found[1:]


def _parent_of(pid: str) -> int:
    try:
        with os.fdopen(os.open(f"/proc/{pid}/stat", os.O_RDONLY), "rb") as stat:
            return int(stat.read().rpartition(b")")[2].split()[1])
    except (OSError, IndexError):
        return 0


def _spawn(program: str, argv: list[str], group: int) -> int:
    try:
        return os.posix_spawn(
            program,
            argv,
            # The shim passes signals on to Terraform, but must not repeat ours: we reach Terraform too.
            {**os.environ, "FAKEAZURE_SUPERVISOR": str(os.getpid())},
            setpgroup=group,
            setsigmask=(),
            setsigdef=(signal.SIGPIPE, signal.SIGXFSZ, signal.SIGINT),
        )
    except OSError as error:
        if error.errno == errno.ENOEXEC:  # a script with no #! line, which a shell would run
            return _spawn("/bin/sh", ["sh", program, *argv[1:]], group)
        print(f"fakeazure: error: Cannot run {argv[0]}: {error.strerror}.", file=sys.stderr)
        sys.exit(126)


def _watch(lifeline: int) -> None:
    os.read(lifeline, 1)
    os.kill(os.getpid(), _ABANDONED)


def main(lifeline: int, group: int, policy: str, program: str, argv: list[str]) -> int:
    # SIGTTOU is here so that a message can be written from outside the terminal's foreground.
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGCHLD, signal.SIGTTOU, _ABANDONED, *_STOP_REQUESTS})
    adopt_orphans()
    os.set_inheritable(lifeline, False)
    pid, keep_gate = start(policy, lambda: _spawn(program, argv, group))
    family = Family(pid)
    _thread.start_new_thread(keep_gate, ())
    _thread.start_new_thread(_watch, (lifeline,))
    if reason := family.wait(float("inf")):
        family.stop_command(
            {_ABANDONED: _STOP_WITHOUT_CLOUD, KILL_NOW: _KILL}.get(signal.Signals(reason), _STOP)
        )
    family.stop_leftovers()
    return 128 + signal.SIGKILL if family.exit_status is None else family.exit_status


if __name__ == "__main__":
    sys.path.append(__file__.rsplit("/", 3)[0])
    sys.exit(main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3], sys.argv[4], sys.argv[5:]))
