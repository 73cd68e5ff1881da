"""Runs the real command line as a subprocess."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from azure_harness.toolchain.cache import Cache

COMMAND = [sys.executable, "-m", "azure_harness"]


def fakeazure(*args, cwd=None, env=None, stdin="", timeout=600, machine=()):
    """Returns a CompletedProcess with text `stdout` and `stderr`. `env` is laid over our own environment."""
    return subprocess.run(
        [*machine, *COMMAND, *map(str, args)],
        cwd=cwd,
        env=_environment(env),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=timeout,
        check=False,
    )


@contextmanager
def started(*args, cwd=None, env=None, machine=()):
    """A running `fakeazure` in a session of its own, with text pipes. It is stopped on the way out."""
    with subprocess.Popen(
        [*machine, *COMMAND, *map(str, args)],
        cwd=cwd,
        env=_environment(env),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def scratch_home(home):
    """The variables that make `home` the user's, and keep the tool cache."""
    return {"HOME": home, "FAKEAZURE_CACHE": Cache.from_environment().root}


def eventually(condition, seconds=120):
    """Waits until `condition()` is truthy and returns it. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)
    return result


def _environment(extra):
    return {**os.environ, "NO_COLOR": "1", **{name: str(value) for name, value in (extra or {}).items()}}
