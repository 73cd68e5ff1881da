"""Makes the start cheaper. `exec` pays for it on every call, and nearly all of it is imports."""

import gc
import sys

# Imports make many objects and no garbage. At Python's usual 700, the collector searches them over and over.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
_USUAL_OBJECTS_BETWEEN_COLLECTIONS = gc.get_threshold()[0]
# While the server imports, any other thread waits this long after each system call. Python's own is 5 ms.
_SECONDS_BETWEEN_THREAD_SWITCHES = 0.001


def collect_garbage_rarely() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def collect_garbage_as_usual() -> None:
    """For a process that lasts. Each closed connection leaves a cycle, and thousands would pile up."""
    gc.set_threshold(_USUAL_OBJECTS_BETWEEN_COLLECTIONS)


def switch_threads_often() -> None:
    sys.setswitchinterval(_SECONDS_BETWEEN_THREAD_SWITCHES)


def skip_last_collection() -> None:
    """Python looks for garbage once more as it exits, which frees nothing that the exit would not."""
    gc.freeze()
