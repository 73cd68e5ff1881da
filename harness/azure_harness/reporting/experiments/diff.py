"""A diff as text, as JSON and as HTML."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from azure_harness.reporting.console import Printer
from azure_harness.reporting.experiments.output import Content, Outputs, badge, el, panel, table
from azure_harness.results.lines import Line, Tone
from azure_harness.text import counted
from azure_harness.workflows.experiments.wire.comparing import CallChange, FieldChange, Instance, WireDiff

_SIGNS = {"added": "+", "dropped": "-", "changed": "~"}
_TONES = {"added": "good", "dropped": "bad", "changed": "warn"}
_COLOURS: dict[str, Tone] = {"added": "good", "dropped": "error", "changed": "azure"}
_LONGEST_VALUE = 70
_MOST_LISTED = 3


def diff_lines(diff: WireDiff) -> Iterator[Line]:
    """Long values and lists are cut. The other two forms have them whole."""
    yield from (Line(f"--- {diff.before}", "heading"), Line(f"+++ {diff.after}", "heading"), Line(""))
    if diff.api_versions:
        yield Line("API versions", "heading")
        for versions, kinds in _by_versions(diff).items():
            yield Line(f"  {versions}", "azure")
            yield from (Line(f"      {kind}") for kind in kinds)
        yield Line("")
    for heading, calls in _sections(diff):
        yield Line(heading, "heading")
        for call in calls:
            yield Line(f"  {_SIGNS[call.change]} {_title(call)}", _COLOURS[call.change])
            if where := _where(call.instances):
                yield Line(f"    {where}", "quiet")
            yield from (Line(f"      {_field_line(field, call)}") for field in call.fields)
        yield Line("")
    yield from (Line(note, "azure") for note in diff.notes)
    yield Line(_summary(diff), "heading")


def diff_record(diff: WireDiff) -> dict[str, Any]:
    return {"empty": diff.is_empty, **asdict(diff)}


def diff_panels(diff: WireDiff) -> Iterator[Content]:
    notes = [el("p.note.warn", each) for each in diff.notes]
    yield panel(f"On the wire: {diff.before} against {diff.after}", el("p", _summary(diff)), notes)
    if diff.api_versions:
        rows = [
            [_code(each.kind), _code(", ".join(each.before)), _code(", ".join(each.after))]
            for each in diff.api_versions
        ]
        yield panel("API versions", table(["Type", "Before", "After"], rows))
    for heading, calls in _sections(diff):
        yield panel(heading, map(_call_part, calls))


def _summary(diff: WireDiff) -> str:
    if diff.is_empty:
        return "No differences on the wire."
    added, dropped, changed = (sum(call.change == kind for call in diff.calls) for kind in _SIGNS)
    fields = counted(sum(len(call.fields) for call in diff.calls), "field")
    return (
        f"{counted(len(diff.api_versions), 'api-version')} changed. "
        f"{counted(added, 'call')} added, {dropped} dropped and {changed} changed, in {fields}."
    )


def _by_versions(diff: WireDiff) -> dict[str, list[str]]:
    kinds = defaultdict(list)
    for each in diff.api_versions:
        kinds[f"{', '.join(each.before)} -> {', '.join(each.after)}"].append(each.kind)
    return kinds


def _sections(diff: WireDiff) -> Iterator[tuple[str, list[CallChange]]]:
    if lone := [call for call in diff.calls if call.change != "changed"]:
        yield "Calls added and dropped", lone
    if changed := [call for call in diff.calls if call.change == "changed"]:
        yield "Calls changed", changed


def _title(call: CallChange) -> str:
    return f"{call.method} {call.kind}" + (f" ({call.purpose})" if call.purpose else "")


def _where(instances: Sequence[Instance], most: int = _MOST_LISTED) -> str:
    names = _some((each.resource for each in instances), most)
    steps = _some((f'"{each.step}"' for each in instances if each.step), most)
    return " ".join(filter(None, [names, steps and f"in {steps}"]))


def _some(texts: Iterable[str], most: int) -> str:
    distinct = [text for text in dict.fromkeys(texts) if text]
    return ", ".join(distinct[:most]) + (f" and {len(distinct) - most} more" if distinct[most:] else "")


def _by_values(field: FieldChange) -> list[list[Instance]]:
    alike = defaultdict(list)
    for each in field.instances:
        alike[each.before, each.after].append(each)
    return list(alike.values())


def _name(field: FieldChange, instances: Sequence[Instance]) -> str:
    """With the names of list items, if all the instances agree on them."""
    names = {each.field for each in instances}
    return (names.pop() if len(names) == 1 else None) or field.field


def _field_line(field: FieldChange, call: CallChange) -> str:
    first, *others = _by_values(field)
    values = _values(first[0].before, first[0].after)
    line = f"{_SIGNS[field.change]} {_name(field, field.instances)}: {values}"
    if others:
        line += f" (and {counted(len(others), 'other value')})"
    if len({(each.resource, each.step) for each in field.instances}) < len(call.instances):
        line += f"  [only {_where(field.instances, 2)}]"
    return line


def _values(before: str | None, after: str | None) -> str:
    values = [value for value in (before, after) if value is not None]
    start = 0
    if before and after and max(map(len, values)) > _LONGEST_VALUE:  # Show them where they part.
        pairs = enumerate(zip(before, after, strict=False))
        parting = next((place for place, (a, b) in pairs if a != b), min(map(len, values)))
        start = max(0, parting - _LONGEST_VALUE // 3)
    return " -> ".join(_cut(f"...{value[start:]}" if start else value) for value in values)


def _cut(value: str) -> str:
    half = _LONGEST_VALUE // 2
    return value if len(value) <= _LONGEST_VALUE else f"{value[:half]}...{value[-half + 3 :]}"


def _call_part(call: CallChange) -> Iterator[Content]:
    where = el("span.facts", _where(call.instances, len(call.instances)))
    yield el("h3", _badge(call.change), " ", _code(_title(call)), " ", where)
    if rows := [row for field in call.fields for row in _field_rows(field)]:
        yield table(["Change", "Field", "Before", "After", "Where"], rows)


def _field_rows(field: FieldChange) -> Iterator[list[Content]]:
    for alike in _by_values(field):
        values = [_code(value or "") for value in (alike[0].before, alike[0].after)]
        where = _where(alike, len(alike))
        yield [_badge(field.change), _code(_name(field, alike)), *values, where]


def _badge(change: str) -> Content:
    return badge(change, _TONES[change])


def _code(text: str) -> Content:
    return el("code", text)


def publish(subject: str, diffs: Mapping[str, WireDiff], outputs: Outputs) -> int:
    """`diffs` are by the run's name. Returns the exit status."""
    status, is_one = int(not all(each.is_empty for each in diffs.values())), len(diffs) == 1
    with Printer(animates=False) as printer:
        for name, diff in diffs.items():
            printer.say(diff_lines(diff) if is_one else [Line(name, "heading"), *diff_lines(diff), Line("")])
    record = {"diffs": [{"name": name, **diff_record(diff)} for name, diff in diffs.items()]}
    content = [[None if is_one else el("h2", name), diff_panels(diff)] for name, diff in diffs.items()]
    outputs.write(subject, status, record, content)
    return status
