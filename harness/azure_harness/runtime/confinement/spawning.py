"""Starts a program confined. The kernel confines threads, so one of ours confines itself and starts it."""

import ctypes
import os
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from azure_harness.runtime.confinement import landlock, seccomp
from azure_harness.runtime.confinement.policy import Policy
from azure_harness.runtime.confinement.system_calls import MACHINES, call

T = TypeVar("T")

_NO_NEW_PRIVILEGES = 38
_CAPABILITIES_V3 = 0x20080522
# Root in a container needs these to reach a checkout of another user's. Landlock holds all the same.
_IGNORES_FILE_MODES = 1 << 1 | 1 << 2


def spawn_confined(written: str, spawn: Callable[[], int]) -> tuple[int, Callable[[], None]]:
    """Returns the pid, and the gate. The program stalls at its first connection until the gate runs."""
    policy = Policy.read(written)

    def confine_and_spawn() -> tuple[int, int]:
        listener = _confine_this_thread(policy)
        return spawn(), listener

    def keep_gate() -> None:
        from azure_harness.runtime.confinement.gate import Gate  # while the program starts

        Gate(listener, policy).keep()

    pid, listener = _in_a_thread(confine_and_spawn)
    return pid, keep_gate


@cache
def obstacle() -> str | None:
    """Why this machine cannot confine a program, if it cannot."""
    from pathlib import Path  # Slow to import, and not needed to start a command.

    if (machine := os.uname().machine) not in MACHINES:
        return f"its processor is {machine}"
    try:
        landlock.version()
    except OSError:
        return "its kernel has Landlock switched off, or is older than Linux 5.13"
    if (yama := Path("/proc/sys/kernel/yama/ptrace_scope")).exists() and int(yama.read_text()) > 1:
        return "kernel.yama.ptrace_scope is above 1"
    try:
        os.close(_in_a_thread(lambda: _confine_this_thread(Policy((), (), 0, (), ""))))
    except OSError as error:
        return f"the kernel refuses a seccomp filter with a listener ({error.strerror})"
    return None


def _confine_this_thread(policy: Policy) -> int:
    call("prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    landlock.restrict(policy.readable, policy.writable)
    header, sets = (ctypes.c_uint32 * 2)(_CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)()
    call("capget", header, sets)
    call("capset", header, (ctypes.c_uint32 * 6)(*(each & _IGNORES_FILE_MODES for each in sets[:3])))
    return seccomp.install()


def _in_a_thread(work: Callable[[], T]) -> T:
    ended: dict[str, Any] = {}

    def run() -> None:
        try:
            ended["result"] = work()
        except BaseException as error:
            ended["error"] = error

    thread = threading.Thread(target=run)
    thread.start()
    thread.join()
    if "error" in ended:
        raise ended["error"]
    result: T = ended["result"]
    return result
