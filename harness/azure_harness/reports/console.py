"""Prints the story: with colour and a spinner on a terminal, as plain lines anywhere else."""

import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self

from azure_harness.reports.story import Line, Tone
from azure_harness.text.escaping import for_terminal, printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.live import Live

_STYLES: dict[Tone, str] = {
    "plain": "",
    "heading": "bold",
    "quiet": "dim",
    "command": "cyan",
    "good": "green",
    "bad": "bold red",
    "error": "red",
    "azure": "yellow",
}


class Printer:
    """With `animates`, a thread turns the spinner. Without, each call to `show_progress` does."""

    def __init__(self, *, animates: bool) -> None:
        self._animates = animates
        self._console: Console | None = None
        self._progress: Live | None = None
        if sys.stdout.isatty():
            from rich import console, spinner

            self._console = console.Console(highlight=False, soft_wrap=True)
            self._spinner = spinner.Spinner("dots", style="green")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.hide_progress()

    @property
    def is_live(self) -> bool:
        """Whether progress can be shown, and taken away again."""
        return bool(self._console and self._console.is_interactive)

    def say(self, lines: Iterable[Line]) -> None:
        for line in lines:
            text = _harmless(line.text)
            if self._console:
                from rich.text import Text

                self._console.print(Text(text, style=_STYLES[line.tone]))
            else:
                print(text, flush=True)

    def aside(self, text: str) -> None:
        """On stderr, which leaves stdout the same from run to run."""
        print(_harmless(text), file=sys.stderr, flush=True)

    def show_progress(self, headline: str, details: Sequence[str] = ()) -> None:
        if not self.is_live:
            return
        from rich.console import Group
        from rich.live import Live
        from rich.text import Text

        if not self._progress:
            self._progress = Live(
                console=self._console,
                auto_refresh=self._animates,
                refresh_per_second=10,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self._progress.start()
        self._spinner.update(text=Text(_harmless(headline)))
        rows = [Text(f"  {_harmless(each)}", style="dim") for each in details]
        for row in rows:
            row.truncate(self._progress.console.width, overflow="ellipsis")
        self._progress.update(Group(self._spinner, *rows), refresh=True)

    def hide_progress(self) -> None:
        if self._progress:
            self._progress.stop()
            self._progress = None


def _harmless(text: str) -> str:
    return for_terminal(printable(text))
