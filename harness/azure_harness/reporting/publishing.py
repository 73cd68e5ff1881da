"""Gathers the runs of one command, and writes the reports that were asked for."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from azure_harness.errors import HarnessError
from azure_harness.reporting import ci
from azure_harness.reporting.files import Header, all_writable, write_json, write_report
from azure_harness.reporting.html import report_page
from azure_harness.results.model import EXIT_STATUSES, gravest
from azure_harness.results.records import FORMAT, Record, Traffic, record_of_error
from azure_harness.text import Notify
from fake_azure.embedding import har


class Reports:
    """A context manager around a whole command, so that input refused before any run is reported too."""

    def __init__(
        self,
        command: str,
        json_file: Path | None,
        junit_file: Path | None,
        warn: Notify,
        html_file: Path | None = None,
        har_file: Path | None = None,
    ) -> None:
        self._command = command
        files = {"--json": json_file, "--junit": junit_file, "--html": html_file, "--har": har_file}
        self._json, self._junit, self._html, self._har = all_writable(files)
        self._warn = warn
        self._on_github = os.environ.get("GITHUB_ACTIONS") == "true"
        self._header = Header(command, FORMAT)
        self._runs: list[Record] = []
        self._views: list[Record] = []
        self.traffic: list[tuple[str, Traffic]] = []
        self.want_traffic = bool(self._har)
        self.are_wanted = any(files.values()) or self._on_github
        self.want_views = bool(self._html)
        self.want_requests = bool(self._json)

    def add(self, name: str, file: Path | None, record: Record, text: list[str], view: Record) -> None:
        self._views.append(view)
        self._runs.append({"name": name, "file": file and str(file), **record, "text": text})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, HarnessError):
            self.add(f"fakeazure {self._command}", None, record_of_error(error, 0), [], {})
        if self.are_wanted and (error is None or isinstance(error, HarnessError)):
            report = self._report()
            try:
                if self._on_github:
                    self._tell_github(report)
            finally:  # even if stdout has gone
                self._write_files(report)

    def _report(self) -> Record:
        outcomes = [run["outcome"] for run in self._runs]
        return {
            **self._header.record(gravest(run["exit_status"] for run in self._runs)),
            "summary": {outcome: outcomes.count(outcome) for outcome in (*EXIT_STATUSES, "error")},
            "stories": self._runs,
        }

    def _write_files(self, report: Record) -> None:
        if self._junit:
            write_report(self._junit, ci.junit_xml(report))
        if self._json:
            write_json(self._json, report)
        if self._har:
            write_json(self._har, har_of(self.traffic))
        if self._html:
            write_report(self._html, report_page(report, self._views))

    def _tell_github(self, report: Record) -> None:
        for annotation in ci.annotations(report):
            print(annotation, flush=True)
        if name := os.environ.get("GITHUB_STEP_SUMMARY"):
            try:
                with Path(name).open("a", encoding="utf-8") as file:  # The step's other commands share it.
                    file.write(ci.summary(report))
            except OSError as error:
                self._warn(f"Cannot write the step summary to {name}: {error.strerror}.")


def har_of(runs: Sequence[tuple[str, Traffic]]) -> Record:
    """A page for each step of each run."""
    pages = [
        har.Page(f"{name}: {number}. {step or ''}".rstrip(". "), exchanges, {"story": index, "step": step})
        for index, (name, traffic) in enumerate(runs)
        for number, (step, exchanges) in enumerate(traffic.steps, start=1)
    ]
    notes = [
        {
            "name": name,
            "tools": each.tools,
            "passed": each.passed,
            "dropped": each.dropped,
            "drawn": each.drawn,
        }
        for name, each in runs
    ]
    return har.archive(pages, {"stories": notes})
