"""Prints a report: with colour and a spinner on a terminal, as plain lines anywhere else."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from rich.console import Console, Group
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from azure_harness.results import StepResult
from azure_harness.results.lines import Line, Tone, report_step
from azure_harness.results.listener import Listener
from azure_harness.results.secrets import Secrets
from azure_harness.text import for_terminal, printable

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
            self._console = Console(highlight=False, soft_wrap=True)
            self._spinner = Spinner("dots", style="green")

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
                self._console.print(Text(text, style=_STYLES[line.tone]))
            else:
                print(text, flush=True)

    def aside(self, text: str) -> None:
        """On stderr, which leaves stdout the same from run to run."""
        print(_harmless(text), file=sys.stderr, flush=True)

    def show_progress(self, headline: str, details: Sequence[str] = ()) -> None:
        if not self.is_live:
            return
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


@dataclass(frozen=True)
class Doing:
    """What a run is busy with. It is no part of the report."""

    text: str


Message = Doing | list[Line]


class Reporter(Listener):
    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self._tools: str | None = None
        self.secrets = Secrets()

    def say(self, lines: Iterable[Line]) -> None:
        self._send([replace(line, text=self.secrets.hide(line.text)) for line in lines])

    def keep_secret(self, secrets: Secrets) -> None:
        self.secrets = secrets

    def step_started(self, number: int, name: str) -> None:
        self._send(Doing(f"{number}. {self.secrets.hide(name)}"))

    def step_finished(self, step: StepResult) -> None:
        self.secrets.learn_step(step)
        if step.tools and step.tools != self._tools:
            self._tools = step.tools
            self.notice(f"with {step.tools}")
        self.say(report_step(step))

    def notice(self, message: str) -> None:
        self.say(Line(f"  {text}", "quiet") for text in message.splitlines())
