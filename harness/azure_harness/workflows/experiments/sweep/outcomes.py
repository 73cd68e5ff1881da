"""Says what became of a fault, from the struck apply and those after it, and what a scenario must expect."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from azure_harness.results import ActionResult, RunResult, StepResult
from azure_harness.results.drawn import random_values
from azure_harness.results.orphans import unowned
from azure_harness.terraform.diagnostics import resources_line
from azure_harness.text import listed, name_of
from azure_harness.workflows.check.failures import CRASH, explain_failure
from azure_harness.workflows.experiments.classify import without_particulars

MEANINGS = {
    "recovers": "The next apply finishes the work, or the provider's own retry does",
    "tainted": "The resource is tainted, so the next apply destroys it and makes it again",
    "needs import": "The resource is in Azure and not in the state, and the next apply fails on it",
    "orphaned": "The next apply succeeds, and leaves a resource in Azure that no state holds",
    "crashed": "The provider or Terraform panics",
    "left failed": "The next apply succeeds, and leaves a resource that Azure shows as Failed",
    "unsettled": "The next apply succeeds, and the plan after it is not empty",
    "still fails": "The next apply fails for another reason",
    "timed out": "An apply does not end within --timeout",
    "gap": "The fake lacks something that the provider then asks for, so the outcome is unknown",
    "never struck": "The write did not come again, so the outcome is unknown",
    "n/a": "This fault cannot happen to this write",
}
_IMPORT = "needs to be imported"

Expect = dict[str, Any]
Resource = dict[str, Any]


@dataclass(frozen=True)
class Baseline:
    """What is so even with no fault, and is therefore not held against one."""

    strays: Counter[str]
    """How many resources of each type lie outside the state."""
    failed: Counter[str]
    settles: bool

    @classmethod
    def of(cls, clean: StepResult, *, settles: bool) -> Self:
        return cls(_by_type(_strays(clean)), _by_type(_failed(clean)), settles)


@dataclass(frozen=True)
class CellOutcome:
    kind: str
    detail: str
    expectations: list[Expect] = field(default_factory=list)
    """For the struck apply, the next one and the plan after it, as far as they matter.

    There are none if no scenario could show this outcome.
    """

    @property
    def verdict(self) -> str:
        return self.kind

    @property
    def is_final(self) -> bool:
        return self.kind != "timed out"


def classify(
    struck: StepResult, apply: Callable[[], StepResult], plan: Callable[[], StepResult], baseline: Baseline
) -> CellOutcome:
    """`apply` and `plan` are called only if the outcome depends on them."""
    first = _action(struck)
    if not (first.killed or first.timed_out or any(each.fault for each in struck.exchanges)):
        ending = first.errors[0] if first.errors else "The apply ended without it."
        return CellOutcome("never struck", ending)
    if not first.killed and (broken := _breakdown(struck, [])):
        return broken
    tainted = [each.address for each in struck.state.instances.values() if each.tainted]
    pins: Expect = {} if first.killed else {"fails": True} if first.failed else {"exit": 0}
    if tainted:
        pins["state"] = dict.fromkeys(tainted, "tainted")
    again = apply()
    if _action(again).failed:
        return _breakdown(again, [pins]) or _failure(again, pins)

    counts = re.findall(r"(\d+) (added|changed|destroyed)", resources_line(_action(again).output) or "")
    done: Expect = {word: int(count) for count, word in counts}
    if damage := _damage(again, baseline, pins, done):
        return damage
    expectations = [pins, done]
    if baseline.settles:
        planned = plan()
        if broken := _breakdown(planned, expectations):
            return broken
        if (left := _action(planned).plan) is None:
            return CellOutcome("still fails", _first_finding(planned), [*expectations, {"fails": True}])
        if not left.is_empty:
            changes = {key: each.action for key, each in left.changes.items() if not each.is_nothing}
            detail = (
                listed(f"{action} {key}" for key, action in changes.items()) if changes else "set outputs"
            )
            wanted = {"plan": changes} if changes else {"output": "Changes to Outputs"}
            return CellOutcome("unsettled", f"The plan would still {detail}.", [*expectations, wanted])
        expectations.append({"plan": "empty"})
    if tainted:
        return CellOutcome("tainted", f"The next apply replaces {listed(tainted)}.", expectations)
    how = "The next apply finishes the work." if first.failed else "The provider carries on by itself."
    return CellOutcome("recovers", how, expectations)


def _breakdown(step: StepResult, earlier: list[Expect]) -> CellOutcome | None:
    action = _action(step)
    if action.timed_out:
        return CellOutcome("timed out", f"Terraform {action.ending}.")
    if not action.failed:
        return None
    if crash := CRASH.search(action.output):
        panic = re.search(r"^panic: .*", action.output, re.MULTILINE)
        pins: Expect = {"exit": action.exit_status, "output": "panic:" if panic else crash[0]}
        return CellOutcome("crashed", (panic or crash)[0], [*earlier, pins])
    if gap := next((each for each in step.exchanges if each.not_modelled), None):
        pins = {"exit": action.exit_status, "requests": {"method": gap.method, "code": gap.error_code}}
        return CellOutcome("gap", f"The fake cannot answer {gap.method} {gap.path}.", [*earlier, pins])
    return None


def _failure(again: StepResult, pins: Expect) -> CellOutcome:
    action = _action(again)
    findings = explain_failure(action, again.exchanges, again.state)
    if error := next((each for each in action.errors if _IMPORT in each), None):
        named = re.search(r'ID "([^"]+)"', error)
        place = re.search(r" (with \S+,) on ", error)
        detail = f"Azure already holds {named[1]}." if named else error
        return CellOutcome(
            "needs import", detail, [pins, {"fails": [_IMPORT, *(place.groups() if place else ())]}]
        )
    codes = [code for each in findings if each.request and (code := each.request.code)]
    # A resource whose name the provider draws is not looked for first, so it is Azure that objects.
    if taken := next((code for code in codes if code.endswith("Exists")), None):
        wanted = {"fails": True, "requests": {"code": taken}}
        return CellOutcome("needs import", f"Azure answers {taken}.", [pins, wanted])
    expect: Expect = {"fails": True} | ({"requests": {"code": codes[0]}} if codes else {})
    kind = "gap" if all(each.kind == "gap" for each in findings) else "still fails"
    return CellOutcome(kind, findings[0].message, [pins, expect])


def _damage(again: StepResult, baseline: Baseline, pins: Expect, done: Expect) -> CellOutcome | None:
    """Resources are compared by type and number, for their names may be random."""
    held = _by_type(again.resources)
    if extra := sorted(_by_type(_strays(again)) - baseline.strays):
        cloud = [{"type": kind, "count": held[kind]} for kind in extra]
        return CellOutcome(
            "orphaned", f"Outside the state: {listed(extra)}.", [pins, done | {"cloud": cloud}]
        )
    if extra := sorted(_by_type(_failed(again)) - baseline.failed):
        resource_id = next(each["id"] for each in _failed(again) if each["type"] == extra[0])
        picked = {"type": extra[0]} | (
            {"name": _pattern_for(resource_id, again)} if held[extra[0]] > 1 else {}
        )
        wanted = done | {"cloud": picked | {"has": {"properties.provisioningState": "Failed"}}}
        return CellOutcome("left failed", f"Azure shows {resource_id} as Failed.", [pins, wanted])
    return None


def _strays(step: StepResult) -> list[Resource]:
    ids = set(unowned(step.resources, step.state))
    return [each for each in step.resources if each["id"] in ids]


def _failed(step: StepResult) -> list[Resource]:
    return [
        each for each in step.resources if (each.get("properties") or {}).get("provisioningState") == "Failed"
    ]


def _by_type(resources: Iterable[Resource]) -> Counter[str]:
    return Counter(each["type"] for each in resources)


def _pattern_for(resource_id: str, step: StepResult) -> str:
    """Its name, with a star for whatever was drawn at random."""
    return without_particulars(name_of(resource_id), random_values(RunResult("", [step], 0, 0)))


def _first_finding(step: StepResult) -> str:
    return explain_failure(_action(step), step.exchanges, step.state)[0].message


def _action(step: StepResult) -> ActionResult:
    assert step.action
    return step.action
