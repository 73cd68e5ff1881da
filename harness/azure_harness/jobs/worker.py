"""One task in one process.

The process is forked, so it starts with everything imported, and a task that kills it harms no other.
"""

import ctypes
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from azure_harness.errors import SYSTEM_ERRORS, EnvironmentFault, HarnessError, fault_of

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
        """If it is still running, it is killed, and the guardians of its commands stop those."""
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
