"""A lab's goals: what must be true in the end, however the learner got there."""

import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from azure_harness.scenario.expectations import Expect
from azure_harness.scenario.expectations.selection import Selection
from azure_harness.scenario.fields import Keys, Misplaced, OneOrMore, Text

_CHECKS = ("keeps", "manages", "remote_state", "expect")
_OF_ONE_COMMAND = ("exit", "fails", "output", "added", "changed", "destroyed", "imported")


def _switch_or_blob(value: object) -> object:
    if isinstance(value, bool) or (isinstance(value, str) and re.fullmatch(r"[^/:]+/[^/]+/.+", value)):
        return value
    raise ValueError("Give true, false, or a blob as ACCOUNT/CONTAINER/KEY.")


class Goal(Keys):
    """One thing that `lab check` requires. Every key given must hold."""

    name: Text
    keeps: OneOrMore[Selection] = Field(default_factory=list)
    """Resources of the start that must never be deleted, even to be made again."""
    manages: OneOrMore[Selection] = Field(default_factory=list)
    """Resources that must exist and be in the state, untainted, under any address."""
    remote_state: Annotated[bool | str, BeforeValidator(_switch_or_blob)] | None = None
    """Whether the state must be in a storage account, or the very blob, as ACCOUNT/CONTAINER/KEY."""
    expect: Expect | None = None
    """As in a step. The plan is the next plan, and the requests are all of the learner's."""
    why: Text | None = None
    """Shown while the goal is not met."""

    @property
    def needs_a_plan(self) -> bool:
        return self.expect is not None and (
            self.expect.looks_at_the_plan or self.expect.converged is not None
        )

    @model_validator(mode="after")
    def _looks_at_an_outcome(self) -> Self:
        if not self.given(*_CHECKS):
            raise ValueError(
                "This goal checks nothing. Give it 'keeps', 'manages', 'remote_state' or 'expect'."
            )
        if self.expect and (keys := self.expect.given(*_OF_ONE_COMMAND)):
            raise Misplaced(f"'{keys[0]}' is about one command, and a goal runs none.", "expect", keys[0])
        return self
