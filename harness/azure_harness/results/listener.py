"""How a run tells of its progress, without knowing who listens."""

from typing import Any

from azure_harness.results import StepResult
from azure_harness.results.secrets import Secrets
from azure_harness.text import Notify


class Listener:
    """Hears a run as it goes. This one does nothing with what it hears."""

    def step_started(self, number: int, name: str) -> None:
        pass

    def step_finished(self, step: StepResult) -> None:
        pass

    def keep_secret(self, secrets: Secrets) -> None:
        """It comes before the first step, and learns more as the run goes on."""

    def notice(self, message: str) -> None:
        pass


class Notices(Listener):
    def __init__(self, notify: Notify) -> None:
        self._notify = notify

    def notice(self, message: str) -> None:
        self._notify(message)


class Progress(Notices):
    def step_started(self, number: int, name: str) -> None:
        self.notice(name)


class Watcher:
    """Hears of each task, by its index, in the caller's process. This one does nothing with what it hears.

    It must start no thread while workers are in use, since they are forked. `tick` is there instead.
    """

    def started(self, index: int) -> None:
        pass

    def heard(self, index: int, message: Any) -> None:
        pass

    def ended(self, index: int, outcome: Any) -> None:
        pass

    def tick(self) -> None:
        pass
