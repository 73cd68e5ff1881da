"""Masks by value what Terraform calls sensitive, wherever it turns up. The journal can only mask by name."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from azure_harness.errors import BadInput
from azure_harness.results.model import RunResult, StepResult
from azure_harness.terraform import Plan, State
from azure_harness.text.wording import CUT, one_line
from fake_azure import Exchange
from fake_azure.core.masking import MASK, mask_text, without_state

_SHORTEST = 4  # Masking "1" or "yes" wherever it stands would leave nothing to read.
_UNMISTAKABLE = 12  # A shorter value is masked only as a whole word.
# Old versions of Terraform do not record in the state what a provider's schema calls sensitive.
_SECRET_NAME = re.compile(r"(?:password|secret|token|(?:access|primary|secondary)_key|connection_string)\Z")
# An account key or a JSON web token, which a command may print without its name.
_KEY_OR_TOKEN = re.compile(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{86}==|\beyJ[\w-]+\.[\w-]+\.[\w-]*")
# A block is marked whole, though these members only say which secret it holds.
_LABELS = ("name", "type")


class Secrets:
    """Show it every state and plan first, and then mask."""

    def __init__(self, *states: State) -> None:
        self._values: set[str] = set()
        self._pattern: re.Pattern[str] | None = None
        for state in states:
            self.learn_state(state)

    @property
    def known(self) -> frozenset[str]:
        return frozenset(self._values)

    def learn(self, value: Any) -> None:
        """Every string in `value` is a secret."""
        for text in _strings(value):
            if len(text.strip()) >= _SHORTEST and text not in self._values:
                self._values.update(_spellings(text))
                self._pattern = None

    def learn_state(self, state: State) -> None:
        outputs = (state.raw.get("outputs") or {}).values()
        self.learn([output.get("value") for output in outputs if output.get("sensitive")])
        for resource in state.raw.get("resources") or ():
            for instance in resource.get("instances") or ():
                attributes = instance.get("attributes")
                self.learn(list(_named_as_secret(attributes)))
                self.learn([_at(attributes, path) for path in instance.get("sensitive_attributes") or ()])

    def learn_plan(self, plan: Plan) -> None:
        changes = [each["change"] for each in plan.raw.get("resource_changes") or ()]
        for change in (*changes, *(plan.raw.get("output_changes") or {}).values()):
            for side in ("before", "after"):
                self.learn(list(_marked(change.get(side), change.get(f"{side}_sensitive"))))

    def learn_step(self, step: StepResult) -> None:
        self.learn_state(step.state)
        if step.acted and step.acted.plan:
            self.learn_plan(step.acted.plan)

    def hide(self, text: str) -> str:
        """Masks the values that were learnt."""
        if not self._values:
            return text
        if not self._pattern:
            longest_first = sorted(self._values, key=len, reverse=True)
            self._pattern = re.compile("|".join(map(_pattern_for, longest_first)))
        # Most texts hold none, and looking for each is quicker than the pattern.
        if any(map(text.__contains__, self._values)):
            text = self._pattern.sub(MASK, text)
        *cut_short, rest = text.split(CUT)
        return CUT.join([*map(self._hide_at_the_end, cut_short), rest])

    def _hide_at_the_end(self, text: str) -> str:
        """A text that was cut short may end in the start of a secret."""
        starts = (value[:size] for value in self._values for size in range(_SHORTEST, len(value)))
        start = max(filter(text.endswith, starts), key=len, default="")
        return text.removesuffix(start) + MASK if start else text

    def mask(self, text: str) -> str:
        """For text that the journal has not seen: also masks what its name marks as secret."""
        return _KEY_OR_TOKEN.sub(MASK, mask_text(self.hide(text)))

    def hide_in_exchange(self, exchange: Exchange) -> Exchange:
        hide = self.hide
        return replace(
            exchange,
            host=hide(exchange.host),
            path=hide(exchange.path),
            query={name: hide(value) for name, value in exchange.query.items()},
            request_body=hide(without_state(exchange.request_body)),
            response_body=hide(without_state(exchange.response_body)),
            error_message=exchange.error_message and hide(exchange.error_message),
            changes=tuple(replace(each, resource_id=hide(each.resource_id)) for each in exchange.changes),
            effects=tuple(
                replace(each, resource_id=hide(each.resource_id), text=hide(each.text))
                for each in exchange.effects
            ),
        )

    def hide_in_step(self, step: StepResult) -> StepResult:
        """For a step whose errors will be cut short or reworded, after which no value would be recognised."""
        hide, acted = self.hide, step.acted
        return replace(
            step,
            acted=acted and replace(acted, output=hide(acted.output), errors=list(map(hide, acted.errors))),
            verdicts=[
                replace(each, expected=hide(each.expected), actual=hide(each.actual))
                for each in step.verdicts
            ],
            findings=[replace(each, message=hide(each.message)) for each in step.findings],
            exchanges=list(map(self.hide_in_exchange, step.exchanges)),
            later_exchanges=list(map(self.hide_in_exchange, step.later_exchanges)),
        )


def secrets_of(result: RunResult) -> Secrets:
    secrets = Secrets()
    secrets.learn(result.sensitive_values)
    for step in result.steps:
        secrets.learn_step(step)
    return secrets


def without_values(error: BadInput, values: Any) -> BadInput:
    """A story that cannot run leaves only its error, so that is masked while the values are at hand."""
    secrets = Secrets()
    secrets.learn(values)
    return type(error)(secrets.hide(str(error)))


def _pattern_for(value: str) -> str:
    escaped = re.escape(value)
    return escaped if len(value) >= _UNMISTAKABLE else rf"(?:(?<![^\W_])|(?<=\\[nrt])){escaped}(?![^\W_])"


def _spellings(text: str) -> Iterator[str]:
    """As it is, on one line, in a URL, in JSON as Python and Go write it, and each line of a key file."""
    in_json = json.dumps(text, ensure_ascii=False)[1:-1]
    yield from (text, one_line(text), in_json, json.dumps(text)[1:-1], quote(text, safe="", errors="replace"))
    yield re.sub("[<>&]", lambda match: f"\\u{ord(match[0]):04x}", in_json)
    yield from (line.strip() for line in text.splitlines() if len(line.strip()) >= _UNMISTAKABLE)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from _strings([each for name, each in value.items() if name not in _LABELS])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _strings(each)


def _named_as_secret(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield from (v for name, v in value.items() if isinstance(v, str) and _SECRET_NAME.search(name))
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _named_as_secret(each)


def _at(value: Any, path: Iterable[Mapping[str, Any]]) -> Any:
    """Follows a path of `sensitive_attributes`."""
    try:
        for step in path:
            value = value[step["value"]["value"] if step["type"] == "index" else step["value"]]
    except (LookupError, TypeError):
        return None
    return value


def _marked(value: Any, marks: Any) -> Iterator[Any]:
    """A plan's marks have the shape of its values, with `true` for what is sensitive."""
    if marks is True:
        yield value
    elif isinstance(marks, dict) and isinstance(value, dict):
        for name, mark in marks.items():
            yield from _marked(value.get(name), mark)
    elif isinstance(marks, list) and isinstance(value, list):
        for each, mark in zip(value, marks, strict=False):
            yield from _marked(each, mark)
