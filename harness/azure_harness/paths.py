"""Two things that `Path` does, but without its RuntimeError on a path that a user could well give."""

import os
from pathlib import Path


def real_path(path: Path | str) -> Path:
    """A loop of links is left as it is, to fail like any other path when it is opened."""
    return Path(os.path.realpath(path))


def typed_path(text: Path | str) -> Path:
    """Absolute, since commands run in other folders. `~` before an unknown user stays, as in a shell."""
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111
