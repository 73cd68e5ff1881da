"""Makes the runs of an experiment side by side, shows progress, and resumes after an interrupt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, Protocol, Self, TypeVar

from azure_harness.errors import HarnessError
from azure_harness.experiments.resume import FinishedRuns
from azure_harness.jobs import Send, Watcher, job_count, run_jobs
from azure_harness.reports.console import Printer
from azure_harness.staging import Listener
from azure_harness.staging.preloading import preload_cloud
from azure_harness.text.wording import counted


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


class Experiment:
    """A context manager around all the calls of `run`. Its runs are forgotten once it ends without error."""

    def __init__(self, command: str, jobs: int | None = None, fresh: bool = False) -> None:
        self.printer = Printer(animates=job_count(jobs, 2) == 1)
        self._jobs = jobs
        self._fresh = fresh
        self._finished = FinishedRuns(command)
        self._keys: set[str] = set()
        self._kept = 0
        self._said: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        self.printer.hide_progress()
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
            self.printer.hide_progress()
        return [results[key] for key in keys]

    def notice(self, message: str) -> None:
        """On stderr, and only once."""
        if message not in self._said:
            self._said.add(message)
            self.printer.hide_progress()
            self.printer.aside(f"fakeazure: {message}")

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
        self._printer = experiment.printer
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
        if not self._printer.is_live:
            self._printer.aside(f"[{self._done}/{self._total}] {run.name}: {outcome.verdict}")

    def tick(self) -> None:
        doing = [f"{self.waiting[index].name}: {text}" for index, text in self._doing.items()]
        self._printer.show_progress(f"{self._done} of {self._total} done", doing)
