"""Remembers what `init -upgrade` chose, since the user's lock file is never rewritten."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from azure_harness.configuration.versions import Version
from azure_harness.paths import write_inside
from azure_harness.toolchain.choice import ToolChoice
from azure_harness.toolchain.tools import Tools

_NOTE = "upgraded-providers.json"


def note_upgrade(data_dir: Path, locked: Mapping[str, Version], choice: ToolChoice, tools: Tools) -> None:
    """A version that an option chose lasts only as long as the option is given."""
    moves = {
        each.address: {str(locked[each.address]): each.version}
        for each in tools.providers.values()
        if each.address in locked and each.name not in choice.providers
    }
    write_inside(data_dir, data_dir / _NOTE, json.dumps(moves).encode())


def as_upgraded(data_dir: Path, locked: Mapping[str, Version]) -> dict[str, Version]:
    """An upgrade holds until the lock file names another version than it started from."""
    versions = dict(locked)
    for address, old in locked.items():
        with suppress(
            OSError, ValueError, LookupError, TypeError, AttributeError
        ):  # A module can write here.
            moves = json.loads((data_dir / _NOTE).read_bytes())
            versions[address] = Version.parse(moves[address][str(old)]) or old
    return versions
