"""What the experiments' reports are made of, and their files. A plain string never becomes markup."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeAlias

from markupsafe import Markup, escape
from rich.console import Console
from rich.table import Table
from rich.text import Text

from azure_harness.reporting.files import Header, all_writable, write_json, write_report
from azure_harness.reporting.views.page import build_static_page
from azure_harness.results.lines import Line
from azure_harness.results.records import Record
from azure_harness.text import printable

Content: TypeAlias = str | Iterable["Content"] | None

_FORMAT = 1
_WIDER_THAN_ANY_TABLE = 100_000
_STYLE = Path(__file__).parent / "assets" / "experiment.css"


def el(selector: str, *children: Content, **attributes: str | int) -> Markup:
    """`el("td.good", "text", colspan=2)`. None is skipped, and lists are flattened."""
    tag, *classes = selector.split(".")
    named = ({"class": " ".join(classes)} if classes else {}) | attributes
    written = _joined(Markup(' {}="{}"').format(name, printable(str(each))) for name, each in named.items())
    return Markup("<{0}{1}>{2}</{0}>").format(tag, written, _joined(children))


def panel(heading: str, *children: Content) -> Markup:
    return el("section.panel", el("header", el("h2", heading)), el("div.body", children))


def table(headings: Iterable[Content], rows: Iterable[Iterable[Content]]) -> Markup:
    head = el("thead", el("tr", (el("th", each, scope="col") for each in headings)))
    return el("table", head, el("tbody", (el("tr", (el("td", each) for each in row)) for row in rows)))


def badge(text: str, tone: str = "quiet") -> Markup:
    """The tone is good, bad, warn, info or quiet."""
    return el(f"span.badge.{tone}", text)


def page(title: str, content: Content) -> bytes:
    masthead = el("header.masthead", el("h1", el("span.brand", "fakeazure"), " ", title))
    return build_static_page(f"fakeazure {printable(title)}", masthead + el("main", content), _STYLE)


def _joined(content: Content) -> Markup:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(printable(content))
    return Markup().join(map(_joined, content or ()))


def in_columns(rows: Iterable[Iterable[str]], gap: int) -> Iterator[Line]:
    """A table for the terminal. The first row is the heading."""
    grid, text = Table.grid(padding=(0, gap)), io.StringIO()
    for row in rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    Console(file=text, width=_WIDER_THAN_ANY_TABLE, color_system=None).print(grid)
    for number, line in enumerate(text.getvalue().removesuffix("\n").split("\n")):
        yield Line(line.rstrip(), "plain" if number else "heading")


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
