"""What `run` and `check` share: many runs at once, each told whole and in order, and then a summary."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from azure_harness.cli.audience import OneByOne, SideBySide
from azure_harness.errors import HarnessError
from azure_harness.jobs import Send, Watcher, job_count, run_jobs
from azure_harness.reports.console import Printer
from azure_harness.reports.narrator import Doing, Message, Narrator
from azure_harness.reports.publishing import Reports
from azure_harness.reports.records import Record, record_of_error, record_of_run
from azure_harness.reports.story import tell_ending, tell_summary
from azure_harness.results import RunResult
from azure_harness.results.model import gravest
from azure_harness.results.secrets import Secrets
from azure_harness.staging.preloading import preload_cloud

if TYPE_CHECKING:
    from azure_harness.reports.har import Traffic


@dataclass(frozen=True)
class Story:
    name: str
    tell: Callable[[Narrator], RunResult]
    file: Path | None = None
    step_lines: Sequence[int] = ()
    title: str | None = None
    cause: str | None = None


@dataclass(frozen=True)
class _Told:
    result: RunResult
    record: Record
    secrets: Secrets
    view: Record = field(default_factory=dict)
    traffic: "Traffic | None" = None

    @property
    def exit_status(self) -> int:
        return self.result.exit_status


_Outcome = _Told | HarnessError


def tell_stories(stories: Sequence[Story], jobs: int | None, reports: Reports) -> int:
    """Returns the gravest exit status that any story calls for."""
    started = time.monotonic()
    names, jobs = [story.name for story in stories], job_count(jobs, len(stories))
    if jobs > 1:
        preload_cloud()
    with Printer(animates=jobs == 1) as printer:
        audience = OneByOne(names, printer) if jobs == 1 else SideBySide(names, printer)
        tasks = [partial(_tell, story, reports) for story in stories]
        scribe = _Scribe(audience)
        outcomes = run_jobs(tasks, jobs, scribe if reports.are_wanted else audience)
        results = [outcome.result for outcome in outcomes if isinstance(outcome, _Told)]
        printer.hide_progress()
        if results or len(stories) > 1:
            printer.say(tell_summary(results, time.monotonic() - started, len(stories) - len(results)))
    if reports.are_wanted:
        for index, (story, outcome) in enumerate(zip(stories, outcomes, strict=True)):
            view = {"title": story.title, "cause": story.cause}
            view |= outcome.view if isinstance(outcome, _Told) else {}
            reports.add(story.name, story.file, scribe.records[index], scribe.texts[index], view)
            if isinstance(outcome, _Told) and outcome.traffic:
                reports.traffic.append((story.name, outcome.traffic))
    return gravest(outcome.exit_status for outcome in outcomes)


def _tell(story: Story, reports: Reports, send: Send) -> _Told:
    narrator = Narrator(send)
    result = story.tell(narrator)
    narrator.say(tell_ending(result))
    record = record_of_run(result, story.step_lines, with_requests=reports.want_requests)
    told = _Told(result.abridged(), record, narrator.secrets)
    if reports.want_views:
        from azure_harness.reports.html import story_view

        told = replace(told, view=story_view(result, story.cause))
    if reports.want_traffic:
        from azure_harness.reports.har import traffic_of

        told = replace(told, traffic=traffic_of(result))
    return told


class _Scribe(Watcher):
    """Keeps each story for the reports, and passes everything on."""

    def __init__(self, audience: Watcher) -> None:
        self.texts: defaultdict[int, list[str]] = defaultdict(list)
        self.records: dict[int, Record] = {}
        self._audience = audience
        self._starts: dict[int, float] = {}

    def started(self, index: int) -> None:
        self._starts[index] = time.monotonic()
        self._audience.started(index)

    def heard(self, index: int, message: Message) -> None:
        if not isinstance(message, Doing):
            self.texts[index] += [line.text for line in message]
        self._audience.heard(index, message)

    def ended(self, index: int, outcome: _Outcome) -> None:
        seconds = time.monotonic() - self._starts[index]
        self.records[index] = (
            outcome.record if isinstance(outcome, _Told) else record_of_error(outcome, seconds)
        )
        if isinstance(outcome, _Told):  # A later step may have shown that a value is secret.
            self.texts[index] = list(map(outcome.secrets.hide, self.texts[index]))
        self._audience.ended(index, outcome)

    def tick(self) -> None:
        self._audience.tick()
