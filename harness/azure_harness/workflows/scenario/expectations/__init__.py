"""What a step can expect. A key is a field here and a few lines in the module for what it looks at.

No expectation may pass because it found nothing to look at: a misspelt name must fail.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import Field, StrictBool, model_validator

from azure_harness.results import Observed, Verdict
from azure_harness.workflows.scenario.expectations import cloud as of_cloud
from azure_harness.workflows.scenario.expectations import journal, outcome
from azure_harness.workflows.scenario.expectations import plan as of_plan
from azure_harness.workflows.scenario.expectations import state as of_state
from azure_harness.workflows.scenario.fields import (
    Count,
    Keys,
    Misplaced,
    NotEmpty,
    OneOrMore,
    RuleName,
    Text,
)

_APPLIED = ("added", "changed", "destroyed", "imported")
_PLANNED = ("to_add", "to_change", "to_destroy", "to_import")
_NEEDS_A_PROCESS = ("exit", *_APPLIED)
_NEEDS_AN_ACTION = ("fails", "output", "refused_by", "effects", "requests")


class Expect(Keys):
    """What must be true after the step. Unless `fails` or `exit` says otherwise, the step must succeed."""

    exit: Count | None = None
    fails: outcome.Failure | None = None
    """Text that the error must hold, or true for any failure."""
    output: OneOrMore[Text] = Field(default_factory=list)
    """Text that the step must print."""
    added: Count | None = None
    changed: Count | None = None
    destroyed: Count | None = None
    imported: Count | None = None

    plan: of_plan.ExpectedPlan | None = None
    """The plan that the step made or applied. After any other step, the next plan."""
    to_add: Count | None = None
    to_change: Count | None = None
    to_destroy: Count | None = None
    to_import: Count | None = None
    converged: StrictBool | None = None
    """Whether the next plan is empty."""

    state: of_state.ExpectedState | None = None
    outputs: NotEmpty[dict[str, Any]] = Field(default_factory=dict)
    """The values of Terraform outputs."""
    cloud: OneOrMore[of_cloud.ExpectedResources] = Field(default_factory=list)

    refused_by: OneOrMore[RuleName] = Field(default_factory=list)
    effects: Annotated[dict[RuleName, OneOrMore[Text]], Field(min_length=1)] = Field(default_factory=dict)
    """For each rule, the names of all the resources that it changed as a side effect."""
    requests: OneOrMore[journal.ExpectedRequests] = Field(default_factory=list)

    @property
    def looks_at_the_plan(self) -> bool:
        # The plan shows that an address exists even when its apply fails and leaves it out of the state.
        absences = isinstance(self.state, dict) and "absent" in self.state.values()
        return absences or bool(self.given("plan", *_PLANNED))

    @model_validator(mode="after")
    def _can_hold_and_can_fail(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("'expect' is empty. Fill it in, or leave it out.")
        if self.fails and self.exit == 0:
            raise Misplaced("A step cannot both fail and exit with 0.", "exit")
        return self

    def refuse_what_cannot_follow(self, action: str | None) -> None:
        if action not in ("terraform", "run") and (keys := self.given(*_NEEDS_A_PROCESS)):
            raise Misplaced(f"'{keys[0]}' needs a 'terraform' or a 'run' in the step.", "expect", keys[0])
        if action is None and (keys := self.given(*_NEEDS_AN_ACTION)):
            raise Misplaced(
                f"'{keys[0]}' needs a 'terraform', 'azure' or 'run' in the step.", "expect", keys[0]
            )

    def counts(self, keys: tuple[str, ...]) -> dict[str, int]:
        return {key: getattr(self, key) for key in self.given(*keys)}


def judge(expect: Expect | None, seen: Observed, killed: str | None = None) -> list[Verdict]:
    """If the step did not end as expected, the rest is not judged: it would only bury the cause.

    `killed` words the moment at which the step was to be killed.
    """
    wanted = expect or Expect.model_construct()
    ending = list(
        outcome.judge_kill(seen, killed) if killed else outcome.judge_ending(seen, wanted.exit, wanted.fails)
    )
    if not all(verdict.held for verdict in ending):
        return ending
    return [*ending, *_judge_the_rest(wanted, seen)]


def _judge_the_rest(expect: Expect, seen: Observed) -> Iterator[Verdict]:
    yield from outcome.judge_output(seen, expect.output)
    yield from outcome.judge_counts(seen, expect.counts(_APPLIED))
    yield from journal.judge_refusals(seen, expect.refused_by)
    yield from journal.judge_effects(seen, expect.effects)
    yield from journal.judge_requests(seen, expect.requests)
    yield from of_cloud.judge_cloud(seen, expect.cloud)
    yield from of_state.judge_state(seen, expect.state)
    yield from of_state.judge_outputs(seen, expect.outputs)
    yield from of_plan.judge_plan(seen, expect.plan, expect.counts(_PLANNED))
    yield from of_plan.judge_convergence(seen, expect.converged)
