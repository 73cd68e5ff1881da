"""The working copies of one run: the first, each teammate's and each fresh agent's."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from azure_harness.configuration import copy_module, use_local_backend
from azure_harness.errors import BadInput
from azure_harness.staging import Stage
from azure_harness.terraform import Workspace

FIRST_PERSON = "me"

_STATE = "terraform.tfstate"
_NOT_CHECKED_IN = shutil.ignore_patterns(".terraform", ".fakeazure", "*.tfstate", "*.tfstate.*")


@dataclass
class _SharedState:
    """People act one at a time, so handing a local state to whoever acts next is as good as a backend."""

    holder: Path

    def hand_to(self, folder: Path) -> None:
        if folder != self.holder:
            (folder / _STATE).unlink(missing_ok=True)
            if (self.holder / _STATE).exists():
                shutil.move(self.holder / _STATE, folder / _STATE)
        self.holder = folder


@dataclass(frozen=True)
class _Copy:
    top: Path
    """Holds the root module, and any local modules that lie above it."""
    workspace: Workspace
    state: _SharedState


class WorkingCopies:
    def __init__(self, stage: Stage, scenario: Path, first_person: str, start: Path | None = None) -> None:
        """The first copy is of `start`, or else of the scenario."""
        self._stage = stage
        self._scenario = scenario
        self._made = 0
        top = self._new_folder()
        root = copy_module(start or scenario, top)
        self._current = _Copy(top, stage.sandbox.workspace(root), _SharedState(root))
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

    def lay_over(self, name: str) -> None:
        """Copies in a folder of the scenario, and then its folder for this major version of azurerm."""
        self._copy_in(self._scenario / name)
        self.lay_over_for_provider(name)

    def lay_over_for_provider(self, name: str) -> None:
        source = self._scenario / name
        if any(source.glob("azurerm-[0-9]*")) and (folder := source / f"azurerm-{self._major()}").is_dir():
            self._copy_in(folder)

    def write(self, name: str, text: str) -> None:
        self._put(name, text.encode(errors="replace"))

    def remove(self, name: str) -> None:
        path = self._inside(name)
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path.is_symlink() or path.exists():
            path.unlink()
        else:
            raise BadInput(f"There is no '{name}' to remove in the working copy.")

    def replace_foreign_backend(self) -> None:
        """An azurerm backend can reach only the fake. Any other might hold real state."""
        use_local_backend(self.workspace.folder, unless="azurerm")

    def _copy_in(self, source: Path, under: str = "") -> None:
        names = sorted(child.name for child in source.iterdir())
        for name in sorted(set(names) - _NOT_CHECKED_IN(source, names)):
            child = source / name
            if child.is_file():
                self._put(under + name, child.read_bytes()).chmod(child.stat().st_mode & 0o777 | 0o200)
            elif child.is_dir() and not source.resolve().is_relative_to(child.resolve()):
                self._copy_in(child, f"{under}{name}/")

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
        if not path.parent.resolve().is_relative_to(self._current.top):
            raise BadInput(f"'{name}' leaves the working copy through a link.")
        return path

    def _major(self) -> str:
        version = self.workspace.choice.providers.get("azurerm")
        if version is None:
            installed = self.workspace.tools.providers.get("azurerm")
            version = str(installed.version) if installed else ""
        return re.split(r"\D", version.removeprefix("v"))[0]

    def _clone(self, state: _SharedState | None) -> _Copy:
        top = self._new_folder()
        shutil.copytree(self._current.top, top, symlinks=True, ignore=_NOT_CHECKED_IN, dirs_exist_ok=True)
        root = top / self.workspace.folder.relative_to(self._current.top)
        workspace = self._stage.sandbox.workspace(root)
        workspace.variables.update(self.workspace.variables)
        return _Copy(top, workspace, state or _SharedState(root))

    def _new_folder(self) -> Path:
        self._made += 1
        folder = self._stage.folder / str(self._made)
        folder.mkdir()
        return folder
