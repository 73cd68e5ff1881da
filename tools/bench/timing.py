"""Times the real command line, and the Terraform commands inside it."""

import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from azure_harness.errors import EnvironmentFault
from azure_harness.results.listener import Listener
from azure_harness.runtime.environment import Settings
from azure_harness.terraform.configuration import read_configuration
from azure_harness.toolchain import Toolchain, ToolChoice
from azure_harness.toolchain.choice import Allowances

MODULES = Path(__file__).resolve().with_name("modules")
RUNS = 3
_TERRAFORM, _AZURERM = "1.15.5", "4.74.0"


def install_tools() -> Path:
    """So that no download is timed. Returns Terraform's binary."""
    return Toolchain().resolve(read_configuration(MODULES / "network"), _choice(_TERRAFORM)).binary


def fakeazure(
    command: str,
    *arguments: str,
    terraform: str = _TERRAFORM,
    cwd: Path | None = None,
    program: Sequence[str] = ("azure_harness",),
) -> float:
    """The seconds that one call takes, which must succeed."""
    tools = ["--terraform", terraform, "--azurerm", _AZURERM]
    argv = [sys.executable, "-m", *program, command, *tools, *arguments]
    started = time.monotonic()
    done = subprocess.run(argv, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        raise EnvironmentFault(f"`{shlex.join(argv)}` failed:\n{done.stdout}{done.stderr}")
    return time.monotonic() - started


def typical_seconds(*arguments: str) -> float:
    return median(fakeazure(*arguments) for _ in range(RUNS))


@dataclass(frozen=True)
class Call:
    """One Terraform command, in seconds since the epoch."""

    started: float
    ended: float


class Stopwatch:
    """A `terraform` that notes when the real one starts and ends, so none of the harness's time counts.

    It runs unconfined, since its notes lie outside the working copy.
    """

    def __init__(self, folder: Path) -> None:
        self.terraform = folder / "terraform"
        self.module = Path(shutil.copytree(MODULES / "network", folder / "module"))
        self._log = folder / "calls"
        self.terraform.write_text(
            "#!/bin/sh\n"
            "started=$(date +%s.%N)\n"
            f'{shlex.quote(str(install_tools()))} "$@"\n'
            "status=$?\n"
            f'echo "$started $(date +%s.%N) $1" >> {shlex.quote(str(self._log))}\n'
            "exit $status\n"
        )
        self.terraform.chmod(0o755)

    def watch(self, *arguments: str) -> list[Call]:
        """The Terraform commands of one call to fakeazure."""
        fakeazure(
            arguments[0], "--unconfined", *arguments[1:], terraform=str(self.terraform), cwd=self.module
        )
        return self._take_calls()

    def validate_seconds(self) -> float:
        choice = replace(_choice(str(self.terraform)), allowances=Allowances(unconfined=True))
        settings = Settings(choice)
        with settings.environment(ToolChoice(), Listener()) as environment:
            workspace = environment.sandbox.workspace(
                Path(shutil.copytree(MODULES / "network", environment.folder / "m"))
            )
            for _ in range(2 + RUNS):
                if not (outcome := workspace.run("validate")).succeeded:
                    raise EnvironmentFault(f"`terraform validate` failed:\n{outcome.output}")
        return median(call.ended - call.started for call in self._take_calls()[-RUNS:])

    def _take_calls(self) -> list[Call]:
        """The harness asks a binary of the user's own for its version. A usual run has no such command."""
        rows = [line.split() for line in self._log.read_text().splitlines()]
        self._log.unlink()
        return [Call(float(started), float(ended)) for started, ended, name in rows if "version" not in name]


@contextmanager
def stopwatch() -> Iterator[Stopwatch]:
    with tempfile.TemporaryDirectory(prefix="fakeazure-bench-") as folder:
        yield Stopwatch(Path(folder))


def _choice(terraform: str) -> ToolChoice:
    return ToolChoice("terraform", terraform, {"azurerm": _AZURERM})
