"""Remembers where each root module has kept a state, so that states can be found without Terraform."""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from azure_harness.configuration import Backend
from azure_harness.errors import BadInput
from azure_harness.paths import write_inside
from azure_harness.terraform.backends import STATE_FILE, StateBlob, StateFiles, current_state
from azure_harness.terraform.data_dir import known_roots
from azure_harness.terraform.rehearsal.places import copy_of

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
