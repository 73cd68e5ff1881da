"""Which of the user's files the container sees, and where."""

import os
from dataclasses import dataclass, field
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath

# The image's own folders. A project may lie below one, but may not take its place.
_PROGRAMS = ("/bin", "/dev", "/etc", "/lib", "/lib64", "/proc", "/run", "/sbin", "/sys", "/usr")
_OF_THE_IMAGE = (*_PROGRAMS, "/usr/bin", "/usr/lib", "/usr/local/bin", "/opt/fakeazure", "/tmp", "/var/cache")


def inside(path: PurePath) -> str:
    """A path stays as it is, so that messages and reports hold true outside. C:\\x becomes /mnt/c/x."""
    if isinstance(path, PureWindowsPath) and path.drive:
        drive = path.drive.strip("\\:").lower().replace("\\", "/")
        return str(PurePosixPath("/mnt", drive, *path.parts[1:]))
    return path.as_posix()


def is_shareable(path: Path) -> bool:
    """The home folder as a whole is not, since it holds real logins."""
    hides_image = any(PurePosixPath(each).is_relative_to(inside(path)) for each in _OF_THE_IMAGE)
    return not hides_image and not Path.home().resolve().is_relative_to(path.resolve())


@dataclass
class Shares:
    cwd: Path
    _paths: set[Path] = field(default_factory=set)

    @property
    def outermost(self) -> list[Path]:
        return sorted(path for path in self._paths if self._paths.isdisjoint(path.parents))

    def add(self, path: Path) -> bool:
        """Shares the repository that holds `path`, or else `path` alone. False if it may not be shared."""
        for each in (path, path.resolve()):
            root = next((folder for folder in (each, *each.parents) if (folder / ".git").exists()), each)
            wanted = [root, *_history_of(root)] if is_shareable(root) else [each]
            self._paths.update(filter(is_shareable, wanted))
        return is_shareable(path)

    def add_named(self, word: str, *, is_program_argument: bool = False) -> str:
        """Shares what a word names, as PATH, NAME=PATH or PATH:VARIANT. Returns the word for the container.

        The words of a program that `exec` runs mean the image's /bin/sh, and not ours.
        """
        for text in (word.partition("=")[2], word, word.rpartition(":")[0]):
            if not (path := self._existing_part(text)):
                continue
            if not (is_program_argument and any(map(path.is_relative_to, _PROGRAMS))):
                self.add(path)
            return word if os.sep == "/" else word.replace(text, inside(Path(text)))
        return word

    def _existing_part(self, text: str) -> Path | None:
        """A file that is yet to be written, such as a report, needs its folder."""
        if not text:
            return None
        path = Path(os.path.normpath(self.cwd / text))
        if os.path.exists(path):  # noqa: PTH110 - unlike Path.exists, it takes any text
            return path
        has_folder = len(PurePath(text).parts) > 1 and os.path.isdir(path.parent)  # noqa: PTH112
        return path.parent if has_folder else None


def _history_of(root: Path) -> list[Path]:
    """A worktree or a submodule keeps its history in another repository's .git folder."""
    if not (root / ".git").is_file():
        return []
    folder = (root / (root / ".git").read_text(errors="replace").removeprefix("gitdir:").strip()).resolve()
    return [each for each in (folder, *folder.parents) if each.name == ".git" and each.is_dir()][:1]
