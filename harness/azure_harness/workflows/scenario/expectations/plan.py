"""`plan`, its counts and `converged`: what Terraform means to do."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Discriminator, Tag

from azure_harness.results import ActionResult, Observed, Verdict
from azure_harness.terraform.diagnostics import last_lines
from azure_harness.terraform.plan import ResourceChange, TerraformPlan
from azure_harness.terraform.plan_text import describe_change, describe_counts, describe_plan
from azure_harness.text import did_you_mean, listed
from azure_harness.workflows.scenario.fields import MAPPING, WORD, Keys, NotEmpty, OneOrMore, Text, by_shape

Action = Literal["create", "update", "replace", "delete", "read", "forget", "import", "move", "no-op"]


class ExpectedChange(Keys):
    action: Action
    reason: Text | None = None
    """Terraform's action_reason, such as replace_because_tainted."""
    attributes: OneOrMore[Text] | None = None
    """Attributes that must be among those that change."""
    moved_from: Text | None = None

    def fits(self, change: ResourceChange) -> bool:
        return (
            _does(change, self.action)
            and self.reason in (None, change.reason)
            and self.moved_from in (None, change.moved_from)
            and set(self.attributes or ()) <= set(change.changed_attributes)
        )

    def describe(self) -> str:
        details = [
            self.moved_from and f" from {self.moved_from}",
            self.attributes and f" of {listed(self.attributes)}",
            self.reason and f" ({self.reason})",
        ]
        return self.action + "".join(detail for detail in details if detail)


_Change = Annotated[
    Annotated[Action, Tag(WORD)] | Annotated[ExpectedChange, Tag(MAPPING)], Discriminator(by_shape)
]
ExpectedPlan = Annotated[
    Annotated[Literal["empty"], Tag(WORD)] | Annotated[NotEmpty[dict[str, _Change]], Tag(MAPPING)],
    Discriminator(by_shape),
]


def _does(change: ResourceChange, action: Action) -> bool:
    others = {"import": change.importing, "move": change.moved_from is not None, "no-op": change.is_nothing}
    return others.get(action, change.action == action)


def judge_plan(seen: Observed, expected: ExpectedPlan | None, counts: Mapping[str, int]) -> Iterator[Verdict]:
    if expected is None and not counts:
        return
    planned = seen.action if seen.action and seen.action.plan else seen.next_plan
    if planned.plan is None:
        yield Verdict(False, "there is a plan to look at", _why_no_plan(planned))
        return
    plan = planned.plan
    if isinstance(expected, dict):
        yield from (_judge_change(plan, address, change) for address, change in expected.items())
    elif expected:
        yield Verdict(plan.is_empty, "plans no changes", describe_plan(plan))
    if counts:
        wanted = {key.removeprefix("to_"): count for key, count in counts.items()}
        held = all(plan.counts[word] == count for word, count in wanted.items())
        claim = "plans " + listed(f"{count} to {word}" for word, count in wanted.items())
        yield Verdict(held, claim, describe_counts(plan) if held else describe_plan(plan))


def _judge_change(plan: TerraformPlan, address: str, written: Action | ExpectedChange) -> Verdict:
    expected = written if isinstance(written, ExpectedChange) else ExpectedChange(action=written)
    claim = f"plans {address}: {expected.describe()}"
    change = plan.changes.get(address)
    if change is None:
        return Verdict(False, claim, f"the plan has no such address.{did_you_mean(address, plan.changes)}")
    attributes = f", changing {listed(change.changed_attributes)}" if change.changed_attributes else ""
    return Verdict(expected.fits(change), claim, describe_change(change) + attributes)


def judge_convergence(seen: Observed, converged: bool | None) -> Iterator[Verdict]:
    if converged is None:
        return
    claim = "the next plan is empty" if converged else "the next plan is not empty"
    plan = seen.next_plan.plan
    if plan is None:
        yield Verdict(False, claim, _why_no_plan(seen.next_plan))
    else:
        yield Verdict(plan.is_empty == converged, claim, describe_plan(plan))


def _why_no_plan(planned: ActionResult) -> str:
    return "\n".join([f"the plan failed ({planned.ending})", *(planned.errors or last_lines(planned.output))])
