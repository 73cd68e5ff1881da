"""Describes a plan: its counts, and each change down to the attribute."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from azure_harness.terraform.plan import ResourceChange, TerraformPlan
from azure_harness.text import shown

_MAX_CHANGES = 20
_MAX_ATTRIBUTES = 8
_MAX_VALUE = 160


class Difference(NamedTuple):
    path: str
    how: str
    is_known: bool = True
    is_empty: bool = False
    """Both sides are null, false, zero or empty, as many are in a replacement."""


def describe_counts(plan: TerraformPlan) -> str:
    counts = plan.counts
    words = ["import"] * bool(counts["import"]) + ["add", "change", "destroy"]
    return ", ".join(f"{counts[word]} to {word}" for word in words)


def describe_change(change: ResourceChange) -> str:
    words = [
        "import" if change.importing else "",
        f"move from {change.moved_from}" if change.moved_from else "",
        change.action if change.action != "no-op" or change.is_nothing else "",
    ]
    return " and ".join(filter(None, words)) + (f" ({change.reason})" if change.reason else "")


def describe_plan(plan: TerraformPlan) -> str:
    """Several lines, unless the plan is empty."""
    if plan.is_empty:
        return "no changes"
    changes = [change for change in plan.changes.values() if not change.is_nothing]
    lines = [describe_counts(plan)]
    for change in changes[:_MAX_CHANGES]:
        lines.append(f"{change.address}: {describe_change(change)}")
        lines += [f"  {line}" for line in describe_attributes(change)]
    lines += _more(len(changes) - _MAX_CHANGES)
    lines += [f"output {name} changes" for name in plan.changed_outputs]
    return "\n".join(lines)


def describe_attributes(change: ResourceChange) -> list[str]:
    """A line for each attribute that differs: its path, a colon, and how."""
    found = differences(change)
    # What is merely unknown follows from the rest, so it is named only when there is nothing else.
    lines = [f"{each.path}: {each.how}" for each in [each for each in found if each.is_known] or found]
    return [*lines[:_MAX_ATTRIBUTES], *_more(len(lines) - _MAX_ATTRIBUTES)]


def differences(change: ResourceChange) -> list[Difference]:
    """Empty unless the instance exists both before and after."""
    if change.action not in ("update", "replace"):
        return []
    keys = ("before", "after", "after_unknown", "before_sensitive", "after_sensitive")
    return list(_differences("", *map(change.raw.get, keys)))


def _differences(path: str, before: Any, after: Any, unknown: Any, *secret: Any) -> Iterator[Difference]:
    if unknown is True:
        yield Difference(path, "known after apply", is_known=False)
    elif before == after:
        return
    elif any(mark is True for mark in secret):
        yield Difference(path, "a sensitive value changes", is_empty=not (before or after))
    elif keys := _parts(before, after):
        for key in keys:
            inner = f"{path}[{key}]" if isinstance(key, int) else f"{path}.{key}".lstrip(".")
            yield from _differences(inner, *(_part(each, key) for each in (before, after, unknown, *secret)))
    elif any(map(_holds_a_mark, secret)):
        yield Difference(path, "a sensitive value changes", is_empty=not (before or after))
    else:
        yield Difference(path, f"{_short(before)} -> {_short(after)}", is_empty=not (before or after))


def _parts(before: Any, after: Any) -> list[Any]:
    """The keys to compare one by one. A block that comes or goes is shown whole."""
    if isinstance(before, dict) and isinstance(after, dict):
        return sorted(before.keys() | after.keys())
    if isinstance(before, list) and isinstance(after, list):
        return list(range(max(len(before), len(after))))
    return []


def _part(whole: Any, key: Any) -> Any:
    if isinstance(whole, list):
        return whole[key] if isinstance(key, int) and key < len(whole) else None
    return whole.get(key) if isinstance(whole, dict) else None


def _holds_a_mark(marks: Any) -> bool:
    if isinstance(marks, dict | list):
        return any(map(_holds_a_mark, marks.values() if isinstance(marks, dict) else marks))
    return marks is True


def _short(value: Any) -> str:
    if isinstance(value, dict):
        value = dict(sorted(((k, v) for k, v in value.items() if v), key=lambda item: item[0] != "name"))
    text = shown(value)
    half = _MAX_VALUE // 2
    return text if len(text) <= _MAX_VALUE else f"{text[:half]}...{text[-half:]}"


def _more(count: int) -> list[str]:
    return [f"and {count} more"] if count > 0 else []
