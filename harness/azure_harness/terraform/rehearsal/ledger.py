"""What is remembered of the copy from one command to the next."""

import json
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from azure_harness.configuration.copying import is_left_behind
from azure_harness.configuration.editing import OVERRIDE
from azure_harness.errors import BadInput
from azure_harness.paths import write_inside
from azure_harness.terraform.lock_file import LOCK_FILE
from azure_harness.terraform.rehearsal.places import copy_of, top_of

_OF_A_STATE = re.compile(r"\.(.*)\.lock\.info|(.*?)(?:\.\d+)?\.backup")


@dataclass
class Ledger:
    """Files go by the way from `folder`, which holds `.fakeazure/`, so that it can be moved."""

    folder: str
    agreed: dict[str, str] = field(default_factory=dict)
    """Each file's digest when the original and the copy were last the same."""
    made: dict[str, int] = field(default_factory=dict)
    """When a rehearsal last wrote each file that it made. One with another time has become the user's."""
    states: list[str] = field(default_factory=list)
    """A state may have any name."""

    def name_of(self, original: Path) -> str:
        return os.path.relpath(original, self.folder)

    def original(self, name: str) -> Path:
        return Path(os.path.normpath(Path(self.folder, name)))

    def is_private(self, original: Path) -> bool:
        """Whether the user and the rehearsal each have their own, and neither sees the other's."""
        companion = _OF_A_STATE.fullmatch(original.name)
        state = original.with_name(companion[1] or companion[2] or original.name) if companion else original
        return (
            is_left_behind(original.name)
            or original.name.endswith((LOCK_FILE, OVERRIDE))
            or original.match(".fakeazure-*.draft")
            or any(self.name_of(each) in self.states for each in {original, state} if self.states)
        )


@contextmanager
def opened(home: Path) -> Iterator[Ledger]:
    """What the block changes is saved, however it ends."""
    file, folder = home / "rehearsal.json", str(home.parent)
    try:
        ledger = Ledger(**json.loads(file.read_bytes())) if file.exists() else Ledger(folder)
    except (ValueError, TypeError):
        raise BadInput(
            f"{file} is damaged. Delete it: the files that rehearsals made are then yours."
        ) from None
    before = asdict(ledger) if file.exists() else None
    try:
        if ledger.folder != folder:
            _follow_move(home, Path(ledger.folder))
            ledger.folder = folder
        yield ledger
    finally:
        if asdict(ledger) != before:
            write_inside(home, file, json.dumps(asdict(ledger)).encode())


def _follow_move(home: Path, old_folder: Path) -> None:
    """After a kill, the next call goes on with what is left in `moving`."""
    moving = home / "rehearsal.moving"
    if top_of(home).exists() and not moving.exists():
        top_of(home).rename(moving)
    for folder, _, names in os.walk(moving):
        way = os.path.relpath("/" / Path(folder).relative_to(moving), old_folder)
        for name in names:
            target = copy_of(home, home.parent / way / name)
            target.parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).replace(target)
    shutil.rmtree(moving, ignore_errors=True)
