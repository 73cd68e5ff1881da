"""Follows the Terraform states that were made against one cloud, reading each only when it has changed."""

import os
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.terraform.backends import StateBlob
from azure_harness.terraform.decrypted import DecryptedStates
from azure_harness.terraform.rehearsal.places import original_of
from azure_harness.terraform.seen import seen_states
from azure_harness.terraform.state import State
from fake_azure import Cloud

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
