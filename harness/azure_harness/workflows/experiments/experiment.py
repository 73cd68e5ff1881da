"""Makes the runs of an experiment side by side, shows progress, and resumes after an interrupt."""

import hashlib
import json
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any, Generic, Protocol, Self, TypeVar

import platformdirs
from pydantic import TypeAdapter

from azure_harness.errors import HarnessError
from azure_harness.results.listener import Listener, Watcher
from azure_harness.runtime.environment import Settings, preload_cloud
from azure_harness.runtime.jobs import Send, job_count, run_jobs
from azure_harness.text import counted
from fake_azure.files.writing import write_atomically

T = TypeVar("T")

_FORMAT = 1
_SECONDS_KEPT = 7 * 24 * 3600


def key_of(settings: Settings, *parts: object) -> str:
    """A digest of the settings, the files that they name, fakeazure's version and each part's `repr`."""
    choice = settings.choice
    named = [Path(each) for each in (*settings.catalogs, choice.version, choice.az) if each]
    files = filter(Path.is_file, [*named, *(sorted(choice.mirror.rglob("*")) if choice.mirror else ())])
    stamps = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return hashlib.sha256(ascii((version("fake-azure"), settings, stamps, parts)).encode()).hexdigest()


class FinishedRuns:
    """A file for each run. One that is damaged or of another format counts as not there.

    A result is a dataclass, and is stored as JSON under its fields' names. Those are part of the format.
    """

    def __init__(self, command: str) -> None:
        self.folder = platformdirs.user_state_path("fakeazure") / "experiments" / command
        for file in self.folder.glob("*"):
            with suppress(OSError):
                if time.time() - file.stat().st_mtime > _SECONDS_KEPT:
                    file.unlink()

    def read(self, key: str, result_type: type[T]) -> T | None:
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            kept = json.loads(self._file(key).read_bytes())
            if kept["format"] == _FORMAT:
                return TypeAdapter(result_type).validate_python(kept["cell"])
        return None

    def write(self, key: str, result: Any) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(self._file(key), json.dumps({"format": _FORMAT, "cell": asdict(result)}).encode())

    def forget(self, keys: Iterable[str]) -> None:
        for key in keys:
            with suppress(OSError):
                self._file(key).unlink()

    def _file(self, key: str) -> Path:
        return self.folder / f"{key}.json"


class _Result(Protocol):
    """A dataclass of plain data."""

    @property
    def verdict(self) -> str:
        """In a word or two, for the progress."""

    @property
    def is_final(self) -> bool:
        """False if a resumed experiment should try again, as after a failed download."""


Result = TypeVar("Result", bound=_Result)


@dataclass(frozen=True)
class Run(Generic[Result]):
    name: str
    key: str
    """From `key_of`, given everything that decides the result."""
    work: Callable[[Listener], Result]
    """It may be called in a forked process. A HarnessError ends the whole experiment."""


class Display(Protocol):
    """Where the progress is shown."""

    @property
    def is_live(self) -> bool: ...

    def aside(self, text: str) -> None: ...

    def show_progress(self, headline: str, details: Sequence[str] = ()) -> None: ...

    def hide_progress(self) -> None: ...


class Experiment:
    """A context manager around all the calls of `run`. Its runs are forgotten once it ends without error."""

    def __init__(self, command: str, display: Display, jobs: int | None = None, fresh: bool = False) -> None:
        self.display = display
        self._jobs = jobs
        self._fresh = fresh
        self._finished = FinishedRuns(command)
        self._keys: set[str] = set()
        self._kept = 0
        self._said: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        self.display.hide_progress()
        if error is None:
            self._finished.forget(self._keys)
        elif self._kept:
            self.notice(f"Stopped with {counted(self._kept, 'run')} finished. The same command resumes.")

    def run(self, runs: Sequence[Run[Result]], result_type: type[Result]) -> list[Result]:
        """Each run's result, in order."""
        keys, earlier = [run.key for run in runs], len(self._keys)
        self._keys.update(keys)
        if self._fresh:
            self._finished.forget(keys)
        results = {key: result for key in keys if (result := self._finished.read(key, result_type))}
        self._kept += len(results)
        if results:
            self.notice(
                "Resuming: runs that an interrupted experiment finished are reused. --fresh starts over."
            )
        progress = _Progress(self, runs, results, earlier)
        if job_count(self._jobs, len(progress.waiting)) > 1:
            preload_cloud()
        try:
            run_jobs([partial(_work, run) for run in progress.waiting], self._jobs, progress)
        finally:
            self.display.hide_progress()
        return [results[key] for key in keys]

    def notice(self, message: str) -> None:
        """On stderr, and only once."""
        if message not in self._said:
            self._said.add(message)
            self.display.hide_progress()
            self.display.aside(f"fakeazure: {message}")

    def keep(self, key: str, result: _Result) -> None:
        try:
            self._finished.write(key, result)
            self._kept += 1
        except OSError as error:
            self.notice(f"Cannot write to {self._finished.folder}: {error.strerror}. An interrupt loses all.")


@dataclass(frozen=True)
class _Notice:
    text: str


class _Reporter(Listener):
    def __init__(self, send: Send) -> None:
        self._send = send

    def step_started(self, number: int, name: str) -> None:
        self._send(f"{number}. {name}")

    def notice(self, message: str) -> None:
        self._send(_Notice(message))


def _work(run: Run[Result], send: Send) -> Result:
    return run.work(_Reporter(send))


class _Progress(Watcher, Generic[Result]):
    """Adds to `results` as runs end."""

    def __init__(
        self, experiment: Experiment, runs: Sequence[Run[Result]], results: dict[str, Result], earlier: int
    ) -> None:
        self.waiting = [run for run in runs if run.key not in results]
        self._experiment = experiment
        self._display = experiment.display
        self._results = results
        self._earlier = earlier
        self._total = earlier + len(runs)
        self._doing: dict[int, str] = {}

    @property
    def _done(self) -> int:
        return self._earlier + len(self._results)

    def started(self, index: int) -> None:
        self.heard(index, "starting")

    def heard(self, index: int, message: str | _Notice) -> None:
        if isinstance(message, _Notice):
            self._experiment.notice(message.text)
        else:
            self._doing[index] = message
        self.tick()

    def ended(self, index: int, outcome: Result | HarnessError) -> None:
        run = self.waiting[index]
        if isinstance(outcome, HarnessError):
            raise outcome
        del self._doing[index]
        self._results[run.key] = outcome
        if outcome.is_final:
            self._experiment.keep(run.key, outcome)
        if not self._display.is_live:
            self._display.aside(f"[{self._done}/{self._total}] {run.name}: {outcome.verdict}")

    def tick(self) -> None:
        doing = [f"{self.waiting[index].name}: {text}" for index, text in self._doing.items()]
        self._display.show_progress(f"{self._done} of {self._total} done", doing)
