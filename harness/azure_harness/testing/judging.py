"""Assertions are a scenario's expectations under another spelling, so both judge and explain alike."""

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from pydantic import ValidationError

from azure_harness.results import ActionResult, Observed, Verdict
from azure_harness.results.answers import list_requests
from azure_harness.terraform.state import State
from azure_harness.text import printable, without_ci_commands
from azure_harness.workflows.scenario.expectations import Expect
from azure_harness.workflows.scenario.expectations.journal import judge_requests
from fake_azure import Cloud, Exchange

__tracebackhide__ = True


class RequestKeys(TypedDict, total=False):
    method: str | list[str]
    type: str
    name: str
    group: str
    status: int
    code: str
    body: dict[str, Any]
    count: int


def expectation(**keys: Any) -> Expect:
    """A mistake in the assertion itself is a ValueError, so that it is never taken for a finding."""
    if not (given := {key: value for key, value in keys.items() if value is not None}):
        raise ValueError("This assertion expects nothing.")
    try:
        return Expect.model_validate(given)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        where = ".".join(part for part in error["loc"] if isinstance(part, str) and not part.startswith("["))
        problem = error["msg"].removeprefix("Value error, ")
    raise ValueError(f"{where}: {problem}")


def observe(cloud: Cloud, **seen: Any) -> Observed:
    """The cloud as it is now, with whatever else the assertion looks at."""
    history = cloud.journal.since(0)
    nothing: dict[str, Any] = {
        "action": None,
        "exchanges": history,
        "resources": (),
        "resources_before": (),
        "state": State(),
        "state_before": State(),
        "addresses": (),
        "make_plan": lambda: ActionResult("plan", failed=True, ending="not run", output=""),
    }
    return Observed(history=history, **nothing | seen)


def require(verdicts: Iterable[Verdict], context: Iterable[str] = ()) -> None:
    lines = []
    for verdict in verdicts:
        if not verdict.held:
            first, *rest = verdict.actual.splitlines() or [""]
            lines += [f"expected: {verdict.expected}", f"actual:   {first}"]
            lines += [f"{'':10}{line}" for line in rest]
    if lines:
        raise AssertionError("\n" + as_text([*lines, *context]))


def require_requests(cloud: Cloud, exchanges: Sequence[Exchange], keys: RequestKeys) -> None:
    require(
        judge_requests(observe(cloud, exchanges=exchanges), expectation(requests=keys).requests),
        ["Requests:", *(f"  {line}" for line in list_requests(exchanges) or ["none"])],
    )


def as_text(lines: Iterable[str]) -> str:
    return without_ci_commands("\n".join(map(printable, lines)))
