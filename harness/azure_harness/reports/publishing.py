"""Gathers the stories of one command, and writes the reports that were asked for."""

import json
import os
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime
from itertools import combinations
from pathlib import Path
from typing import TYPE_CHECKING, Self

from azure_harness.errors import BadInput, EnvironmentFault, HarnessError
from azure_harness.reports.records import FORMAT, Record, record_of_error
from fake_azure.files.writing import write_atomically

if TYPE_CHECKING:
    from azure_harness.reports.har import Traffic


class Reports:
    """A context manager around a whole command, so that input refused before any story is reported too."""

    def __init__(
        self,
        command: str,
        json_file: Path | None,
        junit_file: Path | None,
        warn: Callable[[str], None],
        html_file: Path | None = None,
        har_file: Path | None = None,
    ) -> None:
        self._command = command
        self._json = writable(json_file, "--json")
        self._junit = writable(junit_file, "--junit")
        self._html = writable(html_file, "--html")
        self._har = writable(har_file, "--har")
        files = {"--json": self._json, "--junit": self._junit, "--html": self._html, "--har": self._har}
        for one, other in combinations(files, 2):
            if files[one] and files[one] == files[other]:
                raise BadInput(f"{one} and {other} name the same file.")
        self._warn = warn
        self._on_github = os.environ.get("GITHUB_ACTIONS") == "true"
        self._started, self._clock = datetime.now(UTC), time.monotonic()
        self._stories: list[Record] = []
        self._views: list[Record] = []
        self.traffic: list[tuple[str, Traffic]] = []
        self.want_traffic = bool(self._har)
        self.are_wanted = any(files.values()) or self._on_github
        self.want_views = bool(self._html)
        self.want_requests = bool(self._json)

    def add(self, name: str, file: Path | None, record: Record, text: list[str], view: Record) -> None:
        self._views.append(view)
        self._stories.append({"name": name, "file": file and str(file), **record, "text": text})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, HarnessError):
            self.add(f"fakeazure {self._command}", None, record_of_error(error, 0), [], {})
        if self.are_wanted and (error is None or isinstance(error, HarnessError)):
            self._publish(self._report())

    def _report(self) -> Record:
        from importlib.metadata import version

        outcomes = [story["outcome"] for story in self._stories]
        return {
            "format": FORMAT,
            "fakeazure": version("fake-azure"),
            "command": self._command,
            "started": f"{self._started:%Y-%m-%dT%H:%M:%SZ}",
            "seconds": round(time.monotonic() - self._clock, 3),
            "exit_status": max((story["exit_status"] for story in self._stories), default=0),
            "summary": {outcome: outcomes.count(outcome) for outcome in ("passed", "failed", "error")},
            "stories": self._stories,
        }

    def _publish(self, report: Record) -> None:
        if self._on_github:
            self._tell_github(report)
        if self._junit:
            from azure_harness.reports.junit import junit_xml

            write_report(self._junit, junit_xml(report))
        if self._json:
            write_report(self._json, f"{json.dumps(report, indent=1)}\n".encode())
        if self._har:
            from azure_harness.reports.har import har_of

            write_report(self._har, f"{json.dumps(har_of(self.traffic), indent=1)}\n".encode())
        if self._html:
            from azure_harness.reports.html import report_page

            write_report(self._html, report_page(report, self._views))

    def _tell_github(self, report: Record) -> None:
        from azure_harness.reports import github

        for annotation in github.annotations(report):
            print(annotation, flush=True)
        if name := os.environ.get("GITHUB_STEP_SUMMARY"):
            try:
                with Path(name).open("a", encoding="utf-8") as file:  # The step's other commands share it.
                    file.write(github.summary(report))
            except OSError as error:
                self._warn(f"Cannot write the step summary to {name}: {error.strerror}.")


def writable(path: Path | None, option: str) -> Path | None:
    """Where the file really is, so that a link to it stays a link."""
    if path is None:
        return None
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{option}: cannot write {path}: it is not a regular file.")
        if path.exists() and not os.access(path, os.W_OK):
            raise BadInput(f"{option}: cannot write {path}: it is read-only.")
        real = Path(os.path.realpath(path))
        tempfile.NamedTemporaryFile(dir=real.parent, prefix=f".{real.name}.", suffix=".tmp").close()
    except OSError as error:
        reason = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
        raise BadInput(f"{option}: cannot write {path}: {reason}.") from None
    return real


def write_report(path: Path, content: bytes) -> None:
    umask = os.umask(0o077)
    os.umask(umask)
    try:
        write_atomically(path, content)
        path.chmod(0o666 & ~umask)  # Whatever uploads the report may run as another user.
    except OSError as error:
        raise EnvironmentFault(f"Cannot write {path}: {error.strerror}.") from error
