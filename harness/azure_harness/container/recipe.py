"""What the image is built from. A checkout and an installed wheel give the same files."""

import hashlib
import io
import os
import tarfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Self

from azure_harness.errors import BadInput
from azure_harness.paths import typed_path

_PACKAGE = Path(__file__).resolve().parent.parent
_PROJECT_FILES = ("Dockerfile", "pyproject.toml", "README.md", "LICENSE")
_IN_WHEEL = "project"  # where pyproject.toml puts those files
_NOT_SOURCE = {"__pycache__", ".terraform", ".fakeazure"}


@dataclass(frozen=True)
class Recipe:
    files: Mapping[str, Path]
    arguments: dict[str, str]

    @classmethod
    def from_environment(cls) -> Self:
        base = os.environ.get("FAKEAZURE_BASE_IMAGE")
        return cls(dict(sorted([*_sources(), *_wheels()])), {"BASE_IMAGE": base} if base else {})

    @property
    def tag(self) -> str:
        """Wheels are only one way to get the dependencies, so an image built from them is found without."""
        digest = hashlib.sha256(repr(self.arguments).encode())
        for name, path in self.files.items():
            if not name.startswith("wheels/"):
                digest.update(name.encode() + b"\0" + hashlib.sha256(path.read_bytes()).digest())
        return f"fakeazure:{digest.hexdigest()[:16]}"

    def write_context(self, stream: IO[bytes]) -> None:
        with tarfile.open(fileobj=stream, mode="w") as archive:
            for name, path in self.files.items():
                content = path.read_bytes()
                entry = tarfile.TarInfo(name)
                # Windows keeps no executable bit, so a script is known by its first line.
                entry.size, entry.mode = len(content), 0o755 if content.startswith(b"#!") else 0o644
                archive.addfile(entry, io.BytesIO(content))


def _sources() -> Iterator[tuple[str, Path]]:
    is_wheel = (_PACKAGE / _IN_WHEEL).is_dir()
    checkout = _PACKAGE.parent.parent
    cloud = find_spec("fake_azure")
    assert cloud
    assert cloud.origin
    for name in _PROJECT_FILES:
        yield name, (_PACKAGE / _IN_WHEEL if is_wheel else checkout) / name
    yield from _tree("fake_azure", Path(cloud.origin).parent)
    yield from _tree("scenarios", (_PACKAGE if is_wheel else checkout) / "scenarios")
    yield from _tree("harness/azure_harness", _PACKAGE, but=(_IN_WHEEL, "scenarios"))


def _tree(name: str, folder: Path, but: tuple[str, ...] = ()) -> Iterator[tuple[str, Path]]:
    for path in folder.rglob("*"):
        relative = path.relative_to(folder)
        if relative.parts[0] not in but and _NOT_SOURCE.isdisjoint(relative.parts) and path.is_file():
            yield f"{name}/{relative.as_posix()}", path


def _wheels() -> list[tuple[str, Path]]:
    if not (folder := os.environ.get("FAKEAZURE_WHEELS")):
        return []
    if wheels := [(f"wheels/{path.name}", path) for path in typed_path(folder).glob("*.whl")]:
        return wheels
    raise BadInput(f"FAKEAZURE_WHEELS names {folder}, which holds no .whl file.")
