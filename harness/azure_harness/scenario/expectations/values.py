"""Compares fields, chosen by JMESPath, with expected values; and names with patterns."""

from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

import jmespath

from azure_harness.results import Verdict
from azure_harness.text.wording import did_you_mean, shown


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
