"""Makes a working copy of a root module, with everything outside its folder that it uses."""

import glob
import os
import re
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path

from azure_harness.configuration.files import module_files
from azure_harness.configuration.reader import read_configuration
from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.paths import real_path
from fake_azure.files.text import decode

_LEFT_BEHIND = re.compile(
    r"\.(git|hg|svn|terraform|terragrunt-cache|fakeazure(-lab)?|tox|venv)|node_modules|__pycache__"
    r"|.*\.tfstate(\..*)?"
)
# A folder that holds one of these is a virtual environment or a cache, whatever its name.
_MARKERS = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG")
_INTERPOLATION = re.compile(r"\$\{[^{}]*\}|%[sdv]")
_PATH_UPWARDS = re.compile(
    r'(?P<base>\$\{\s*path\.(?:module|root|cwd)\s*\}/|"%s/|")'
    r'(?P<path>(?:\./)?\.\.(?:/(?:\$\{[^{}]*\}|[^"\\\n$])*)?)(?=["\\\n$])'
)


def copy_module(root: Path, into: Path) -> Path:
    """Copies `root` to a folder of the same name somewhere under `into`, and returns that folder.

    Relative paths lead where they did, and every link in the copy leads to another part of the copy.
    """
    views = [read_configuration(root, engine=engine) for engine in ("terraform", "tofu")]
    root = views[0].root
    contents = _Contents(destination=into.resolve(), root=root)
    for folder in dict.fromkeys(folder for view in views for folder in view.local_modules):
        contents.add(folder)
        for base, path in _paths_upwards(folder, root):
            contents.add_matches(base, path)
    try:
        return contents.write()
    except OSError as error:
        raise EnvironmentFault(f"Cannot copy {root} to {into}: {error}.") from error


def _paths_upwards(module: Path, root: Path) -> Iterator[tuple[Path, str]]:
    """Strings that look like paths out of a folder, each with a folder that it may start from."""
    variables = [file for file in module.glob("*.tfvars*") if file.is_file()]
    for file in {*module_files(module, "terraform"), *module_files(module, "tofu"), *variables}:
        try:
            text = decode(file.read_bytes(), "replace")
        except OSError as error:
            raise BadInput(f"Cannot read {file}: {error.strerror}.") from error
        for match in _PATH_UPWARDS.finditer(text):
            # A bare "../" is more likely an argument to a string function than a folder to copy.
            if "path." in match["base"] or _INTERPOLATION.sub("", match["path"]).strip("./"):
                yield from ((base, match["path"]) for base in {module, root})


class _Contents:
    """The real folders, files and links to copy. The copy keeps their places relative to each other."""

    def __init__(self, destination: Path, root: Path) -> None:
        self._destination = destination
        self._root = root
        self._reach = {root.parent}
        self._folders: set[Path] = set()
        self._files: set[Path] = set()
        self._links: dict[Path, Path] = {}

    def add_matches(self, base: Path, path: str) -> None:
        parts = Path(path).parts
        climb = next((index for index, part in enumerate(parts) if part != ".."), len(parts))
        top = Path(os.path.normpath(base.joinpath(*parts[:climb])))
        self._reach.add(top)  # Even if nothing is there yet: Terraform may be about to write it.
        pattern = _INTERPOLATION.sub("*", glob.escape("/".join(parts[climb:])))
        # Path.glob rejects "**" inside a name, which two interpolations side by side would give.
        for found in top.glob(re.sub(r"\*+", "*", pattern)) if pattern else [top]:
            self._add_by_way_of(top, found.relative_to(top), is_named="*" not in pattern)

    def add(self, path: Path) -> None:
        if path in self._folders or path == self._destination:
            return
        if path.is_file():
            self._files.add(path)
        elif path.is_symlink():
            self._add_link(path, with_contents=True)
        elif path.is_dir() and os.access(path, os.R_OK | os.X_OK):
            self._folders.add(path)
            for child in path.iterdir():
                if not _is_left_behind(child):
                    self.add(child)

    def write(self) -> Path:
        parents = [path.parent for path in (*self._files, *self._links)]
        folders = {*self._folders, *parents, *self._links.values()}
        top = Path(os.path.commonpath([*folders, *self._reach]))

        def copied(path: Path) -> Path:
            return self._destination / path.relative_to(top)

        for folder in folders:
            copied(folder).mkdir(parents=True, exist_ok=True)
        for file in self._files:
            if os.access(file, os.R_OK):
                shutil.copyfile(file, copied(file))
                copied(file).chmod(stat.S_IMODE(file.stat().st_mode) & 0o777 | stat.S_IWUSR)
        for link, target in self._links.items():
            copied(link).unlink(missing_ok=True)
            copied(link).symlink_to(os.path.relpath(target, link.parent))
        return copied(self._root)

    def _add_by_way_of(self, folder: Path, path: Path, is_named: bool) -> None:
        """Adds folder/path, and any links on the way to it."""
        for part in path.parent.parts:
            if (folder / part).is_symlink():
                self._add_link(folder / part, with_contents=False)
            folder = real_path(folder / part)
        found = Path(os.path.normpath(folder / path.name))
        if is_named or not _is_left_behind(found):
            self.add(found)

    def _add_link(self, link: Path, with_contents: bool) -> None:
        if not link.is_dir():
            return
        target = self._links[link] = link.resolve()
        # A link up to one of its own parents would bring in a whole repository or home folder.
        if with_contents and not link.is_relative_to(target):
            self.add(target)


def _is_left_behind(path: Path) -> bool:
    if _LEFT_BEHIND.fullmatch(path.name):
        return True
    return path.is_dir() and any(os.path.lexists(path / marker) for marker in _MARKERS)
