"""Writes an experiment's `--json` and `--html`."""

from pathlib import Path

from azure_harness.experiments.markup import Content, page
from azure_harness.reports.files import Header, all_writable, write_json, write_report
from azure_harness.reports.records import Record

_FORMAT = 1


class Outputs:
    """Make it first, so that a file that cannot be written is refused before any run."""

    def __init__(self, command: str, json_file: Path | None, html_file: Path | None) -> None:
        self._command = command
        self._json, self._html = all_writable({"--json": json_file, "--html": html_file})
        self._header = Header(command, _FORMAT)

    def write(self, subject: str, exit_status: int, record: Record, content: Content) -> None:
        """`record` adds to the keys that every experiment's JSON has. `content` is the page's panels."""
        if self._json:
            write_json(self._json, {**self._header.record(exit_status), "subject": subject, **record})
        if self._html:
            write_report(self._html, page(f"{self._command} {subject}", content))
