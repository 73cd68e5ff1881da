"""A sweep as a grid in text, as JSON and as HTML."""

from collections import Counter
from collections.abc import Iterator

from azure_harness.reporting.experiments.output import Content, badge, el, in_columns, panel, table
from azure_harness.results.lines import Line
from azure_harness.results.records import Record
from azure_harness.text import counted, listed
from azure_harness.workflows.experiments.sweep.cells import FAULTS
from azure_harness.workflows.experiments.sweep.outcomes import MEANINGS
from azure_harness.workflows.experiments.sweep.sweeping import CellResult, Sweep

_TONES = {"recovers": "good", "tainted": "warn", "n/a": "quiet", "gap": "info", "never struck": "info"}
# The grid says all that there is to say of these.
_PLAIN = ("recovers", "tainted", "needs import", "n/a")


def report_sweep(sweep: Sweep) -> Iterator[Line]:
    yield Line(_headline(sweep), "heading")
    if sweep.results:
        yield Line("")
        yield from _grid(sweep)
        yield Line("")
        counts = _counts(sweep)
        width = max(map(len, counts))
        yield from (Line(f"{count:>3} {kind:<{width}}  {MEANINGS[kind]}.") for kind, count in counts.items())
    if unusual := [each for each in sweep.results if each.outcome.kind not in _PLAIN]:
        yield Line("")
        yield from (Line(f"{each.cell.name}: {each.outcome.detail}") for each in unusual)
    if sweep.silent:
        yield Line("")
        yield Line(f"No write to strike: {listed(sweep.silent)}.", "quiet")
    if saved := [each for each in sweep.results if each.saved]:
        yield Line("")
        yield Line(f"Saved {counted(len(saved), 'scenario')} for `fakeazure run`:", "heading")
        yield from (Line(f"  {each.saved} ({each.outcome.kind})") for each in saved)
    elif any(each.outcome.expectations for each in sweep.results):
        yield Line("")
        yield Line("To save a cell as a scenario, add --resource ADDRESS --fault KIND --save DIR.", "quiet")


def sweep_record(sweep: Sweep) -> Record:
    cells = [
        {
            "address": each.cell.write.address,
            "write": each.cell.write.number,
            "match": dict(each.cell.write.match),
            "fault": each.cell.fault,
            "outcome": each.outcome.kind,
            "detail": each.outcome.detail,
            "saved": str(each.saved) if each.saved else None,
        }
        for each in sweep.results
    ]
    return {"tools": sweep.tools, "counts": _counts(sweep), "cells": cells, "no_writes": list(sweep.silent)}


def sweep_panels(sweep: Sweep) -> Content:
    anchors = {id(each): f"cell-{number}" for number, each in enumerate(sweep.results)}
    grid = (
        [
            el("code", row[0].cell.write.address),
            row[0].cell.write.request,
            *(el("a", _badge(each.outcome.kind), href=f"#{anchors[id(each)]}") for each in row),
        ]
        for row in sweep.rows.values()
    )
    faults = ([name, f"The write {FAULTS[name]}."] for name in sweep.faults)
    outcomes = ([_badge(kind), str(count), f"{MEANINGS[kind]}."] for kind, count in _counts(sweep).items())
    silent = el("p", f"No write to strike: {listed(sweep.silent)}.") if sweep.silent else None
    return [
        panel(_headline(sweep), table(["Resource", "Write", *sweep.faults], grid), silent),
        panel("Key", table(["Outcome", "Cells", "Means"], outcomes), table(["Fault", "Means"], faults)),
        panel("Cells", table(["Fault", "Outcome", "Detail"], map(_details, sweep.results, anchors.values()))),
    ]


def failure_panel(message: str) -> Content:
    return panel("Nothing was swept", (el("p", line) for line in message.splitlines()))


def _details(result: CellResult, anchor: str) -> list[Content]:
    saved = el("div", "Saved as ", el("code", str(result.saved))) if result.saved else None
    title = el("span", result.cell.title, id=anchor)
    return [title, _badge(result.outcome.kind), [result.outcome.detail, saved]]


def _grid(sweep: Sweep) -> Iterator[Line]:
    rows = [["Resource", "Write", *sweep.faults]]
    for row in sweep.rows.values():
        write = row[0].cell.write
        rows.append([write.address, write.request, *(each.outcome.kind for each in row)])
    return in_columns(rows, gap=2)


def _headline(sweep: Sweep) -> str:
    return f"{counted(len(sweep.rows), 'write')}, {counted(len(sweep.faults), 'fault')}, with {sweep.tools}"


def _counts(sweep: Sweep) -> dict[str, int]:
    counts = Counter(each.outcome.kind for each in sweep.results)
    return {kind: counts[kind] for kind in MEANINGS if counts[kind]}


def _badge(kind: str) -> Content:
    return badge(kind, _TONES.get(kind, "bad"))
