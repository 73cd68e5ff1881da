"""Waits for one of rattler's coroutines, and then for rattler's own threads to be done with Python."""

import asyncio
import sys
import threading
import time
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


def result_of(work: Coroutine[Any, Any, T], seconds: float) -> T:
    """Raises TimeoutError after `seconds`."""
    with asyncio.Runner(loop_factory=_Loop) as runner:
        return runner.run(asyncio.wait_for(work, seconds))


class _Loop(asyncio.SelectorEventLoop):
    """A thread of rattler's hands over each result. The process aborts if it exits before that call ends."""

    def __init__(self) -> None:
        super().__init__()
        self._callers: set[int] = set()

    def call_soon_threadsafe(self, *arguments: Any, **options: Any) -> asyncio.Handle:  # type: ignore[override]
        self._callers.add(threading.get_ident())
        return super().call_soon_threadsafe(*arguments, **options)

    def close(self) -> None:
        native = self._callers - {thread.ident for thread in threading.enumerate()}
        while native & sys._current_frames().keys():
            time.sleep(0.001)
        super().close()
