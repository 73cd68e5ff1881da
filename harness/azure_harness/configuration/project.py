"""Which of the user's files belong with a module. A link or a `..` may lead to any others, keys included."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from azure_harness.paths import homes

_HISTORY = ".git"  # Its settings may hold a token, as after a checkout in CI.


class Project:
    """The root module's repository. Without one, its outermost folder below home, /tmp or /."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._homes = homes()
        # A repository of dotfiles is no project, and nor is any folder that holds home itself.
        folders = [each for each in (root, *root.parents) if not self._holds_home(each)]
        self._repository = next((each for each in folders if (each / _HISTORY).exists()), None)
        shared = {Path("/"), Path(tempfile.gettempdir()).resolve(), *self._homes}
        outermost = next((each for each in (root, *root.parents) if each.parent in shared), root)
        self._folders = {self._repository or outermost}

    def add_module(self, folder: Path) -> None:
        """A module that the configuration calls belongs with it, wherever it is kept."""
        if not self._holds_home(folder):
            self._folders.add(folder)

    def holds(self, real: Path) -> bool:
        return any(
            real.is_relative_to(folder)
            and _HISTORY not in real.relative_to(folder).parts
            and not any(real.is_relative_to(home) and home.is_relative_to(folder) for home in self._homes)
            for folder in self._folders
        )

    def readable(self) -> Iterator[Path]:
        """What a module may read where it lies, by an absolute path."""
        top = self._repository or self._root
        if self._holds_home(top):
            return
        if not self._repository:
            yield top
        elif os.access(top, os.R_OK):
            yield from (each for each in top.iterdir() if each.name != _HISTORY and not each.is_symlink())

    def _holds_home(self, folder: Path) -> bool:
        return folder == folder.parent or any(home.is_relative_to(folder) for home in self._homes)
