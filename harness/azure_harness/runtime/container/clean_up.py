"""Removes a container if fakeazure is killed before it can do so itself.

    python -m azure_harness.runtime.container.clean_up NAME

Its input is a pipe from fakeazure, which the system closes however fakeazure ends.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from azure_harness.runtime.container.engine import connected


@contextmanager
def removed_if_killed(name: str) -> Iterator[None]:
    with subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, name],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # so that it survives a kill of our whole group
    ) as process:
        try:
            yield
        finally:
            process.terminate()


def _main(name: str) -> None:
    sys.stdin.read()
    with connected() as client:
        client.api.remove_container(name, force=True, v=True)


if __name__ == "__main__":
    _main(sys.argv[1])
