"""Shows that a lab is being set up. The steps' names would give the answer away."""

from collections.abc import Callable

from azure_harness.staging import Listener


class Progress(Listener):
    def __init__(self, notify: Callable[[str], object], *, counts_steps: bool = False) -> None:
        self._notify = notify
        self._counts_steps = counts_steps

    def step_started(self, number: int, name: str) -> None:
        if self._counts_steps:
            self._notify(f"Setting up the lab, step {number}.")

    def notice(self, message: str) -> None:
        self._notify(message)
