"""Keeps a number of workers busy until the tasks run out."""

import time
from collections import deque
from collections.abc import Collection, Sequence
from functools import partial
from multiprocessing.connection import wait
from typing import Any

from azure_harness.errors import HarnessError
from azure_harness.jobs.capacity import job_count
from azure_harness.jobs.worker import Ended, Result, Task, Worker, attempt

_SECONDS_PER_TICK = 0.1
# Longer than a guardian gives Terraform to save its state.
_SECONDS_TO_STOP = 15


class Watcher:
    """Hears of each task, by its index, in the caller's process. This one does nothing with what it hears.

    It must start no thread while workers are in use, since they are forked. `tick` is there instead.
    """

    def started(self, index: int) -> None:
        pass

    def heard(self, index: int, message: Any) -> None:
        pass

    def ended(self, index: int, outcome: Any) -> None:
        pass

    def tick(self) -> None:
        pass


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
