"""A cloud and its workspaces at one moment. Restoring only one of them would look like drift."""

import shutil
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

from azure_harness.runtime.environment import Environment
from azure_harness.terraform.backends import BACKEND_RECORD
from azure_harness.terraform.data_dir import data_dir_for
from azure_harness.testing.workspace import Workspace

# Of what `init` and `workspace select` leave in the data folder, these say where the state is.
_WHEREABOUTS = (BACKEND_RECORD, "environment")


class Snapshot:
    """Made by `Azure.snapshot`, for `Azure.restore`."""

    def __init__(self, environment: Environment, workspaces: Sequence[Workspace], folder: Path) -> None:
        self._environment = environment
        self._cloud = environment.cloud.snapshot()
        self._copies = {each: folder / str(number) for number, each in enumerate(workspaces)}
        self._vars = {each: deepcopy(each.vars) for each in workspaces}
        self._whereabouts = {
            file: file.read_bytes() for each in workspaces for file in self._records_of(each) if file.exists()
        }
        for workspace, copy in self._copies.items():
            shutil.copytree(workspace._top, copy, symlinks=True)

    def _restore(self, workspaces: Sequence[Workspace]) -> None:
        self._environment.cloud.restore(self._cloud)
        for workspace in workspaces:
            for file in self._records_of(workspace):
                file.unlink(missing_ok=True)
            if workspace in self._copies:
                _delete_files(workspace._top, "*")
                shutil.copytree(self._copies[workspace], workspace._top, symlinks=True, dirs_exist_ok=True)
                workspace.vars = deepcopy(self._vars[workspace])
            else:  # It came later, so nothing that it made exists any more.
                _delete_files(workspace._top, "*.tfstate")
        for file, content in self._whereabouts.items():
            file.write_bytes(content)

    def _records_of(self, workspace: Workspace) -> list[Path]:
        return [
            data_dir_for(self._environment.sandbox.home, workspace.folder) / name for name in _WHEREABOUTS
        ]


def _delete_files(top: Path, pattern: str) -> None:
    """Folders stay, because a warm provider may be running in one."""
    for path in list(top.rglob(pattern)):
        if path.is_symlink() or path.is_file():
            path.unlink()
