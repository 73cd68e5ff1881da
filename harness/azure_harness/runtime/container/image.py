"""Finds the image, or builds it."""

import hashlib
import io
import os
import tarfile
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Self

import docker
from docker.errors import ImageNotFound

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.paths import typed_path
from azure_harness.runtime.container.engine import chosen_network
from azure_harness.text import Notify

_PACKAGE = Path(__file__).resolve().parents[2]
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


_LINES_OF_CAUSE = 12


def provide_image(client: docker.DockerClient, notify: Notify) -> str:
    if ready := os.environ.get("FAKEAZURE_IMAGE"):
        # Never pulled: a short name that is misspelt would fetch a stranger's image and give it the files.
        if not _exists(client, ready):
            raise EnvironmentFault(
                f"FAKEAZURE_IMAGE names {ready}, which the engine does not have. Pull it, or unset that."
            )
        return ready
    recipe = Recipe.from_environment()
    tag = recipe.tag
    if not _exists(client, tag):
        notify(f"Building the image {tag}. It is needed once for each version of fakeazure.")
        _build(client, recipe, tag)
    return tag


def _exists(client: docker.DockerClient, name: str) -> bool:
    try:
        client.images.get(name)
    except ImageNotFound:
        return False
    return True


def _build(client: docker.DockerClient, recipe: Recipe, tag: str) -> None:
    said = ""
    with tempfile.TemporaryFile() as context:
        recipe.write_context(context)
        context.seek(0)
        for event in client.api.build(
            fileobj=context,
            custom_context=True,
            tag=tag,
            buildargs=dict(recipe.arguments),
            network_mode=chosen_network(),
            rm=True,
            forcerm=True,
            decode=True,
        ):
            said += event.get("stream", "")
            if "error" in event:
                lines = [f"  {line}" for line in f"{said}\n{event['error']}".splitlines() if line.strip()]
                cause = "\n".join(lines[-_LINES_OF_CAUSE:])
                raise EnvironmentFault(
                    f"Cannot build the image:\n{cause}\n"
                    "With no network, set FAKEAZURE_BASE_IMAGE and FAKEAZURE_WHEELS, or FAKEAZURE_IMAGE."
                )
