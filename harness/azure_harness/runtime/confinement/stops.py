"""Says what confinement stopped during a command, and which option would let it through."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from azure_harness.runtime.confinement.policy import Policy, is_within

LEAD = "Confinement stopped"

_MOST = 3
_LOOPBACK = re.compile(r"a connection to (127(?:\.\d+){3}):")
# The kernel tells nobody of a file that Landlock refuses, so we go by what the program then said.
_PATH = r"""(?<![^\s'"‘])((?:\.{0,2}/)[^:'"’]{0,1024}?|[^\s:'"‘’]{1,1024})"""  # noqa: RUF001 - coreutils quotes so
_REFUSED_FILE = re.compile(
    rf"""{_PATH}['"’]?: [Pp]ermission denied(?!: ')|Permission denied: '([^']+)'"""  # noqa: RUF001
)


class Stops:
    """Made before the command starts in `folder`, with `home`. The warm provider's stops count too."""

    def __init__(self, policy: Policy, folder: Path, home: Path) -> None:
        self._home = home
        self._policy = policy
        self._folder = folder
        self._start = Path(policy.stops).stat().st_size

    def describe(self, output: str) -> str:
        """One line, or nothing. `output` is the command's, with its line wrapping undone."""
        with Path(self._policy.stops).open(errors="replace") as file:
            file.seek(self._start)
            deeds = list(dict.fromkeys(file.read().splitlines()))
        files = list(dict.fromkeys([*self._refused_files(output), *self._missed_in_home(output)]))
        options = [
            f"--allow-host {found[1]} lets it connect" for each in deeds if (found := _LOOPBACK.match(each))
        ]
        options += [f"--allow-read {file} lets it read" for file in files if self._is_unreadable(file)]
        deeds += [f"access to {file}" for file in files]
        if not deeds:
            return ""
        more = f", and {len(deeds) - _MOST} more" if deeds[_MOST:] else ""
        advice = ", ".join([*list(dict.fromkeys(options))[:_MOST], "--unconfined lets it do anything"])
        return f"{LEAD} {'; '.join(deeds[:_MOST])}{more}. If you trust the module, {advice}."

    def _refused_files(self, output: str) -> Iterator[str]:
        for found in _REFUSED_FILE.finditer(output if "ermission denied" in output else ""):
            file = os.path.realpath(self._folder / (found[1] or found[2]))
            if not is_within(file, self._policy.writable):
                yield file

    def _missed_in_home(self, output: str) -> Iterator[str]:
        """The user's own files, where the module has looked in vain in its private home."""
        for name in re.findall(
            rf"""(?:~|{re.escape(str(self._home))})/([^\s:;,'"]+)""", output.partition("Error: ")[2]
        ):
            if not os.path.lexists(self._home / name) and os.path.lexists(Path.home() / name):
                yield str(Path.home() / name)

    def _is_unreadable(self, file: str) -> bool:
        return os.path.lexists(file) and not is_within(file, self._policy.readable)
