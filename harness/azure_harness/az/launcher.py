"""The `az` that children find on their PATH."""

import hashlib
import shlex
from collections.abc import Callable
from pathlib import Path

from azure_harness.processes import write_launcher
from azure_harness.toolchain import Toolchain


def install_launcher(wanted: str, parent: Path, notify: Callable[[str], object]) -> Path:
    """Returns a folder for the PATH. Each az has its own, since commands that share a cloud may differ."""
    command = Toolchain(notify).az(wanted)
    folder = parent / f"az-{hashlib.sha256(shlex.join(command).encode()).hexdigest()[:12]}"
    write_launcher(folder / "az", command)
    return folder
