"""Runs the `fakeazure` command, and writes what its threads used to a file: `probe FILE ARGUMENT...`.

Under `check` the server is a thread of the command's process, and only that process knows which.
"""

import json
import re
import sys
import threading
import time
from pathlib import Path

from azure_harness.cli import main

_SERVER_THREAD = "fakeazure server"


def _time_threads(seconds: dict[str, float]) -> None:
    """A thread's clock goes with it, so each reads its own as it ends."""
    run = threading.Thread.run

    def timed(thread: threading.Thread) -> None:
        try:
            run(thread)
        finally:
            seconds[thread.name] = seconds.get(thread.name, 0) + time.thread_time()

    threading.Thread.run = timed  # type: ignore[method-assign, assignment]


def _peak_megabytes() -> float:
    """`getrusage` would count the parent's memory from before the exec."""
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) * 1024 / 1e6


if __name__ == "__main__":
    file, threads = Path(sys.argv.pop(1)), dict[str, float]()
    _time_threads(threads)
    try:
        main()
    finally:
        used = {
            "server": threads[_SERVER_THREAD],
            "harness": time.thread_time(),
            "megabytes": _peak_megabytes(),
        }
        file.write_text(json.dumps(used))
