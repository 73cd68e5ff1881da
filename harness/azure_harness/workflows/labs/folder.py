"""A lab's folder, and the record in it. A guard file there stops plain Terraform."""

import json
import os
import shlex
import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter

from azure_harness.errors import BadInput
from azure_harness.runtime.rehearsal.files import RehearsalFiles
from azure_harness.runtime.sandbox.folder import CloudFolder
from azure_harness.runtime.sandbox.variables import HOME_VARIABLE
from azure_harness.terraform.configuration.copying import Project, is_left_behind
from azure_harness.terraform.configuration.editing import last_override
from azure_harness.terraform.configuration.files import LAB_GUARD, SUFFIXES
from azure_harness.toolchain import ToolChoice
from fake_azure import Cloud, SnapshotError, load_cloud
from fake_azure.files.writing import write_atomically

# Every command loads the configuration first, and quotes the line that it cannot take. But `init` sets up
# the backend before it tells of that, so the backend is overridden too.
_GUARD = """\
# Plain Terraform would use your real Azure login, so this file stops it. The lab's own never reads it.
terraform {
  backend "local" {}
}

this_is_a_lab "Run Terraform inside `fakeazure lab shell`" {}
"""


def guard(root: Path) -> None:
    """Puts the file in each folder that has Terraform files, since any of them can be run as a root."""
    for name, folders, files in os.walk(root):
        folders[:] = [each for each in folders if not is_left_behind(each)]
        earlier = {Path(name, each) for each in files if each.endswith(LAB_GUARD)}
        if sum(each.endswith(SUFFIXES) for each in files) > len(earlier):
            file = last_override(Path(name), LAB_GUARD)
            if not file.is_file() or file.read_bytes() != _GUARD.encode():
                file.write_text(_GUARD)
            earlier.discard(file)
        for each in earlier:
            each.unlink()


NAME = ".fakeazure-lab"
BRIEF = "BRIEF.md"
_FORMAT = 1
_START_AGAIN = "Start the lab again in a new folder."


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass
class LabRecord:
    name: str
    scenario_file: str
    engine: str
    version: str
    providers: dict[str, str]
    az: str | None
    roles: list[str]
    addresses: list[str]
    """Every address that a plan or a state had on the way to the start."""
    started_at: str = field(default_factory=now)
    hints_taken: int = 0
    solution_seen: bool = False
    resets: int = 0
    as_of: date | None = None

    @property
    def choice(self) -> ToolChoice:
        engine = ToolChoice(engine="tofu" if self.engine == "tofu" else "terraform", version=self.version)
        return ToolChoice(providers=self.providers, az=self.az).over(engine)


class Start:
    """The lab as the learner first gets it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.files = path / "files"
        self.data_dir = path / "terraform-data"
        self.cloud = path / "cloud.json"
        self.journal = path / "journal.jsonl"
        self.state = path / "state.json"

    def open_cloud(self) -> Cloud:
        """Refuses a start of which any part is lost."""
        for part in (self.files, self.journal, self.state):
            if not part.exists():
                raise _damaged(part)
        try:
            return load_cloud(self.cloud)
        except SnapshotError as error:
            raise BadInput(f"{error} {_START_AGAIN}") from None


class LabFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.cloud = CloudFolder(root)
        self.scenario = root / NAME / "scenario"
        self.attempts = root / NAME / "attempts"
        self.start = Start(root / NAME / "start")
        self._record = root / NAME / "lab.json"

    @classmethod
    def around(cls, folder: Path) -> Self | None:
        """The lab that `folder` is, or lies in."""
        return next((cls(each) for each in (folder, *folder.parents) if (each / NAME).is_dir()), None)

    @classmethod
    def current(cls) -> Self:
        """The lab around the current folder, or else the one whose shell this is."""
        shells = [Path(home) for home in [os.environ.get(HOME_VARIABLE)] if home]
        for folder in (Path.cwd(), *shells):
            if lab := cls.around(folder):
                return lab
        nearby = sorted(found.parent.name for found in Path.cwd().glob(f"*/{NAME}"))
        advice = (
            f"Run `cd {shlex.quote(nearby[0])}` first" if len(nearby) == 1 else "Change to a lab's folder"
        )
        raise BadInput(
            f"This folder is not in a lab. {advice}, or make one with `fakeazure lab start NAME DIR`."
        )

    def read(self) -> LabRecord:
        try:
            keys = json.loads(self._record.read_bytes())
            if (found := keys.pop("format")) != _FORMAT:
                raise BadInput(
                    f"The lab in {self.root} has format {found!r}, "
                    f"and this fakeazure reads format {_FORMAT}. Upgrade fakeazure."
                )
            return TypeAdapter(LabRecord).validate_python(keys)
        except (FileNotFoundError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            raise _damaged(self._record) from None

    def write(self, record: LabRecord) -> None:
        keys = TypeAdapter(LabRecord).dump_python(record, mode="json")
        write_atomically(self._record, json.dumps({"format": _FORMAT, **keys}, indent=2).encode())

    def states(self) -> dict[Path, Path]:
        """The learner's local states, each by the path that it would have in the lab's folder."""
        top = RehearsalFiles(self.cloud.path).make_folder(self.root)
        files = (each for each in top.rglob("*.tfstate*") if each.is_file() and not each.is_symlink())
        return {file.relative_to(top): file for file in files}

    def open(self) -> None:
        """Refuses a lab that has lost its cloud. The guard is put back, and into any new folder."""
        guard(self.root)
        if not (self.cloud.snapshot.is_file() and self.cloud.journal.is_file()):
            raise BadInput(
                f"The lab's cloud is gone from {self.cloud.path}. Start over with `fakeazure lab reset`."
            )


def _damaged(file: Path) -> BadInput:
    return BadInput(f"{file} is missing or damaged. {_START_AGAIN}")


_NOT_SOURCE = (".git", ".terraform", ".venv", ".fakeazure", NAME)


def copy_source(source: Path, target: Path, is_left_out: Callable[[Path], bool] = lambda _: False) -> None:
    """Links are followed, so that nothing done to the copy reaches the original.

    One that leads out of the project is left out, for the module could read the copy.
    """
    project = Project(source.resolve())

    def left_out(folder: str, names: Iterable[str]) -> list[str]:
        paths = (Path(folder, name) for name in names)
        return [
            each.name
            for each in paths
            if each.name in _NOT_SOURCE
            or not _has_an_end(each)
            or is_left_out(each)
            or not project.holds(each.resolve())
        ]

    shutil.copytree(source, target, ignore=left_out)


def _has_an_end(path: Path) -> bool:
    """False for a pipe, a socket, a dangling link, and a link to a folder that holds it."""
    if path.is_symlink() and path.is_dir():
        return not any(each.resolve().is_relative_to(path.resolve()) for each in path.parents)
    return path.is_file() or path.is_dir()
