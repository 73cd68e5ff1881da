"""Keeps the exit status true when stdout or stderr is closed, full, or a pipe whose reader has left."""

import io
import os
import sys
import threading
from collections.abc import Callable
from typing import Any, TextIO

from azure_harness.errors import EnvironmentFault
from azure_harness.text import notify

_KILLED_BY_SIGPIPE = 141  # as a shell shows any other command that writes to such a pipe


def guard_streams() -> None:
    sys.stdout = _guarded(sys.stdout, _stop)
    sys.stderr = _guarded(sys.stderr, lambda _: None)


def _stop(error: OSError) -> None:
    if isinstance(error, BrokenPipeError):
        raise SystemExit(_KILLED_BY_SIGPIPE)
    notify(f"error: Cannot write to standard output: {error.strerror}.")
    raise SystemExit(EnvironmentFault.exit_status)


def _guarded(stream: TextIO | None, on_failure: Callable[[OSError], None]) -> TextIO:
    if stream is None:
        return open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: PTH123
    if stream.isatty():
        return stream
    buffer = io.BufferedWriter(_Stream(stream.fileno(), on_failure))
    return io.TextIOWrapper(buffer, stream.encoding, stream.errors, line_buffering=True)


class _Stream(io.FileIO):
    """Tells of one failure, in the main thread, which alone can end the command. What fails is dropped."""

    def __init__(self, descriptor: int, on_failure: Callable[[OSError], None]) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self._on_failure = on_failure
        self._has_told = False

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if not self._has_told and threading.current_thread() is threading.main_thread():
                self._has_told = True
                self._on_failure(error)
            return len(data)
