"""Makes a request to stop leave through every `finally`, so that commands are stopped and files put back."""

import math
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

# Ctrl-C is often pressed twice, and a shell or `timeout` repeats a signal. That must not cut tidying short.
_SECONDS_OF_ONE_REQUEST = 1.0


class _Requests:
    def __init__(self) -> None:
        self.number = 0
        self._when = -math.inf

    def unwind(self, number: int, _frame: object) -> None:
        if time.monotonic() - self._when > _SECONDS_OF_ONE_REQUEST:
            self.number, self._when = number, time.monotonic()
            raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)

    def repeat_if_lost(self, lost: "sys.UnraisableHookArgs") -> None:
        """Python drops an exception that is raised in a finaliser, of which every import runs one."""
        if self.number and isinstance(lost.exc_value, KeyboardInterrupt | SystemExit):
            self._when = -math.inf
            threading.Timer(0.01, os.kill, (os.getpid(), self.number)).start()
        else:
            sys.__unraisablehook__(lost)


_requests = _Requests()


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """The exit status is 128 + the signal, as in a shell."""
    for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", None)):  # Windows has no SIGHUP.
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _requests.unwind)
    sys.unraisablehook = _requests.repeat_if_lost
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except Exception:
        if not _requests.number:
            raise
        sys.exit(128 + _requests.number)  # A library has wrapped the request, or tripped over it.


@contextmanager
def until_told_to_stop() -> Iterator[None]:
    """SIGINT, even in a background job, and SIGTERM end the block as if it had come to its end."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda _number, frame: _requests.unwind(signal.SIGINT, frame))
    with suppress(KeyboardInterrupt):
        yield
