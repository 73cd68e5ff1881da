"""The whole modules written here: those of the end-to-end tests, and more that CI has no time for."""

from collections.abc import Sequence
from pathlib import Path

from tools.coverage.examples import UNKNOWN, Example
from tools.coverage.lists import HERE, PROJECT

MODULES = "modules"
_HOMES = (HERE / "whole_modules", PROJECT / "tests" / "e2e" / "modules")


def whole_modules(tag: str, homes: Sequence[Path] = _HOMES) -> list[Example]:
    """A module's folder `azurerm-3` is laid over it for azurerm 3, file by file, and so for each major."""
    layer = f"azurerm-{tag.removeprefix('v').partition('.')[0]}"
    folders = {folder.name: folder for home in homes for folder in home.iterdir() if folder.is_dir()}
    return [
        Example(name, UNKNOWN, "", _code_in(folder) | _code_in(folder / layer))
        for name, folder in sorted(folders.items())
    ]


def _code_in(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in sorted(folder.glob("*.tf"))}
