"""`exit`, `fails`, `output` and the counts of an apply: how the action ended and what it printed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from pydantic import Discriminator, Tag

from azure_harness.results import ActionResult, Observed, Verdict
from azure_harness.terraform.diagnostics import last_lines, resources_line, unwrapped
from azure_harness.text import listed
from azure_harness.workflows.scenario.fields import TRUTH, WORD, OneOrMore, Text, by_truth

Failure = Annotated[
    Annotated[bool, Tag(TRUTH)] | Annotated[OneOrMore[Text], Tag(WORD)], Discriminator(by_truth)
]


def judge_ending(
    seen: Observed, exit_status: int | None, fails: bool | list[str] | None
) -> Iterator[Verdict]:
    action = seen.action
    if action is None:
        return
    ending = f"{'it failed' if action.failed else 'it succeeded'} ({action.ending})"
    if action.timed_out:
        yield Verdict(False, "ends in time", action.ending)
        return
    if exit_status is not None:
        yield Verdict(action.exit_status == exit_status, f"exits with {exit_status}", action.ending)
    elif not fails:
        yield Verdict(not action.failed, "succeeds", ending)
    if fails is True:
        hit_a_gap = action.failed and any(exchange.not_modelled for exchange in seen.exchanges)
        yield Verdict(
            action.failed and not hit_a_gap, "fails", "it hit a gap in the fake" if hit_a_gap else ending
        )
    elif fails:
        yield from (_judge_error(action, text, ending) for text in fails)


def judge_kill(seen: Observed, moment: str) -> Iterator[Verdict]:
    if action := seen.action:
        actual = (
            "it was" if action.killed else f"no such request came, and it ended by itself ({action.ending})"
        )
        yield Verdict(action.killed, f"is killed {moment}", actual)


def _judge_error(action: ActionResult, text: str, ending: str) -> Verdict:
    # The plan that Terraform prints before an error is no part of the error.
    error = " ".join(action.errors) or unwrapped(action.output)
    held = action.failed and unwrapped(text) in error
    actual = "it failed in another way" if action.failed and not held else ending
    return Verdict(held, f'fails with "{unwrapped(text)}"', actual)


def judge_output(seen: Observed, texts: Sequence[str]) -> Iterator[Verdict]:
    output = seen.action.output if seen.action else ""
    for text in map(unwrapped, texts):
        held = text in unwrapped(output)
        actual = "\n".join(["it did not. Its last lines were:", *last_lines(output)])
        yield Verdict(held, f'prints "{text}"', "it did" if held else actual)


def judge_counts(seen: Observed, counts: Mapping[str, int]) -> Iterator[Verdict]:
    if not counts:
        return
    expected = listed(f"{count} {word}" for word, count in counts.items())
    summary = resources_line(seen.action.output if seen.action else "")
    if summary is None:
        yield Verdict(
            False, expected, "no apply or destroy completed. A plan's counts are to_add and its kin"
        )
        return
    found = {word: int(count) for count, word in re.findall(r"(\d+) (\w+)", summary)}
    yield Verdict(all(found.get(word, 0) == count for word, count in counts.items()), expected, summary)
