"""Prints the diffs of one command, and writes its files."""

from collections.abc import Mapping

from azure_harness.experiments.markup import el
from azure_harness.experiments.outputs import Outputs
from azure_harness.experiments.wire import WireDiff, diff_lines, diff_panels, diff_record
from azure_harness.reports.console import Printer
from azure_harness.reports.story import Line


def publish(subject: str, diffs: Mapping[str, WireDiff], outputs: Outputs) -> int:
    """`diffs` are by story. Returns the exit status."""
    status, is_one = int(not all(each.is_empty for each in diffs.values())), len(diffs) == 1
    with Printer(animates=False) as printer:
        for name, diff in diffs.items():
            printer.say(diff_lines(diff) if is_one else [Line(name, "heading"), *diff_lines(diff), Line("")])
    record = {"diffs": [{"name": name, **diff_record(diff)} for name, diff in diffs.items()]}
    content = [[None if is_one else el("h2", name), diff_panels(diff)] for name, diff in diffs.items()]
    outputs.write(subject, status, record, content)
    return status
