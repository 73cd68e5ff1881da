"""Runs tasks side by side, each in a process of its own, and leaves none running."""

from azure_harness.jobs.capacity import job_count
from azure_harness.jobs.pool import Watcher, run_jobs
from azure_harness.jobs.worker import Send, Task

__all__ = ["Send", "Task", "Watcher", "job_count", "run_jobs"]
