"""A command, and every process that comes of it."""

import ctypes
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

_PR_SET_CHILD_SUBREAPER = 36
_PATIENCE = 120  # It only keeps a failure from hanging.


class Watched:
    def __init__(self, process: "subprocess.Popen[bytes]", stream: int, others: set[psutil.Process]) -> None:
        self.process = process
        self._stream = stream
        self._others = others
        self._output = bytearray()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def output(self) -> str:
        return self._output.decode(errors="replace")

    def type(self, text: str) -> None:
        with suppress(OSError):  # It has ended.
            os.write(self._stream, text.encode())

    def wait_until(self, condition: Callable[[], object]) -> bool:
        """False if the command ended first, or the condition never came true."""
        _poll(lambda: condition() or not self._reader.is_alive(), _PATIENCE)
        return bool(condition())

    def wait(self) -> int | None:
        """The exit status as a shell gives it, or None if the command does not end."""
        with suppress(subprocess.TimeoutExpired):
            status = self.process.wait(_PATIENCE)
            return status if status >= 0 else 128 - status
        return None

    def running(self) -> list[str]:
        """The command line of each process that is still there, whether it is stopped or not."""
        found = []
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                if process.status() != psutil.STATUS_ZOMBIE:
                    found.append(" ".join(process.cmdline()) or process.name())
        return found

    def survivors(self, *, after: float) -> list[str]:
        """Those that have not ended within so many seconds."""
        _poll(lambda: not self.running(), after)
        return self.running()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        while family := self._family():
            for process in family:
                with suppress(psutil.NoSuchProcess, ChildProcessError):
                    process.kill()
                    os.waitpid(process.pid, 0)
        self._reader.join()
        os.close(self._stream)

    def _family(self) -> list[psutil.Process]:
        return [each for each in psutil.Process().children(recursive=True) if each not in self._others]

    def _read(self) -> None:
        with suppress(OSError):  # which is how the end of a terminal's output shows
            while chunk := os.read(self._stream, 65536):
                self._output += chunk


@contextmanager
def watched(
    argv: Sequence[str], *, cwd: Path, env: Mapping[str, str] | None = None, on_terminal: bool = False
) -> Iterator[Watched]:
    """Runs it in a session of its own, and at the end kills whatever is left.

    We adopt its orphans meanwhile, so none can hide, and a stranger's process is never taken for one.
    """
    others = set(psutil.Process().children(recursive=True))
    ours, theirs = os.openpty() if on_terminal else os.pipe()
    with _adopting_orphans():
        process = subprocess.Popen(
            ["setsid", *(["--ctty"] if on_terminal else []), *argv],
            cwd=cwd,
            env=env,
            stdin=theirs if on_terminal else subprocess.DEVNULL,
            stdout=theirs,
            stderr=theirs,
            preexec_fn=_heed_signals,
        )
        os.close(theirs)
        command = Watched(process, ours, others)
        try:
            yield command
        finally:
            command.close()


@contextmanager
def _adopting_orphans() -> Iterator[None]:
    prctl = ctypes.CDLL(None).prctl
    prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    try:
        yield
    finally:
        prctl(_PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0)


def _heed_signals() -> None:
    """We may be a background job, or under nohup, and the command would inherit what those ignore."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def _poll(condition: Callable[[], object], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.03)
