"""`refused_by`, `effects` and `requests`: what passed between the step and Azure."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Self

from pydantic import Field, model_validator

from azure_harness.results import Observed, Verdict
from azure_harness.text import counted, listed, name_of, shown
from azure_harness.workflows.scenario.expectations.values import Selection, field_of, matches, same
from azure_harness.workflows.scenario.fields import Count, Method, OneOrMore, Text, Values
from fake_azure import Exchange

_FILTERS = ("method", "type", "name", "group", "status", "code", "body")


class ExpectedRequests(Selection):
    """The step's requests that match every key given. Unless `count` is given, there must be one or more."""

    method: OneOrMore[Method] = Field(default_factory=list)
    status: Count | None = None
    code: Text | None = None
    """The error code of Azure's answer."""
    body: Values = Field(default_factory=dict)
    """Values in the request's body, by JMESPath."""
    count: Count | None = None

    @model_validator(mode="after")
    def _cannot_pass_by_a_slip(self) -> Self:
        if not self.model_fields_set:
            raise ValueError(f"Say which requests are meant, with any of: {listed(_FILTERS)}.")
        if self.count == 0 and (keys := self.given("code", "body")):
            raise ValueError(f"With 'count: 0' a misspelt '{keys[0]}' would pass. Use 'method' or 'status'.")
        return self

    def picks_exchange(self, exchange: Exchange) -> bool:
        return (
            self.picks(exchange.path, exchange.resource_type)
            and (not self.method or exchange.method in self.method)
            and self.status in (None, exchange.status)
            and (self.code is None or matches(exchange.error_code, self.code))
            and all(_sent(exchange, field, value) for field, value in self.body.items())
        )

    def describe(self) -> str:
        answer = " ".join(str(part) for part in (self.status, self.code) if part)
        words = [
            " or ".join(self.method) or "request",
            f"to {super().describe()}" if self.given("type", "name", "group") else "",
            *(f"with {field} = {shown(value)}" for field, value in self.body.items()),
            f"answered {answer}" if answer else "",
        ]
        return " ".join(word for word in words if word)


def _sent(exchange: Exchange, field: str, value: object) -> bool:
    try:
        body = json.loads(exchange.request_body)
    except ValueError:
        return False
    found = field_of(body, field)
    return found is not None and same(found, value)


def judge_requests(seen: Observed, expectations: Sequence[ExpectedRequests]) -> Iterator[Verdict]:
    for expected in expectations:
        found = sum(map(expected.picks_exchange, seen.exchanges))
        doubt = None if found else expected.never_seen(seen.history)
        held = found > 0 if expected.count is None else found == expected.count and not doubt
        how_many = "a" if expected.count is None else expected.count or "no"
        yield Verdict(
            held, f"sends {how_many} {expected.describe()}", doubt or counted(found, "such request")
        )


def judge_refusals(seen: Observed, rules: Sequence[str]) -> Iterator[Verdict]:
    refused = list(dict.fromkeys(exchange.refused_by for exchange in seen.exchanges if exchange.refused_by))
    for rule in rules:
        actual = f"refused by {listed(refused)}" if refused else "no rule refused a request"
        yield Verdict(rule in refused, f"is refused by {rule}", actual)


def judge_effects(seen: Observed, effects: Mapping[str, Sequence[str]]) -> Iterator[Verdict]:
    happened = [effect for exchange in seen.exchanges for effect in exchange.effects]
    for rule, names in effects.items():
        ids = dict.fromkeys(effect.resource_id for effect in happened if effect.rule == rule)
        found = [name_of(resource_id) for resource_id in ids]
        held = sorted(map(str.lower, found)) == sorted(map(str.lower, names))
        yield Verdict(held, f"{rule} acts on exactly {listed(names)}", f"it acted on {listed(found)}")
