"""Turns what a run does into lines, where it runs. They may be printed in another process."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from azure_harness.reports.story import Line, tell_step
from azure_harness.results import StepResult
from azure_harness.results.secrets import Secrets
from azure_harness.staging import Listener


@dataclass(frozen=True)
class Doing:
    """What a run is busy with. It is no part of the story."""

    text: str


Message = Doing | list[Line]


class Narrator(Listener):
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
        self.say(tell_step(step))

    def notice(self, message: str) -> None:
        self.say(Line(f"  {text}", "quiet") for text in message.splitlines())
