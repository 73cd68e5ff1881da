"""What `run` and `check` share: many runs at once, each reported whole and in order, and then a summary."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from azure_harness.errors import HarnessError
from azure_harness.reporting.console import Doing, Message, Printer, Reporter
from azure_harness.reporting.html import run_view
from azure_harness.reporting.progress import OneByOne, SideBySide
from azure_harness.reporting.publishing import Reports
from azure_harness.results import RunResult
from azure_harness.results.lines import report_ending, report_summary
from azure_harness.results.listener import Watcher
from azure_harness.results.model import gravest
from azure_harness.results.records import Record, Traffic, record_of_error, record_of_run, traffic_of
from azure_harness.results.secrets import Secrets
from azure_harness.runtime.environment import preload_cloud
from azure_harness.runtime.jobs import Send, job_count, run_jobs


@dataclass(frozen=True)
class ReportedRun:
    name: str
    work: Callable[[Reporter], RunResult]
    file: Path | None = None
    step_lines: Sequence[int] = ()
    title: str | None = None
    cause: str | None = None


@dataclass(frozen=True)
class _Finished:
    result: RunResult
    record: Record
    secrets: Secrets
    view: Record = field(default_factory=dict)
    traffic: Traffic | None = None

    @property
    def exit_status(self) -> int:
        return self.result.exit_status


_Outcome = _Finished | HarnessError


def run_and_report(runs: Sequence[ReportedRun], jobs: int | None, reports: Reports) -> int:
    """Returns the gravest exit status that any run calls for."""
    started = time.monotonic()
    names, jobs = [run.name for run in runs], job_count(jobs, len(runs))
    if jobs > 1:
        preload_cloud()
    with Printer(animates=jobs == 1) as printer:
        progress = OneByOne(names, printer) if jobs == 1 else SideBySide(names, printer)
        tasks = [partial(_run_one, run, reports) for run in runs]
        recorder = _Recorder(progress)
        outcomes = run_jobs(tasks, jobs, recorder if reports.are_wanted else progress)
        results = [outcome.result for outcome in outcomes if isinstance(outcome, _Finished)]
        printer.hide_progress()
        if results or len(runs) > 1:
            printer.say(report_summary(results, time.monotonic() - started, len(runs) - len(results)))
    if reports.are_wanted:
        for index, (run, outcome) in enumerate(zip(runs, outcomes, strict=True)):
            view = {"title": run.title, "cause": run.cause}
            view |= outcome.view if isinstance(outcome, _Finished) else {}
            reports.add(run.name, run.file, recorder.records[index], recorder.texts[index], view)
            if isinstance(outcome, _Finished) and outcome.traffic:
                reports.traffic.append((run.name, outcome.traffic))
    return gravest(outcome.exit_status for outcome in outcomes)


def _run_one(run: ReportedRun, reports: Reports, send: Send) -> _Finished:
    reporter = Reporter(send)
    result = run.work(reporter)
    reporter.say(report_ending(result))
    record = record_of_run(result, run.step_lines, with_requests=reports.want_requests)
    finished = _Finished(result.abridged(), record, reporter.secrets)
    if reports.want_views:
        finished = replace(finished, view=run_view(result, run.cause))
    if reports.want_traffic:
        finished = replace(finished, traffic=traffic_of(result))
    return finished


class _Recorder(Watcher):
    """Keeps each run for the reports, and passes everything on."""

    def __init__(self, progress: Watcher) -> None:
        self.texts: defaultdict[int, list[str]] = defaultdict(list)
        self.records: dict[int, Record] = {}
        self._progress = progress
        self._starts: dict[int, float] = {}

    def started(self, index: int) -> None:
        self._starts[index] = time.monotonic()
        self._progress.started(index)

    def heard(self, index: int, message: Message) -> None:
        if not isinstance(message, Doing):
            self.texts[index] += [line.text for line in message]
        self._progress.heard(index, message)

    def ended(self, index: int, outcome: _Outcome) -> None:
        seconds = time.monotonic() - self._starts[index]
        self.records[index] = (
            outcome.record if isinstance(outcome, _Finished) else record_of_error(outcome, seconds)
        )
        if isinstance(outcome, _Finished):  # A later step may have shown that a value is secret.
            self.texts[index] = list(map(outcome.secrets.hide, self.texts[index]))
        self._progress.ended(index, outcome)

    def tick(self) -> None:
        self._progress.tick()
