"""The working copies of one run: the first, each teammate's and each fresh agent's."""

import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from azure_harness.errors import BadInput, reading_input
from azure_harness.paths import real_path
from azure_harness.runtime.environment import Environment
from azure_harness.runtime.launching.workspace import Workspace
from azure_harness.terraform.backends import STATE_FILE
from azure_harness.terraform.configuration import copy_module, use_local_backend
from azure_harness.toolchain import ToolChoice

FIRST_PERSON = "me"

_NOT_CHECKED_IN = shutil.ignore_patterns(".terraform", ".fakeazure", "*.tfstate", "*.tfstate.*")


@dataclass
class _SharedState:
    """People act one at a time, so handing a local state to whoever acts next is as good as a backend."""

    holder: Path

    def hand_to(self, folder: Path) -> None:
        if folder != self.holder:
            (folder / STATE_FILE).unlink(missing_ok=True)
            if (self.holder / STATE_FILE).exists():
                shutil.move(self.holder / STATE_FILE, folder / STATE_FILE)
        self.holder = folder


@dataclass(frozen=True)
class _Copy:
    top: Path
    """Holds the root module, and any local modules that lie above it."""
    workspace: Workspace
    state: _SharedState
    layers: list[str] = field(default_factory=list)
    """The scenario's folders that have been laid over it, in order."""
    edited: set[Path] = field(default_factory=set)
    """What steps have written or removed since."""


class WorkingCopies:
    def __init__(
        self, environment: Environment, scenario: Path, first_person: str, start: Path | None = None
    ) -> None:
        """The first copy is of `start`, or else of the scenario."""
        self._environment = environment
        self._scenario = scenario
        top = self._environment.new_folder()
        root = copy_module(start or scenario, top)
        self._current = _Copy(top, environment.workspace(root, scenario), _SharedState(root))
        self._people = {first_person: self._current}

    @property
    def workspace(self) -> Workspace:
        return self._current.workspace

    @property
    def reaches_outside(self) -> bool:
        """Whether the configuration uses files above its own folder."""
        return list(self._current.top.iterdir()) != [self.workspace.folder]

    def switch_to(self, person: str) -> None:
        if person not in self._people:
            self._people[person] = self._clone(self._current.state)
            self.workspace.share_backend_with(self._people[person].workspace)
        self._current = self._people[person]
        self._current.state.hand_to(self.workspace.folder)

    def switch_to_fresh_agent(self) -> None:
        self._current = self._clone(None)

    def switch_tools(self, choice: ToolChoice) -> None:
        """Swaps the old azurerm major's files for the new one's, but for those that steps have edited."""
        layers = [self._scenario / name for name in self._current.layers]
        old = self._major() if any(map(_has_majors, layers)) else None
        self.workspace.choice = choice.over(self.workspace.choice)
        if old is None or (new := self._major()) == old:
            return
        by_major = [layer / f"azurerm-{major}" for layer in layers for major in (old, new)]
        names = {name for folder in by_major if folder.is_dir() for name in _files_in(folder)}
        for name in sorted(names):
            was, source = (_topmost(layers, major, name) for major in (old, new))
            if was == source or self._current.edited & {Path(name), *Path(name).parents}:
                continue
            if source:
                self._copy_file(source, name)
            else:
                self._inside(name).unlink(missing_ok=True)

    def lay_over(self, name: str) -> None:
        """Copies in a folder of the scenario, and then its folder for this major version of azurerm."""
        self._copy_in(self._scenario / name)
        self.lay_over_for_provider(name)

    def lay_over_for_provider(self, name: str) -> None:
        source = self._scenario / name
        self._current.layers.append(name)
        if _has_majors(source) and (folder := source / f"azurerm-{self._major()}").is_dir():
            self._copy_in(folder)

    def write(self, name: str, text: str) -> None:
        self._put(name, text.encode(errors="replace"))
        self._current.edited.add(Path(name))

    def remove(self, name: str) -> None:
        path = self._inside(name)
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path.is_symlink() or path.exists():
            path.unlink()
        else:
            raise BadInput(f"There is no '{name}' to remove in the working copy.")
        self._current.edited.add(Path(name))

    def replace_foreign_backend(self) -> None:
        """An azurerm backend can reach only the fake. Any other might hold real state."""
        use_local_backend(self.workspace.folder, unless="azurerm")

    def _copy_in(self, source: Path) -> None:
        with reading_input():
            names = list(_files_in(source))
        for name in names:
            self._copy_file(source / name, name)

    def _copy_file(self, source: Path, name: str) -> None:
        with reading_input():
            content = source.read_bytes()
        self._put(name, content).chmod(source.stat().st_mode & 0o777 | 0o200)
        self._current.edited.discard(Path(name))

    def _put(self, name: str, content: bytes) -> Path:
        path = self._inside(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
        except (IsADirectoryError, NotADirectoryError, FileExistsError):
            raise BadInput(f"Cannot write '{name}': a file and a folder would share a name.") from None
        path.write_bytes(content)
        return path

    def _inside(self, name: str) -> Path:
        path = self.workspace.folder / name
        if not real_path(path.parent).is_relative_to(self._current.top):
            raise BadInput(f"'{name}' leaves the working copy through a link.")
        return path

    def _major(self) -> str:
        version = self.workspace.choice.providers.get("azurerm")
        if version is None:
            installed = self.workspace.tools.providers.get("azurerm")
            version = str(installed.version) if installed else ""
        return re.split(r"\D", version.removeprefix("v"))[0]

    def _clone(self, state: _SharedState | None) -> _Copy:
        top = self._environment.new_folder()
        shutil.copytree(self._current.top, top, symlinks=True, ignore=_NOT_CHECKED_IN, dirs_exist_ok=True)
        root = top / self.workspace.folder.relative_to(self._current.top)
        workspace = self._environment.workspace(root, self._scenario)
        workspace.variables.update(self.workspace.variables)
        workspace.choice = self.workspace.choice
        history = list(self._current.layers), set(self._current.edited)
        return _Copy(top, workspace, state or _SharedState(root), *history)


def _files_in(source: Path, under: str = "") -> Iterator[str]:
    names = sorted(child.name for child in source.iterdir())
    for name in sorted(set(names) - _NOT_CHECKED_IN(source, names)):
        child = source / name
        if child.is_file():
            yield under + name
        elif child.is_dir() and not source.resolve().is_relative_to(child.resolve()):
            yield from _files_in(child, f"{under}{name}/")


def _has_majors(folder: Path) -> bool:
    return any(folder.glob("azurerm-[0-9]*"))


def _topmost(layers: list[Path], major: str, name: str) -> Path | None:
    """The scenario's file that has this name in a copy made for that major version."""
    files = [folder / name for layer in layers for folder in (layer, layer / f"azurerm-{major}")]
    return next((file for file in reversed(files) if file.is_file()), None)
