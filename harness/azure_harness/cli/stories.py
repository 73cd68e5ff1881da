"""What `run` and `check` share: many runs at once, each told whole and in order, and then a summary."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from azure_harness.cli import start_up
from azure_harness.cli.options import notify
from azure_harness.errors import HarnessError
from azure_harness.jobs import Send, Watcher, job_count, run_jobs
from azure_harness.reports.console import Printer
from azure_harness.reports.narrator import Doing, Message, Narrator
from azure_harness.reports.publishing import Reports
from azure_harness.reports.records import Record, record_of_error, record_of_run
from azure_harness.reports.story import Line, tell_ending, tell_summary
from azure_harness.results import RunResult
from azure_harness.results.secrets import Secrets
from azure_harness.staging import Settings
from fake_azure import all_rules

if TYPE_CHECKING:
    from azure_harness.reports.har import Traffic


@dataclass(frozen=True)
class Story:
    name: str
    tell: Callable[[Settings, Narrator], RunResult]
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


_Outcome = _Told | HarnessError


def tell_stories(
    stories: Sequence[Story], settings: Settings, jobs: int | None, reports: Reports | None = None
) -> int:
    """Returns the highest exit status that any story calls for."""
    started = time.monotonic()
    settings.new_cloud()  # A misspelt rule is refused before anything is printed.
    names, jobs = [story.name for story in stories], job_count(jobs, len(stories))
    if jobs > 1:
        # aiohttp and every service are imported once, for all the workers to inherit.
        start_up.import_server()
        all_rules()
    with Printer(animates=jobs == 1) as printer:
        audience = _OneByOne(names, printer) if jobs == 1 else _SideBySide(names, printer)
        tasks = [partial(_tell, story, settings, reports) for story in stories]
        scribe = _Scribe(audience)
        outcomes = run_jobs(tasks, jobs, scribe if reports and reports.are_wanted else audience)
        results = [outcome.result for outcome in outcomes if isinstance(outcome, _Told)]
        printer.hide_progress()
        if results or len(stories) > 1:
            printer.say(tell_summary(results, time.monotonic() - started, len(stories) - len(results)))
    if reports and reports.are_wanted:
        for index, (story, outcome) in enumerate(zip(stories, outcomes, strict=True)):
            view = {"title": story.title, "cause": story.cause}
            view |= outcome.view if isinstance(outcome, _Told) else {}
            reports.add(story.name, story.file, scribe.records[index], scribe.texts[index], view)
            if isinstance(outcome, _Told) and outcome.traffic:
                reports.traffic.append((story.name, outcome.traffic))
    return max(map(_exit_status, outcomes), default=0)


def _tell(story: Story, settings: Settings, reports: Reports | None, send: Send) -> _Told:
    narrator = Narrator(send)
    try:
        result = story.tell(settings, narrator)
    except HarnessError as error:
        error.args = (narrator.secrets.hide(str(error)),)
        raise
    narrator.say(tell_ending(result))
    record = record_of_run(result, story.step_lines, with_requests=bool(reports and reports.want_requests))
    told = _Told(result.abridged(), record, narrator.secrets)
    if reports and reports.want_views:
        from azure_harness.reports.html import story_view

        told = replace(told, view=story_view(result, story.cause))
    if reports and reports.want_traffic:
        from azure_harness.reports.har import traffic_of

        told = replace(told, traffic=traffic_of(result))
    return told


def _exit_status(outcome: _Outcome) -> int:
    return outcome.exit_status if isinstance(outcome, HarnessError) else int(not outcome.result.passed)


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


class _Audience(Watcher):
    def __init__(self, names: Sequence[str], printer: Printer) -> None:
        self._names = names
        self._printer = printer

    def _close_story(self, index: int, outcome: _Outcome) -> None:
        self._printer.hide_progress()
        if isinstance(outcome, HarnessError):
            name = self._names[index]
            is_clear = len(self._names) == 1 or str(outcome).startswith(name)
            notify(f"error: {outcome}" if is_clear else f"error: {name}: {outcome}")
        self._printer.say([Line("")])


class _OneByOne(_Audience):
    """Prints each line as it comes."""

    def heard(self, index: int, message: Message) -> None:
        if isinstance(message, Doing):
            self._printer.show_progress(message.text)
        else:
            self._printer.say(message)

    def ended(self, index: int, outcome: _Outcome) -> None:
        self._close_story(index, outcome)


class _SideBySide(_Audience):
    """Holds a story back until it, and every story before it, has ended."""

    def __init__(self, names: Sequence[str], printer: Printer) -> None:
        super().__init__(names, printer)
        self._lines: defaultdict[int, list[Line]] = defaultdict(list)
        self._doing: dict[int, str] = {}
        self._outcomes: dict[int, _Outcome] = {}
        self._printed = 0

    def started(self, index: int) -> None:
        self._doing[index] = "starting"

    def heard(self, index: int, message: Message) -> None:
        if isinstance(message, Doing):
            self._doing[index] = message.text
        else:
            self._lines[index] += message

    def ended(self, index: int, outcome: _Outcome) -> None:
        del self._doing[index]
        self._outcomes[index] = outcome
        if not self._printer.is_live:
            ending = {0: "passed", 1: "failed"}.get(_exit_status(outcome), "could not run")
            self._printer.aside(f"[{len(self._outcomes)}/{len(self._names)}] {self._names[index]} {ending}")
        while self._printed in self._outcomes:
            self._printer.hide_progress()
            self._printer.say(self._lines.pop(self._printed, ()))
            self._close_story(self._printed, self._outcomes[self._printed])
            self._printed += 1

    def tick(self) -> None:
        failed = sum(_exit_status(outcome) > 0 for outcome in self._outcomes.values())
        self._printer.show_progress(
            f"{len(self._outcomes)} of {len(self._names)} done" + (f", {failed} failed" if failed else ""),
            [f"{self._names[index]}: {text}" for index, text in self._doing.items()],
        )
