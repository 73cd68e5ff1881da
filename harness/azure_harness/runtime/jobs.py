"""Runs tasks side by side, each in a process of its own, and leaves none running.

Each process is forked, so it starts with everything imported, and a task that kills it harms no other.
"""

import ctypes
import math
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, Generic, TypeVar

import psutil

from azure_harness.errors import SYSTEM_ERRORS, EnvironmentFault, HarnessError, fault_of
from azure_harness.results.listener import Watcher

# Terraform, one or two azurerm providers and the cloud.
_BYTES_PER_JOB = 700 * 2**20
_CONTROL_GROUP = Path("/sys/fs/cgroup")


def job_count(wanted: int | None, tasks: int, *, per_core: int = 1) -> int:
    """By default, the usable cores, or as many jobs as fit in memory. Never more than the tasks."""
    if tasks <= 1 or sys.platform != "linux":
        return 1
    return min(tasks, wanted or max(1, min(per_core * _cores(), _free_bytes() // _BYTES_PER_JOB)))


def _cores() -> int:
    cores = len(os.sched_getaffinity(0))
    match _limit("cpu.max") or _limit("cpu/cpu.cfs_quota_us") + _limit("cpu/cpu.cfs_period_us"):
        case [quota, period]:
            return min(cores, math.ceil(quota / period))
        case _:
            return cores


def _free_bytes() -> int:
    limits = _limit("memory.max") or _limit("memory/memory.limit_in_bytes")
    return min([int(psutil.virtual_memory().available), *limits])


def _limit(name: str) -> list[int]:
    """The numbers in a control group's file, of version 2 or 1. Empty if it sets no limit."""
    try:
        words = (_CONTROL_GROUP / name).read_text().split()
    except OSError:
        return []
    return [int(word) for word in words] if all(word.isdigit() for word in words) else []


Result = TypeVar("Result")
Send = Callable[[Any], None]
Task = Callable[[Send], Result]
"""It is given a function with which to send messages. Those, and its result, must be picklable."""

_PR_SET_PDEATHSIG = 1
_STOP_REQUESTS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


@dataclass(frozen=True)
class Ended(Generic[Result]):
    outcome: Result | HarnessError


def attempt(task: Task[Result], send: Send) -> Result | HarnessError:
    try:
        return task(send)
    except HarnessError as error:
        return error
    except SYSTEM_ERRORS as error:
        return fault_of(error)


class Worker:
    def __init__(self, task: Task[Any]) -> None:
        self._connection, self._theirs = multiprocessing.Pipe(duplex=False)
        self._process = multiprocessing.get_context("fork").Process(
            target=_work, args=(task, self._theirs, os.getpid())
        )

    def start(self) -> None:
        # Signals wait until the child has handlers of its own.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_REQUESTS)
        try:
            self._process.start()
        finally:
            self._theirs.close()
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def fileno(self) -> int:
        return self._connection.fileno()

    def receive(self) -> object:
        """The next message. The last is an `Ended`, even if the process dies."""
        try:
            return self._connection.recv()
        except (EOFError, OSError):
            self._process.join()
            status = self._process.exitcode or 0
            how = f"was killed by signal {-status}" if status < 0 else f"ended with exit {status}"
            hint = " If memory ran out, try fewer --jobs." if status == -signal.SIGKILL else ""
            return Ended(EnvironmentFault(f"The worker process {how}, with no result.{hint}"))

    @property
    def is_running(self) -> bool:
        return self._process.is_alive()

    def ask_to_stop(self) -> None:
        self._process.terminate()

    def wait(self, seconds: float) -> None:
        self._process.join(seconds)

    def close(self) -> None:
        """If it is still running, it is killed, and the supervisors of its commands stop those."""
        if self.is_running:
            self._process.kill()
            self._process.join()
        self._connection.close()


def _work(task: Task[Any], connection: Connection, parent: int) -> None:
    lock = threading.Lock()

    def send(message: object) -> None:
        with lock, suppress(BrokenPipeError):
            connection.send(message)

    # The terminal's signals reach the parent too, which then asks once. A second request would cut short
    # the clean-up that the first began. SIG_IGN would be inherited by the task's commands.
    signal.signal(signal.SIGINT, _disregard)
    signal.signal(signal.SIGHUP, _disregard)
    signal.signal(signal.SIGTERM, _unwind)
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_REQUESTS)
    if os.getppid() == parent:
        send(Ended(attempt(task, send)))


def _disregard(*_: object) -> None:
    pass


def _unwind(number: int, _frame: object) -> None:
    signal.signal(number, _disregard)
    raise SystemExit(128 + number)


_SECONDS_PER_TICK = 0.1
# Longer than a supervisor gives Terraform to save its state.
_SECONDS_TO_STOP = 15


def run_jobs(
    tasks: Sequence[Task[Result]], jobs: int | None = None, watcher: Watcher | None = None
) -> list[Result | HarnessError]:
    """Each task's result, or the error that ended it, in the tasks' order. One job needs no worker."""
    jobs, watcher = job_count(jobs, len(tasks)), watcher or Watcher()
    if jobs > 1:
        return _in_workers(tasks, jobs, watcher)
    outcomes = []
    for index, task in enumerate(tasks):
        watcher.started(index)
        outcomes.append(attempt(task, partial(watcher.heard, index)))
        watcher.ended(index, outcomes[-1])
    return outcomes


def _in_workers(tasks: Sequence[Task[Result]], jobs: int, watcher: Watcher) -> list[Result | HarnessError]:
    waiting = deque(enumerate(tasks))
    running: dict[Worker, int] = {}
    outcomes: dict[int, Result | HarnessError] = {}
    try:
        while waiting or running:
            while waiting and len(running) < jobs:
                index, task = waiting.popleft()
                running[worker := Worker(task)] = index
                worker.start()
                watcher.started(index)
            ready = wait([worker.fileno() for worker in running], _SECONDS_PER_TICK)
            for worker in [worker for worker in running if worker.fileno() in ready]:
                index, message = running[worker], worker.receive()
                if isinstance(message, Ended):
                    worker.wait(_SECONDS_TO_STOP)
                    worker.close()
                    del running[worker]
                    outcomes[index] = message.outcome
                    watcher.ended(index, message.outcome)
                else:
                    watcher.heard(index, message)
            watcher.tick()
    finally:
        _stop(running)
    return [outcomes[index] for index in range(len(tasks))]


def _stop(workers: Collection[Worker]) -> None:
    """A further Ctrl-C cuts the wait short.

    The request is repeated, because Python acts on a signal late if another thread than the main one gets it.
    """
    deadline = time.monotonic() + _SECONDS_TO_STOP
    try:
        while (left := [worker for worker in workers if worker.is_running]) and time.monotonic() < deadline:
            for worker in left:
                worker.ask_to_stop()
            left[0].wait(_SECONDS_PER_TICK)
    finally:
        for worker in workers:
            worker.close()
