"""Makes a `remote-exec` or `file` provisioner fail at once.

Terraform retries SSH and WinRM until the connection's timeout, whatever the error. Stepping its clock brings
that timeout on, so the provisioner fails in Terraform's own words, and `on_failure` holds.
"""

import os
import signal
import time

from azure_harness.runtime.fast_forward.clock import Clock, nudge
from azure_harness.runtime.fast_forward.procfs import ENGINES, Process

_STEP = 301  # seconds. The default timeout is five minutes, and a longer one takes several steps.
_SECONDS_TO_NOTE_THE_ERROR = 0.05  # Terraform's message at the timeout quotes the last one.


class Retries:
    def __init__(self) -> None:
        self._clocks: dict[Process, Clock | None] = {}

    def cut_short(self, refused_thread: int) -> None:
        process = Process.with_thread(refused_thread)
        if process.program() not in ENGINES:
            return
        time.sleep(_SECONDS_TO_NOTE_THE_ERROR)
        if process not in self._clocks:
            self._clocks[process] = _clock_or_interrupt(process)
        if clock := self._clocks[process]:
            clock.advance(_STEP)
            for thread in process.thread_ids():
                nudge(process, thread)


def _clock_or_interrupt(process: Process) -> Clock | None:
    """Where no clock can be stepped, an interrupt ends the wait, and the rest of the apply with it."""
    try:
        return Clock(process)
    except BlockingIOError:
        raise  # Terraform will be refused again, and we will try again.
    except OSError:
        os.kill(process.pid, signal.SIGINT)
        return None
