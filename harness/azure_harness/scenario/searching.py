"""Finds scenarios by error code, from what they expect and blame. No scenario lists its codes."""

import re
from collections.abc import Iterator, Sequence

from azure_harness.scenario.loading import Play
from fake_azure import all_rules

# Azure's codes, as they stand in an expected error text: two or more capitalised words run together.
_CODE = re.compile(r"\b[A-Z]+[a-z0-9]+(?:[A-Z]+[a-z0-9]*)+\b")


def error_codes(plays: Sequence[Play]) -> set[str]:
    return {code for play in plays for code in _codes_of(play) if code}


def _codes_of(play: Play) -> Iterator[str | None]:
    rules = [play.cause or ""]
    for expect in filter(None, (step.expect for step in play.steps)):
        rules += expect.refused_by
        yield from (request.code for request in expect.requests)
        if isinstance(expect.fails, list):
            yield from _CODE.findall(" ".join(expect.fails))
    known = all_rules()
    yield from (error.code for name in rules if name in known and (error := known[name].error))
    yield from (given.code for fault in play.faults.values() if (given := fault.answer or fault.fail))
