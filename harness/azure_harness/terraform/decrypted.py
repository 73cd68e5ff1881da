"""Plain copies of the states that OpenTofu has encrypted. Only OpenTofu can work out the key."""

import hashlib
import json
import re
from pathlib import Path

from azure_harness.paths import write_inside
from azure_harness.processes import Outcome
from azure_harness.terraform.state import State


class DecryptedStates:
    """They are kept in `home`, where no module can read them."""

    def __init__(self, home: Path) -> None:
        self._home = home

    def plain(self, state: State) -> State:
        """`state` itself, unless it is encrypted and has been decrypted."""
        if state.is_encrypted and (file := self._file(state)).exists():
            return State.from_file(file)
        return state

    def keep(self, state: State, pulled: Outcome) -> None:
        """`pulled` is the outcome of `state pull`. Warnings may come before and after the state."""
        if pulled.succeeded and (start := re.search(r"^\{", pulled.output, re.MULTILINE)):
            raw = json.JSONDecoder().raw_decode(pulled.output, start.start())[0]
            write_inside(self._home, self._file(state), json.dumps(raw).encode())

    def _file(self, state: State) -> Path:
        return self._home / "decrypted" / hashlib.sha256(json.dumps(state.raw).encode()).hexdigest()
