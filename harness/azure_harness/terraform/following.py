"""Follows the Terraform states that were made against one cloud, reading each only when it has changed."""

import hashlib
import json
import os
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.paths import write_inside
from azure_harness.terraform.backends import STATE_FILE, StateBlob, StateFiles, current_state
from azure_harness.terraform.configuration import Backend
from azure_harness.terraform.data_dir import copy_of, known_roots, original_of
from azure_harness.terraform.diagnostics import Printed, json_in
from azure_harness.terraform.state import State
from fake_azure import Cloud

_NOTES = "states-seen"  # in the data folder


def note_state(
    root: Path, files: StateFiles, declared: Backend | None, data_dir: Path, environment: Mapping[str, str]
) -> None:
    """A file is noted by the way from `root`, so that a project can be moved."""
    with suppress(BadInput, OSError):  # The command can run without the note.
        place = files.main or current_state(root, declared, data_dir, environment)
        note = json.dumps(os.path.relpath(place, root) if isinstance(place, Path) else place).encode()
        if not (file := data_dir / _NOTES / hashlib.sha256(note).hexdigest()[:16]).exists():
            write_inside(data_dir, file, note)


def seen_states(home: Path) -> set[Path | StateBlob]:
    """Each place that a command has used, or that the next would use. It need not hold a state."""
    seen: list[Path | StateBlob] = [copy_of(home, home.parent / STATE_FILE)]
    for original, data_dir in known_roots(home).items():
        root = copy_of(home, original)
        with suppress(BadInput, OSError):
            seen.append(current_state(root, None, data_dir))
        for note in data_dir.glob(f"{_NOTES}/*"):
            with suppress(OSError, ValueError, TypeError):  # It is being written.
                place = json.loads(note.read_bytes())
                seen.append(root / place if isinstance(place, str) else StateBlob(*place))
    return {Path(os.path.normpath(place)) if isinstance(place, Path) else place for place in seen}


class DecryptedStates:
    """They are kept in `home`, where no module can read them."""

    def __init__(self, home: Path) -> None:
        self._home = home

    def plain(self, state: State) -> State:
        """`state` itself, unless it is encrypted and has been decrypted."""
        if state.is_encrypted and (file := self._file(state)).exists():
            return State.from_file(file)
        return state

    def keep(self, state: State, pulled: Printed) -> None:
        """`pulled` is the outcome of `state pull`."""
        if pulled.succeeded and (raw := json_in(pulled.output)):
            write_inside(self._home, self._file(state), json.dumps(raw).encode())

    def _file(self, state: State) -> Path:
        return self._home / "decrypted" / hashlib.sha256(json.dumps(state.raw).encode()).hexdigest()


_Place = Path | StateBlob


@dataclass(frozen=True)
class FoundState:
    """One that `is_damaged` cannot be read now, and `state` is what it last held."""

    name: str
    place: _Place
    state: State
    is_damaged: bool = False


@dataclass(frozen=True)
class _Reading:
    stamp: Hashable = None
    found: FoundState | None = None
    is_doubtful: bool = False


class States:
    def __init__(self, cloud: Cloud, home: Path) -> None:
        self._cloud = cloud
        self._home = home
        self.decrypted = DecryptedStates(home)
        self._readings: dict[_Place, _Reading] = {}

    def look(self) -> list[FoundState]:
        """In order of name."""
        places, last = seen_states(self._home), self._readings
        self._readings = {place: self._follow(place, last.get(place, _Reading())) for place in places}
        found = [reading.found for reading in self._readings.values() if reading.found]
        # A move to another backend leaves a copy behind, which falls out of date.
        by_age = sorted(found, key=lambda each: (each.state.serial, each.name))
        return sorted({each.state.lineage: each for each in by_age}.values(), key=lambda each: each.name)

    def _follow(self, place: _Place, last: _Reading) -> _Reading:
        stamp = self._stamp(place)
        if stamp == last.stamp and not last.is_doubtful:
            return last
        state = self.read(place)
        if state and state.is_encrypted:  # It is decrypted when its command ends.
            return _Reading(stamp, last.found, is_doubtful=True)
        if state and state.lineage:
            return _Reading(stamp, FoundState(self._name(place), place, state))
        # Terraform empties a file before it writes it, so it takes a second look to be sure.
        if stamp is not None and stamp != last.stamp and isinstance(place, Path):
            return _Reading(stamp, last.found, is_doubtful=True)
        return _Reading(stamp, replace(last.found, is_damaged=True) if last.found and state is None else None)

    def _stamp(self, place: _Place) -> Hashable:
        if isinstance(place, StateBlob):
            return self._content(place)
        with suppress(OSError):
            status = place.stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None

    def read(self, place: _Place) -> State | None:
        """None if it is damaged, and an empty state if there is none."""
        with suppress(BadInput, OSError, RecursionError):
            if isinstance(place, Path):
                state = State.from_file(place)
            else:
                state = State.from_bytes(self._content(place) or b"", place.name)
            state = self.decrypted.plain(state)
            if _is_sound(state):
                return state
        return None

    def _content(self, blob: StateBlob) -> bytes | None:
        """Until `init` has been given the rest, a partial backend names no blob."""
        return self._cloud.blob(*blob) if all(blob) else None

    def _name(self, place: _Place) -> str:
        if isinstance(place, StateBlob):
            return "/".join(place)
        return os.path.relpath(original_of(self._home, place), self._home.parent)


def _is_sound(state: State) -> bool:
    """An edit by hand may leave JSON of any shape."""
    entries = (entry for each in state.raw.get("resources") or () for entry in each.get("instances") or ())
    return (
        isinstance(state.serial, int)
        and isinstance(state.lineage, str | None)
        and all(isinstance(each.attributes, dict) for each in state.instances.values())
        and all(isinstance(entry.get("sensitive_attributes") or [], list) for entry in entries)
    )
