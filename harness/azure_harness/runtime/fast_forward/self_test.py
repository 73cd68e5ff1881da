"""Finds out whether this machine lets us step a clock, by trying it on a throwaway child."""

import os
import platform
import subprocess
import sys
import time
from contextlib import closing
from functools import cache
from pathlib import Path

from azure_harness.runtime.fast_forward.clock import Clock
from azure_harness.runtime.fast_forward.procfs import Process
from azure_harness.runtime.fast_forward.stillness import tcp_peers

# It is stopped for a moment, and would stay so if we were killed just then, but for PR_SET_PDEATHSIG.
_TELL_THE_TIME = (
    "import ctypes, time; ctypes.CDLL(None).prctl(1, 9); "
    "print(flush=True); input(); print(time.monotonic(), time.time())"
)
_STEP = 1000.75


def platform_obstacle() -> str | None:
    """What can be told at no cost."""
    if sys.platform != "linux" or platform.machine() != "x86_64":
        return f"it needs Linux on x86-64, and this is {platform.system()} on {platform.machine()}"
    if not Path(f"/proc/self/task/{os.getpid()}/children").exists():
        return "this kernel does not list a process's children"
    return None


@cache
def trial_obstacle() -> str | None:
    try:
        list(tcp_peers())
    except OSError as error:
        return f"this system does not list its TCP connections ({error.strerror})"
    try:
        return None if _child_sees_a_step() else "a test process did not see its clock move"
    except (OSError, ValueError) as error:
        return f"this system does not let us step a child's clock ({getattr(error, 'strerror', 0) or error})"


def _child_sees_a_step() -> bool:
    argv = [sys.executable, "-I", "-S", "-c", _TELL_THE_TIME]
    pipe = subprocess.PIPE
    # In a session of its own, it is out of reach of Ctrl-C. It ends when its input does.
    with subprocess.Popen(argv, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True) as child:
        assert child.stdout
        child.stdout.readline()
        process = Process.of(child.pid)
        process.bytes_written()  # which not every kernel counts
        with closing(Clock(process)) as clock:
            clock.advance(_STEP)
        before = time.monotonic()
        monotonic, wall = map(float, child.communicate(b"\n")[0].split())
    return before <= monotonic - _STEP <= time.monotonic() and abs(wall - time.time()) < _STEP / 2
