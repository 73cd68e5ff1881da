"""What `--har` writes: a page for each step of each story."""

from collections.abc import Sequence
from dataclasses import dataclass

from azure_harness.reports.records import Record
from azure_harness.results import RunResult
from azure_harness.results.drawn import drawn_values, random_values
from azure_harness.results.secrets import secrets_of
from fake_azure import Exchange
from fake_azure.transport.har import Page, archive


@dataclass(frozen=True)
class Traffic:
    """A story's exchanges, with what Terraform calls sensitive masked too."""

    steps: Sequence[tuple[str | None, Sequence[Exchange]]]
    """Each step's name and exchanges."""
    tools: str | None
    drawn: dict[str, str]
    passed: bool
    dropped: int


def traffic_of(result: RunResult) -> Traffic:
    secrets = secrets_of(result)
    steps = [
        (
            step.name and secrets.hide(step.name),
            [secrets.hide_in_exchange(each) for each in (*step.exchanges, *step.later_exchanges)],
        )
        for step in result.steps
    ]
    drawn = drawn_values([each for _, exchanges in steps for each in exchanges], random_values(result))
    tools = next((step.tools for step in result.steps if step.tools), None)
    return Traffic(steps, tools, drawn, result.passed, result.dropped_exchanges)


def har_of(stories: Sequence[tuple[str, Traffic]]) -> Record:
    pages = [
        Page(f"{name}: {number}. {step or ''}".rstrip(". "), exchanges, {"story": index, "step": step})
        for index, (name, traffic) in enumerate(stories)
        for number, (step, exchanges) in enumerate(traffic.steps, start=1)
    ]
    notes = [
        {
            "name": name,
            "tools": each.tools,
            "passed": each.passed,
            "dropped": each.dropped,
            "drawn": each.drawn,
        }
        for name, each in stories
    ]
    return archive(pages, {"stories": notes})
