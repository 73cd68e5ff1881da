"""How many tasks this machine, or this container, can run at once."""

import math
import os
import sys
from pathlib import Path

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
    import psutil

    limits = _limit("memory.max") or _limit("memory/memory.limit_in_bytes")
    return min([int(psutil.virtual_memory().available), *limits])


def _limit(name: str) -> list[int]:
    """The numbers in a control group's file, of version 2 or 1. Empty if it sets no limit."""
    try:
        words = (_CONTROL_GROUP / name).read_text().split()
    except OSError:
        return []
    return [int(word) for word in words] if all(word.isdigit() for word in words) else []
