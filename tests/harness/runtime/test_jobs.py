"""Tasks in worker processes."""

import os
import signal

import pytest

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.results.listener import Watcher
from azure_harness.runtime.jobs import job_count, run_jobs


class Recorder(Watcher):
    def __init__(self):
        self.events = []

    def started(self, index):
        self.events.append((index, "started"))

    def heard(self, index, message):
        self.events.append((index, message))

    def ended(self, index, outcome):
        self.events.append((index, "ended"))


def own_pid(send):
    send("working")
    return os.getpid()


def refuse(_send):
    raise BadInput("No.")


@pytest.mark.parametrize(("tasks", "jobs"), [(1, 4), (3, 1)])
def test_one_task_or_one_job_needs_no_worker(tasks, jobs):
    assert run_jobs([own_pid] * tasks, jobs) == [os.getpid()] * tasks


def test_each_task_has_a_process_and_no_more_run_than_were_asked_for():
    watcher = Recorder()
    assert len({*run_jobs([own_pid] * 5, 2, watcher), os.getpid()}) == 6
    for task in range(5):
        assert [what for index, what in watcher.events if index == task] == ["started", "working", "ended"]
    words = [what for _, what in watcher.events]
    assert max(words[:end].count("started") - words[:end].count("ended") for end in range(len(words))) == 2


def test_an_error_or_a_dead_worker_costs_only_its_own_result():
    tasks = [lambda _: os.kill(os.getpid(), signal.SIGKILL), refuse, lambda _: 1 / 0, lambda _: "x" * 10**6]
    killed, refused, crashed, large = run_jobs(tasks, 2)
    assert [type(each) for each in (killed, refused, crashed)] == [
        EnvironmentFault,
        BadInput,
        EnvironmentFault,
    ]
    assert "killed by signal 9" in str(killed)
    assert len(large) == 10**6


def test_the_default_is_bounded_by_cores_and_tasks_and_a_wish_by_tasks_alone():
    assert 1 <= job_count(None, 10_000) <= len(os.sched_getaffinity(0))
    assert (job_count(None, 1), job_count(500, 300), job_count(200, 300)) == (1, 300, 200)
