"""Everything that a step's expectations can look at."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from azure_harness.results import ActionResult
from azure_harness.terraform.state import State
from fake_azure import Exchange


@dataclass
class Observed:
    action: ActionResult | None
    exchanges: Sequence[Exchange]
    history: Sequence[Exchange]
    """Every exchange of the run so far."""
    resources: Sequence[dict[str, Any]]
    resources_before: Sequence[dict[str, Any]]
    state: State
    state_before: State
    addresses: Collection[str]
    """Every address that a plan or a state of the run has had."""
    make_plan: Callable[[], ActionResult]

    @cached_property
    def next_plan(self) -> ActionResult:
        return self.make_plan()
