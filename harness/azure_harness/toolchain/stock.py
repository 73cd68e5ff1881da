"""What the cache holds, and how to remove a tool from it while others are at work there."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from azure_harness.terraform.configuration.versions import Prefix, Range, Version, is_among
from azure_harness.toolchain.cache import Cache, unless_held

_HOMES = ("tools/*", "az", "az-in-container", "unpacked")


@dataclass(frozen=True)
class Item:
    tool: str
    version: Version
    note: str
    folder: Path
    last_used: float

    def __str__(self) -> str:
        return f"{self.tool} {self.version}" + (f" ({self.note})" if self.note else "")

    @property
    def is_in_use(self) -> bool:
        with suppress(FileNotFoundError, PermissionError), unless_held(self.folder) as is_free:
            return not is_free
        return False


@dataclass(frozen=True)
class Selection:
    """Whatever is left open matches everything."""

    tool: str | None = None
    versions: Sequence[Prefix | Range] = ()
    unused_seconds: float | None = None

    def picks(self, item: Item) -> bool:
        return (
            self.tool in (None, item.tool)
            and (not self.versions or is_among(item.version, self.versions))
            and (self.unused_seconds is None or time.time() - item.last_used >= self.unused_seconds)
        )


def items_in(cache: Cache) -> list[Item]:
    items = []
    for folder in _in_homes(cache, "[!.]*"):
        tool, text, note = _identity(folder, cache)
        with suppress(FileNotFoundError):  # Somebody else may be pruning.
            if version := Version.parse(text):
                items.append(Item(tool, version, note, folder, folder.stat().st_mtime))
    return sorted(items, key=lambda item: (item.tool, item.version, item.note))


def size_of(folder: Path) -> int:
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):
                size += os.lstat(f"{parent}/{name}").st_size
    return size


def clear_leftovers(cache: Cache) -> None:
    """Of installs that were killed."""
    for scratch in _in_homes(cache, ".*.partial"):
        cache.clear_scratch(scratch.with_name(scratch.name.removeprefix(".").removesuffix(".partial")))


def _in_homes(cache: Cache, pattern: str) -> Iterator[Path]:
    found = (path for home in _HOMES for path in cache.folder.glob(f"{home}/{pattern}"))
    return (path for path in found if path.is_dir() and not path.is_symlink())


def _identity(folder: Path, cache: Cache) -> tuple[str, str, str]:
    """The tool, its version, and what sets it apart from another copy of that version."""
    home = folder.relative_to(cache.folder).parts[0]
    if home == "tools":
        return folder.parent.name, folder.name, ""
    if home == "unpacked":
        program = next(folder.glob("terraform-provider-*_*_*_*"), None)
        parts = program.name.removeprefix("terraform-provider-").rsplit("_", 3) if program else ["", ""]
        return parts[0], parts[1], "from an archive"
    version, _, python = folder.name.partition("-")
    return "az", version, python if home == "az" else f"{python}, for the container"
