"""Keeps Terraform away from any state that was not made against this cloud.

A refresh against the fake finds none of a real state's resources, and would drop them all from it.
"""

import hashlib
import json
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from azure_harness.errors import BadInput
from azure_harness.paths import real_path
from azure_harness.terraform.arguments import Arguments
from azure_harness.terraform.backends import StateFiles

_START_A_STATE = frozenset({"apply", "destroy", "import", "refresh"})
_WRITE_A_BACKUP = _START_A_STATE | {"taint", "untaint", "state push"}
_COPY_A_STATE = frozenset({"init", "state mv", "workspace new", "env new"})
_UNREADABLE = "unreadable"


class StateGuard:
    """Its ledger holds a file for each lineage and each saved plan made here, so it needs no lock.

    Whatever is inside `working_copy` is the harness's own, and needs no record.
    """

    def __init__(self, home: Path, working_copy: Path | None = None) -> None:
        self._ledger = home / "ledger"
        self._working_copy = working_copy

    @contextmanager
    def watch(self, arguments: Arguments, files: StateFiles) -> Iterator[None]:
        """Refuse the command with BadInput, or let it run and record what it makes."""
        touched = [*filter(None, [files.main]), *files.others, *self._planned_for(arguments)]
        for file in (*touched, *_backups(arguments, files), *_pushed(arguments, files)):
            self._require_ours(file)
        plans = (
            {plan: _digest(plan) for plan in arguments.paths("out")} if arguments.command == "plan" else {}
        )
        seed = self._seed(files.main) if files.main and arguments.command in _START_A_STATE else None
        try:
            yield
        finally:
            if files.main and seed:
                _remove_seed(files.main, seed)
            if arguments.command in _START_A_STATE | _COPY_A_STATE:
                for lineage in filter(None, map(_lineage_of, touched)):
                    self._record_lineage(lineage)
            for plan, before in plans.items():
                if (digest := _digest(plan)) and digest != before:
                    self._record("plans", digest, str(files.main or ""))

    def knows(self, lineage: str) -> bool:
        """Whether a state of this lineage was made here."""
        return self._entry("lineages", lineage).exists()

    def adopt(self, file: Path) -> None:
        """Take in a state that the harness made against this cloud, in a working copy."""
        if (lineage := _lineage_of(file)) and lineage != _UNREADABLE:
            self._record_lineage(lineage)

    def _is_in_copy(self, file: Path) -> bool:
        return self._working_copy is not None and real_path(file).is_relative_to(self._working_copy)

    def _require_ours(self, file: Path) -> None:
        lineage = None if self._is_in_copy(file) else _lineage_of(file)
        if lineage == _UNREADABLE:
            raise BadInput(
                f"Refusing to touch {file}: it is not a state that fakeazure can read, so it may be real. "
                "It is unchanged. Move it away, or work on a copy with `fakeazure check`."
            )
        if lineage and not self.knows(lineage):
            raise BadInput(
                f"Refusing to touch {file}: this state (lineage {lineage}) was not made against this "
                "folder's fake cloud, and a refresh would drop its real resources. It is unchanged. "
                "Work on a copy with `fakeazure check`, or move the state and its backup away."
            )

    def _planned_for(self, arguments: Arguments) -> list[Path]:
        """A saved plan carries a state and a backend of its own, and `apply` obeys them."""
        if arguments.command not in _START_A_STATE | {"init"} or arguments.command == "import":
            return []
        for operand in arguments.operands[:1]:
            plan = arguments.root / operand
            if plan.is_dir() and plan.resolve() != arguments.root:
                raise BadInput(f"Run Terraform inside {plan}, or use -chdir, instead of naming the folder.")
            if not self._is_in_copy(plan) and (digest := _digest(plan)):
                entry = self._entry("plans", digest)
                if not entry.exists():
                    raise BadInput(
                        f"Refusing to apply {plan}: this plan was not made against this folder's fake cloud, "
                        "and it may carry a real state. Make it again with `terraform plan -out` here."
                    )
                return [Path(state)] if (state := entry.read_text()) else []
        return []

    def _seed(self, file: Path) -> bytes | None:
        """Start the state ourselves, so that its lineage is on record before anything can be killed."""
        if _lineage_of(file):
            return None
        lineage = str(uuid.uuid4())
        self._record_lineage(lineage)
        empty = {
            "version": 4,
            "terraform_version": "0.12.0",
            "serial": 0,
            "lineage": lineage,
            "resources": [],
        }
        seed = json.dumps(empty).encode()
        # Terraform reports a state that is locked, or cannot be written, better than we could.
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("ab") as stream:
                _lock_as_terraform_does(stream)
                if stream.seek(0, 2) == 0:
                    stream.write(seed)
                    return seed
        return None

    def _record_lineage(self, lineage: str) -> None:
        self._record("lineages", lineage, lineage)

    def _record(self, kind: str, key: str, note: str) -> None:
        entry = self._entry(kind, key)
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.write_text(note)

    def _entry(self, kind: str, key: str) -> Path:
        return self._ledger / kind / hashlib.sha256(key.encode(errors="replace")).hexdigest()


def _backups(arguments: Arguments, files: StateFiles) -> list[Path]:
    if arguments.command not in _WRITE_A_BACKUP or not files.main or arguments.values("backup"):
        return []
    return [Path(f"{file}.backup") for file in arguments.paths("state-out") or [files.main]]


def _pushed(arguments: Arguments, files: StateFiles) -> list[Path]:
    is_local_push = arguments.command == "state push" and files.main
    return [arguments.root / name for name in arguments.operands if is_local_push and name != "-"]


def _remove_seed(file: Path, seed: bytes) -> None:
    """Leave what Terraform alone would have left: no state if it wrote none, and no backup of nothing."""
    backup = Path(f"{file}.backup")
    with suppress(OSError, ValueError):
        kept = json.loads(backup.read_bytes())
        if (kept.get("lineage"), kept.get("serial")) == (json.loads(seed)["lineage"], 0):
            backup.unlink()
    with suppress(OSError), file.open("r+b") as stream:
        _lock_as_terraform_does(stream)
        if stream.read() == seed:
            file.unlink()


def _lineage_of(file: Path) -> str | None:
    """None where there is no state to harm."""
    for _ in range(3):
        if not file.is_file() or not (content := file.read_bytes()):
            return None
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            return str(json.loads(content)["lineage"]) or _UNREADABLE
        time.sleep(0.03)  # Terraform rewrites a state in place, so another command may be half way through
    return _UNREADABLE


def _digest(file: Path) -> str | None:
    return hashlib.sha256(file.read_bytes()).hexdigest() if file.is_file() else None


def _lock_as_terraform_does(stream: IO[bytes]) -> None:
    import fcntl  # Windows lacks it, and imports this module for `fakeazure list`.

    fcntl.lockf(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
