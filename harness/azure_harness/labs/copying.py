"""Copies a folder of a learner's or an instructor's, which may hold anything."""

import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from azure_harness.configuration.project import Project
from azure_harness.labs.folder import NAME

_NOT_SOURCE = (".git", ".terraform", ".venv", ".fakeazure", NAME)


def copy_source(source: Path, target: Path, is_left_out: Callable[[Path], bool] = lambda _: False) -> None:
    """Links are followed, so that nothing done to the copy reaches the original.

    One that leads out of the project is left out, for the module could read the copy.
    """
    project = Project(source.resolve())

    def left_out(folder: str, names: Iterable[str]) -> list[str]:
        paths = (Path(folder, name) for name in names)
        return [
            each.name
            for each in paths
            if each.name in _NOT_SOURCE
            or not _has_an_end(each)
            or is_left_out(each)
            or not project.holds(each.resolve())
        ]

    shutil.copytree(source, target, ignore=left_out)


def _has_an_end(path: Path) -> bool:
    """False for a pipe, a socket, a dangling link, and a link to a folder that holds it."""
    if path.is_symlink() and path.is_dir():
        return not any(each.resolve().is_relative_to(path.resolve()) for each in path.parents)
    return path.is_file() or path.is_dir()
