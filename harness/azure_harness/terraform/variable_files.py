"""Terraform cannot read the variable files that PowerShell writes, so it is given them as UTF-8."""

import codecs
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import mkdtemp

from fake_azure.files.text import decode

AUTOMATIC = ("terraform.tfvars", "terraform.tfvars.json", "*.auto.tfvars", "*.auto.tfvars.json")
_FLAGS = ("-var-file", "--var-file")


class VariableFiles:
    def __init__(self, folder: Path, notify: Callable[[str], object]) -> None:
        self._folder = folder
        self._notify = notify
        self._told: set[Path] = set()

    def made_readable(self, args: Sequence[str], scratch: Path) -> list[str]:
        """Rewrites the copy's own files. One that a flag names may be the user's, so it is copied."""
        for file in self._automatic():
            if (content := self._as_utf8(file)) is not None:
                file.unlink()  # It may be a link.
                file.write_bytes(content)
        return self.with_stand_ins(args, scratch)

    def with_stand_ins(self, args: Sequence[str], scratch: Path) -> list[str]:
        """All that can be done in the user's own folder, where Terraform finds the other files by itself."""
        words = list(args)
        for index, word in enumerate(args):
            flag, _, name = word.partition("=")
            if flag in _FLAGS and name:
                words[index] = f"{flag}={self._stand_in(name, scratch)}"
            elif index and args[index - 1] in _FLAGS:
                words[index] = self._stand_in(word, scratch)
        return words

    def unreadable(self, named: Sequence[str]) -> list[Path]:
        """Of the automatic files and the `named`, those that Terraform refuses for their encoding."""
        files = dict.fromkeys([*self._automatic(), *(self._folder / name for name in named)])
        return [file for file in files if _converted(file) is not None]

    def _automatic(self) -> list[Path]:
        return [file for pattern in AUTOMATIC for file in sorted(self._folder.glob(pattern))]

    def _stand_in(self, name: str, scratch: Path) -> str:
        file = self._folder / name
        if (content := self._as_utf8(file)) is None:
            return name
        copy = Path(mkdtemp(prefix="variables-", dir=scratch), file.name)
        copy.write_bytes(content)
        return str(copy)

    def _as_utf8(self, file: Path) -> bytes | None:
        content = _converted(file)
        if content is not None and file not in self._told:
            self._told.add(file)
            self._notify(
                f"Using a UTF-8 copy of {file.name}. "
                "Terraform itself needs it saved as UTF-8 with no byte-order mark."
            )
        return content


def _converted(file: Path) -> bytes | None:
    """None if Terraform can read the file, or has its own words for why not."""
    try:
        raw = file.read_bytes() if file.is_file() else b""
        content = decode(raw).encode()
    except (OSError, UnicodeError):
        return None
    is_readable = content == (raw if file.suffix == ".json" else raw.removeprefix(codecs.BOM_UTF8))
    return None if is_readable else content
