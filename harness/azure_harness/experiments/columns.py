"""A table for the terminal."""

from collections.abc import Iterable, Iterator

from azure_harness.reports.story import Line
from azure_harness.text.escaping import printable


def in_columns(rows: Iterable[Iterable[str]], gap: int) -> Iterator[Line]:
    """The first row is the heading."""
    shown = [list(map(printable, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    for number, row in enumerate(shown):
        yield Line((" " * gap).join(map(str.ljust, row, widths)).rstrip(), "plain" if number else "heading")
