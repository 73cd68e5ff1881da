"""Runs the cells of an experiment side by side, shows progress, and resumes after an interrupt."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Self

from azure_harness.errors import HarnessError
from azure_harness.experiments.resume import Shelf
from azure_harness.jobs import Send, Watcher, job_count, run_jobs
from azure_harness.reports.console import Printer
from azure_harness.reports.records import Record
from azure_harness.staging import Listener
from azure_harness.text.wording import counted
from fake_azure import all_rules


@dataclass(frozen=True)
class Cell:
    name: str
    key: str
    """From `key_of`, given everything that decides the result."""
    work: Callable[[Listener], Record]
    """Its result must fit JSON. It may run in a forked process. A HarnessError ends the whole experiment."""
    tell: Callable[[Record], str] = lambda _: "done"
    """The result in a word or two, for the progress."""
    is_final: Callable[[Record], bool] = lambda _: True
    """False for a result that a resumed experiment should try again, such as a failed download."""


class Experiment:
    """A context manager around all the calls of `run`. Its cells are forgotten once it ends without error."""

    def __init__(self, command: str, jobs: int | None = None, fresh: bool = False) -> None:
        self.jobs = jobs
        self.printer = Printer(animates=job_count(jobs, 2) == 1)
        self._fresh = fresh
        self._shelf = Shelf(command)
        self._keys: set[str] = set()
        self._kept = 0
        self._said: set[str] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        self.printer.hide_progress()
        if error is None:
            self._shelf.clear(self._keys)
        elif self._kept:
            self.notice(f"Stopped with {counted(self._kept, 'run')} finished. The same command resumes.")

    def run(self, cells: Sequence[Cell]) -> list[Record]:
        """Each cell's result, in order, as JSON gives it back."""
        keys, earlier = [cell.key for cell in cells], len(self._keys)
        self._keys.update(keys)
        if self._fresh:
            self._shelf.clear(keys)
        results = {key: record for key in keys if (record := self._shelf.take(key)) is not None}
        self._kept += len(results)
        if results:
            self.notice(
                "Resuming: runs that an interrupted experiment finished are reused. --fresh starts over."
            )
        progress = _Progress(self, cells, results, earlier)
        if job_count(self.jobs, len(progress.waiting)) > 1:
            # Imported once, for all the workers to inherit.
            import_module("fake_azure.transport.server")
            all_rules()
        try:
            run_jobs([partial(_work, cell) for cell in progress.waiting], self.jobs, progress)
        finally:
            self.printer.hide_progress()
        return [results[key] for key in keys]

    def notice(self, message: str) -> None:
        """On stderr, and only once."""
        if message not in self._said:
            self._said.add(message)
            self.printer.hide_progress()
            self.printer.aside(f"fakeazure: {message}")

    def keep(self, cell: Cell, record: Record) -> None:
        try:
            if cell.is_final(record):
                self._shelf.put(cell.key, record)
                self._kept += 1
        except OSError as error:
            self.notice(f"Cannot write to {self._shelf.folder}: {error.strerror}. An interrupt loses all.")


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


def _work(cell: Cell, send: Send) -> str:
    return json.dumps(cell.work(_Reporter(send)))


class _Progress(Watcher):
    """Adds to `results` as cells end."""

    def __init__(
        self, experiment: Experiment, cells: Sequence[Cell], results: dict[str, Record], earlier: int
    ) -> None:
        self.waiting = [cell for cell in cells if cell.key not in results]
        self._experiment = experiment
        self._printer = experiment.printer
        self._results = results
        self._earlier = earlier
        self._total = earlier + len(cells)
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

    def ended(self, index: int, outcome: str | HarnessError) -> None:
        cell = self.waiting[index]
        if isinstance(outcome, HarnessError):
            raise outcome
        del self._doing[index]
        record = self._results[cell.key] = json.loads(outcome)
        self._experiment.keep(cell, record)
        if not self._printer.is_live:
            self._printer.aside(f"[{self._done}/{self._total}] {cell.name}: {cell.tell(record)}")

    def tick(self) -> None:
        doing = [f"{self.waiting[index].name}: {text}" for index, text in self._doing.items()]
        self._printer.show_progress(f"{self._done} of {self._total} done", doing)
