"""The real az, installed by pip into a virtual environment of its own in the cache."""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from azure_harness.errors import EnvironmentFault
from azure_harness.runtime.processes import run_captured
from azure_harness.text import Notify
from azure_harness.toolchain.cache import Cache
from azure_harness.toolchain.channel import without_secrets
from azure_harness.toolchain.failures import raise_disk_error_in

AZ_VERSION = "2.91.0"

_PYTHON = Path("bin", "python")
# -I ignores PYTHONPATH, and PYTHONDONTWRITEBYTECODE too. So az compiles the few modules that it uses as it
# first meets them, which is far quicker than pip compiling them all.
_RUN_AZ = ("-I", "-m", "azure.cli")
# These would send the packages somewhere else, or make pip believe that they are there already.
_MISLEADS_PIP = re.compile(r"PYTHON(PATH|HOME)|PIP_(TARGET|PREFIX|ROOT|USER|PYTHON|NO_DEPS|DRY_RUN)")
_SECONDS = 1800
_LINES_OF_CAUSE = 4


@dataclass(frozen=True)
class AzureCli:
    cache: Cache

    @property
    def folder(self) -> Path:
        """Some of az's packages are built for one version of Python."""
        return self.cache.folder / "az" / f"{AZ_VERSION}-{sys.implementation.cache_tag}"

    @property
    def is_installed(self) -> bool:
        """False too once the Python that it links to has been removed."""
        return (self.folder / _PYTHON).is_file()

    def command(self, wanted: str, notify: Notify) -> list[str]:
        """What runs az. `wanted` is AZ_VERSION, which is installed if need be, or the user's own program."""
        if wanted != AZ_VERSION:
            return [wanted]
        self.cache.provide_folder(self.folder, _PYTHON, lambda scratch: _install(scratch, notify))
        return [str(self.folder / _PYTHON), *_RUN_AZ]


def _install(folder: Path, notify: Notify) -> None:
    notify(f"Installing az {AZ_VERSION} with pip. It is needed once, and takes about a minute.")
    python = str(folder / _PYTHON)
    # Our own pip saves putting one into the environment, but pipx and uv install us without it.
    has_pip = find_spec("pip") is not None
    _run([sys.executable, "-I", "-m", "venv", *(["--without-pip"] if has_pip else []), str(folder)], folder)
    pip = [sys.executable, "-m", "pip", "--python", python] if has_pip else [python, "-m", "pip"]
    options = ["--no-compile", "--no-user", "--no-input", "--quiet", "--disable-pip-version-check"]
    _run([*pip, "install", *options, f"azure-cli=={AZ_VERSION}"], folder)
    _run([python, "-I", "-c", "import azure.cli.core.commands"], folder)


def _run(argv: Sequence[str], folder: Path) -> None:
    env = {name: value for name, value in os.environ.items() if not _MISLEADS_PIP.fullmatch(name)}
    outcome = run_captured(argv, cwd=folder, env=env, timeout=_SECONDS)
    if not outcome.succeeded:
        raise_disk_error_in(outcome.output)
        said = [f"  {line}" for line in outcome.output.splitlines() if line.strip()][-_LINES_OF_CAUSE:]
        cause = f"  No end after {_SECONDS} s." if outcome.timed_out else "\n".join(said)
        raise EnvironmentFault(
            f"Cannot install az {AZ_VERSION}:\n{without_secrets(cause)}\n"
            "Check the network and pip's settings (`pip config list`). "
            "To use your own az, pass --with az=PATH."
        )
