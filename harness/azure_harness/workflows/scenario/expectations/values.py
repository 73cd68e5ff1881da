"""Picks resources, and compares their fields, chosen by JMESPath, with expected values."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import Any

import jmespath

from azure_harness.results import Verdict
from azure_harness.text import did_you_mean, name_of, shown
from azure_harness.workflows.scenario.fields import Keys, Text
from fake_azure import Exchange


def matches(name: str | None, pattern: str) -> bool:
    """Azure's names ignore case. A star stands for a part that is not known beforehand."""
    return name is not None and fnmatchcase(name.lower(), pattern.lower())


def field_of(document: Any, expression: str) -> Any:
    try:
        return jmespath.search(expression, document)
    except jmespath.exceptions.JMESPathError:
        # A function was given a field that is missing or of another type.
        return None


def same(actual: Any, expected: Any) -> bool:
    """Equality, except that true is not 1, a number matches its own text, and resource ids ignore case."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return actual.keys() == expected.keys() and all(same(actual[key], expected[key]) for key in actual)
    if isinstance(actual, list) and isinstance(expected, list):
        return len(actual) == len(expected) and all(map(same, actual, expected))
    if isinstance(actual, bool) != isinstance(expected, bool):
        return False
    if isinstance(actual, str) and isinstance(expected, str) and actual.lower().startswith("/subscriptions/"):
        return actual.lower() == expected.lower()
    if isinstance(actual, str) and isinstance(expected, int | float):
        return actual == str(expected)
    return bool(actual == expected)


def judge_values(
    subject: str, document: Any, values: Mapping[str, Any], before: Any = None
) -> Iterator[Verdict]:
    for expression, expected in values.items():
        actual = field_of(document, expression)
        claim = f"{subject} has {expression} = {shown(expected)}"
        unknown = _unknown_field(expression, [document, before]) if actual is None else None
        if unknown:
            yield Verdict(False, claim, unknown)
        else:
            yield Verdict(same(actual, expected), claim, shown(actual))


def _unknown_field(expression: str, documents: list[Any]) -> str | None:
    """A misspelt field reads as null too, so null counts only for a field that exists or just did."""
    keys = set(_keys(documents))
    try:
        jmespath.search(expression, documents[0])
    except jmespath.exceptions.JMESPathError as error:
        return f"it cannot be worked out: {error}"
    for field in _fields_named(jmespath.compile(expression).parsed):
        if field not in keys:
            return f"it has no field '{field}', and had none before this step.{did_you_mean(field, keys)}"
    return None


def _fields_named(node: Any) -> Iterator[str]:
    if isinstance(node, dict):
        if node["type"] == "field":
            yield node["value"]
        for child in node["children"]:
            yield from _fields_named(child)


def _keys(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _keys(item)


class Selection(Keys):
    type: Text | None = None
    """Such as Microsoft.Network/virtualNetworks/subnets."""
    name: Text | None = None
    """The resource's own name. A star matches anything."""
    group: Text | None = None
    """The name of its resource group."""

    def picks(self, resource_id: str, resource_type: str | None) -> bool:
        found = _parts(resource_id, resource_type)
        return all(matches(found[key], getattr(self, key)) for key in self.given("type", "name", "group"))

    def describe(self) -> str:
        words = [
            self.type or (None if self.name else "any resource"),
            self.name and f"'{self.name}'",
            self.group and f"in {self.group}",
        ]
        return " ".join(word for word in words if word)

    def never_seen(self, history: Sequence[Exchange]) -> str | None:
        """Why finding nothing would prove nothing: a word of the selection that the run has never met."""
        met = [_parts(*each) for each in _mentioned(history)]
        for key in self.given("type", "name", "group"):
            word = getattr(self, key)
            known = {value for parts in met if (value := parts[key])}
            if not any(matches(each, word) for each in known):
                return (
                    f"no request of this run has touched the {key} '{word}', "
                    f"so its absence proves nothing.{did_you_mean(word, known)}"
                )
        return None


def _parts(resource_id: str, resource_type: str | None) -> dict[str, str | None]:
    group = re.search(r"/resourcegroups/([^/]+)", resource_id, re.IGNORECASE)
    return {"type": resource_type, "name": name_of(resource_id), "group": group[1] if group else None}


def _mentioned(history: Sequence[Exchange]) -> Iterator[tuple[str, str | None]]:
    for exchange in history:
        yield exchange.path, exchange.resource_type
        yield from ((change.resource_id, change.resource_type) for change in exchange.changes)
