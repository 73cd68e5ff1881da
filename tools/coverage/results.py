"""What became of each example, in a file of its own, so that any number of runs can share the folder."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from fake_azure.files.writing import write_atomically

PASSED = "passed"


@dataclass(frozen=True)
class Result:
    name: str
    commit: str
    seconds: float
    cause: str = PASSED
    detail: str = ""
    """The same for failures that one fix would mend."""
    step: str = ""
    error: str = ""
    exchanges: list[tuple[str, str, str]] = field(default_factory=list)
    """A line for the request and its status, then both bodies."""
    types: list[str] = field(default_factory=list)
    """The resource types in the state after a successful apply."""

    @property
    def passed(self) -> bool:
        return self.cause == PASSED


@dataclass(frozen=True)
class Results:
    folder: Path

    def get(self, name: str) -> Result | None:
        file = self.file(name)
        return Result(**json.loads(file.read_text())) if file.exists() else None

    def put(self, result: Result) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self.file(result.name), json.dumps(asdict(result), indent=1).encode())

    def file(self, name: str) -> Path:
        return self.folder / f"{name.replace('/', '+')}.json"
