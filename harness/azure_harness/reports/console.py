"""Prints the story: with colour and a spinner on a terminal, as plain lines anywhere else."""

import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Self

from azure_harness.reports.story import Line, Tone, tell_step
from azure_harness.results import StepResult
from azure_harness.staging import Listener

if TYPE_CHECKING:
    from rich.console import Console
    from rich.status import Status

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
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Printer(Listener):
    def __init__(self) -> None:
        self._console: Console | None = None
        self._spinner: Status | None = None
        self._tools: str | None = None
        if sys.stdout.isatty():
            from rich import console

            self._console = console.Console(highlight=False, soft_wrap=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_spinner()

    def say(self, lines: Iterable[Line]) -> None:
        self._stop_spinner()
        for line in lines:
            self._print(line)

    def begin(self, *heading: Line) -> None:
        self._tools = None
        self.say(heading)

    def step_started(self, number: int, name: str) -> None:
        if self._console:
            from rich.text import Text

            self._spinner = self._console.status(Text(_harmless(f"{number}. {name}")))
            self._spinner.start()

    def step_finished(self, step: StepResult) -> None:
        if step.tools and step.tools != self._tools:
            self._tools = step.tools
            self.say([Line(f"  with {step.tools}", "quiet")])
        self.say(tell_step(step))

    def notice(self, message: str) -> None:
        for text in message.splitlines():
            self._print(Line(f"  {text}", "quiet"))

    def _print(self, line: Line) -> None:
        text = _harmless(line.text)
        if self._console:
            from rich.text import Text

            self._console.print(Text(text, style=_STYLES[line.tone]))
        else:
            print(text, flush=True)

    def _stop_spinner(self) -> None:
        if self._spinner:
            self._spinner.stop()
            self._spinner = None


def _harmless(text: str) -> str:
    """Names and messages come from the user's files. None may move the cursor or start a line of its own."""
    escaped = _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
    encoding = sys.stdout.encoding or "utf-8"
    return escaped.encode(encoding, "backslashreplace").decode(encoding)
