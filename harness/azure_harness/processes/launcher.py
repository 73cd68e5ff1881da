"""A script that stands for a longer command."""

import os
import shlex
import tempfile
from collections.abc import Sequence
from pathlib import Path


def write_launcher(path: Path, command: Sequence[str]) -> None:
    """It appears whole and executable, so another process may be calling it meanwhile."""
    path.parent.mkdir(exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    with os.fdopen(descriptor, "wb") as file:
        file.write(os.fsencode(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n'))
        os.fchmod(descriptor, 0o755)
    Path(name).replace(path)
