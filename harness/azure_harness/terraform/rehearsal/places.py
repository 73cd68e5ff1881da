"""The copy repeats the machine's own layout from its top, so any relative path leads where it did."""

import os
from pathlib import Path


def top_of(home: Path) -> Path:
    return home / "rehearsal"


def copy_of(home: Path, original: Path) -> Path:
    return top_of(home) / os.path.normpath(original).lstrip("/")


def original_of(home: Path, path: Path) -> Path:
    """A path outside the copy is its own original."""
    return "/" / path.relative_to(top_of(home)) if path.is_relative_to(top_of(home)) else path
