"""Writes an experiment's `--json` and `--html`."""

import json
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.experiments.markup import Content, page
from azure_harness.reports.publishing import writable, write_report
from azure_harness.reports.records import Record

FORMAT = 1


class Outputs:
    """Make it first, so that a file that cannot be written is refused before any run."""

    def __init__(self, command: str, json_file: Path | None, html_file: Path | None) -> None:
        self._command = command
        self._json = writable(json_file, "--json")
        self._html = writable(html_file, "--html")
        if self._json and self._json == self._html:
            raise BadInput("--json and --html name the same file.")
        self._started, self._clock = datetime.now(UTC), time.monotonic()

    def write(
        self, subject: str, exit_status: int, record: Record, content: Content, styles: Iterable[Path] = ()
    ) -> None:
        """`record` adds to the keys that every experiment's JSON has. `content` is the page's panels."""
        if self._json:
            common = {
                "format": FORMAT,
                "fakeazure": version("fake-azure"),
                "command": self._command,
                "subject": subject,
                "started": f"{self._started:%Y-%m-%dT%H:%M:%SZ}",
                "seconds": round(time.monotonic() - self._clock, 3),
                "exit_status": exit_status,
            }
            write_report(self._json, f"{json.dumps(common | record, indent=1)}\n".encode())
        if self._html:
            write_report(self._html, page(f"{self._command} {subject}", content, styles))
