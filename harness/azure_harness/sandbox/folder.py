"""The `.fakeazure/` folder, where `exec` and `serve` keep a cloud from one call to the next."""

import fcntl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.terraform.lock_file import locked
from fake_azure import Cloud, SnapshotError, UnknownRule, load_cloud, save_cloud
from fake_azure.files import write_atomically

NAME = ".fakeazure"
_FORMAT = "1"


@dataclass(frozen=True)
class CloudOptions:
    fresh: bool = False
    seed: int | None = None
    without_rules: tuple[str, ...] = ()
    real_time: bool = False
    roles: tuple[str, ...] = ()


class CloudFolder:
    def __init__(self, project: Path) -> None:
        self.path = project / NAME
        self.snapshot = self.path / "cloud.json"

    def prepare(self) -> None:
        """Make the folder, or check that this version of fakeazure can use the one that is there."""
        format_file = self.path / "format"
        try:
            self.path.mkdir(exist_ok=True)
            if not format_file.exists():
                (self.path / ".gitignore").write_text("*\n")
                write_atomically(format_file, f"{_FORMAT}\n".encode())
        except OSError as error:
            raise EnvironmentFault(f"Cannot keep a cloud in {self.path}: {error.strerror}.") from error
        if (found := format_file.read_text(errors="replace").strip()) != _FORMAT:
            raise BadInput(
                f"{self.path} has format {found!r}, and this fakeazure reads format {_FORMAT}. "
                "Upgrade fakeazure, or delete the folder to start over."
            )

    @contextmanager
    def claim(self) -> Iterator[bool]:
        """True if the folder is ours until the block ends, and False if another process has it."""
        with ExitStack() as stack:
            try:
                stack.enter_context(locked(self.path, fcntl.LOCK_EX | fcntl.LOCK_NB))
            except BlockingIOError:
                is_ours = False
            else:
                is_ours = True
            yield is_ours

    def open_cloud(self, options: CloudOptions) -> Cloud:
        try:
            return self._load(options) if self.snapshot.exists() and not options.fresh else self._new(options)
        except UnknownRule as error:
            raise BadInput(str(error)) from error

    def _new(self, options: CloudOptions) -> Cloud:
        cloud = Cloud(seed=options.seed or 0, without_rules=options.without_rules)
        try:
            save_cloud(cloud, self.snapshot)
        except SnapshotError as error:
            raise EnvironmentFault(str(error)) from error
        return cloud

    def _load(self, options: CloudOptions) -> Cloud:
        try:
            cloud = load_cloud(self.snapshot, without_rules=options.without_rules)
        except SnapshotError as error:
            raise BadInput(f"{error} Use --fresh to start over with an empty cloud.") from error
        if options.seed not in (None, cloud.seed):
            raise BadInput(
                f"The cloud in {self.path} was made with seed {cloud.seed}. "
                f"Add --fresh to start over with seed {options.seed}."
            )
        return cloud
