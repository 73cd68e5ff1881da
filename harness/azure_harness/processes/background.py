"""A command that runs beside the harness until it is killed."""

import subprocess
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from azure_harness.confinement.policy import Policy
from azure_harness.processes.command import guarded, kill_now


class Background:
    """Starts at once, in a session of its own, so that Ctrl-C does not reach it."""

    def __init__(
        self,
        argv: Sequence[str],
        *,
        cwd: Path,
        env: Mapping[str, str],
        stderr: IO[bytes],
        policy: Policy | None,
    ) -> None:
        self._stack = ExitStack()
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": stderr}
        self._guardian = self._stack.enter_context(
            guarded(argv, cwd, env, keep_terminal=False, policy=policy, **streams)
        )
        assert self._guardian.stdout
        self.stdout = self._guardian.stdout

    @property
    def is_running(self) -> bool:
        return self._guardian.poll() is None

    def kill(self) -> None:
        """Returns when the command and all that it started are gone. They get no time to tidy up."""
        kill_now(self._guardian)
        self._stack.close()
