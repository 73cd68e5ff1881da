"""What CI shows: GitHub Actions' annotations and step summary, and JUnit XML."""

import os
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from azure_harness.paths import real_path
from azure_harness.results.records import Record, failures_of, first_failure, step_title, tools_of
from azure_harness.text import one_line, printable

_MAX_SUMMARY = 900_000  # GitHub drops a step's summary whole if it is over 1 MiB.
_MAX_CELL = 300
_PLACE = re.compile(r"^([^:\n]+):(\d+): ")
_OUTCOMES = {
    "passed": "✅ passed",
    "failed": "❌ failed",
    "inconclusive": "❔ inconclusive",
    "error": "⚠️ could not run",
}


def annotations(report: Record) -> Iterator[str]:
    for run in report["stories"]:
        if error := run["error"]:
            place = _PLACE.match(error)
            file, line = (place[1], int(place[2])) if place else (run["file"], None)
            yield _annotation("error", f"{run['name']} could not run", error, file, line)
        for step in run["steps"]:
            title = f"{run['name']}, {step_title(step)}"
            for finding in step["findings"]:
                level = "warning" if finding["kind"] == "gap" or step["passed"] else "error"
                yield _annotation(level, title, finding["message"], finding["file"], finding["line"])
            for warning in step["warnings"]:
                yield _annotation("warning", title, warning["message"], warning["file"], warning["line"])
            if not step["passed"] and not step["findings"]:
                errors = step["action"]["errors"] if step["action"] else []
                message = "\n".join([*failures_of(step), *errors])
                yield _annotation("error", title, message, run["file"], step["line"])


def _annotation(level: str, title: str, message: str, file: str | None, line: int | None) -> str:
    file = _in_repository(file) if file else None
    place = {"file": file, "line": line if file else None, "title": title}
    properties = ",".join(
        f"{key}={_data(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in place.items()
        if value
    )
    return f"::{level} {properties}::{_data(message)}"


def _data(text: str) -> str:
    return "%0A".join(printable(line).replace("%", "%25") for line in text.split("\n"))


def _in_repository(file: str) -> str | None:
    """GitHub reads a path from the repository's top, whichever folder the step runs in."""
    top, path = real_path(os.environ.get("GITHUB_WORKSPACE") or "."), real_path(file)
    return path.relative_to(top).as_posix() if path.is_relative_to(top) else None


def summary(report: Record) -> str:
    counts = report["summary"]
    heading = f"### fakeazure {report['command']}: {counts['passed']} passed, {counts['failed']} failed"
    heading += f", {counts['inconclusive']} inconclusive" if counts["inconclusive"] else ""
    heading += f", {counts['error']} could not run" if counts["error"] else ""
    runs = sorted(report["stories"], key=lambda run: run["outcome"] == "passed")
    parts = [f"{heading}\n\n| Name | Outcome | Seconds | With | Why |\n|---|---|--:|---|---|\n"]
    parts += map(_row, runs)
    parts += [_details(run) for run in runs if _has_details(run)]
    size = 0
    for index, part in enumerate(parts):
        if (size := size + len(part.encode())) > _MAX_SUMMARY:
            return "".join(parts[:index]) + "\nThe rest is too long for a summary. See the log.\n\n"
    return "".join(parts) + "\n"


def _has_details(run: Record) -> bool:
    return any(step["warnings"] or not step["passed"] for step in run["steps"])


def _row(run: Record) -> str:
    name, why = _cell(run["name"]), _cell(first_failure(run))
    cells = name, _OUTCOMES[run["outcome"]], f"{run['seconds']:.1f}", _cell(tools_of(run)), why
    return f"| {' | '.join(cells)} |\n"


def _cell(text: str) -> str:
    """A code span, in which GitHub makes no link, mention or emoji."""
    text = printable(one_line(text))
    text = text if len(text) <= _MAX_CELL else f"{text[:_MAX_CELL]}..."
    ticks = _fence(text, at_least=1)
    # A table is split into cells first, and a backslash before the pipe must not undo the pipe's own.
    text = text.replace("\\|", "\\ |").replace("|", "\\|")
    return f"{ticks} {text} {ticks}" if text else ""


def _details(run: Record) -> str:
    text = "\n".join(map(printable, run["text"]))
    fence = _fence(text, at_least=3)
    return f"\n#### {_cell(run['name'])}\n\n{fence}text\n{text}\n{fence}\n"


def _fence(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall(r"`+", text))])


def junit_xml(report: Record) -> bytes:
    name = f"fakeazure {report['command']}"
    totals = {
        "name": name,
        "tests": str(len(report["stories"])),
        "failures": str(report["summary"]["failed"]),
        "errors": str(report["summary"]["error"] + report["summary"]["inconclusive"]),
        "time": f"{report['seconds']:.3f}",
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, skipped="0", timestamp=report["started"].removesuffix("Z"))
    for run in report["stories"]:
        case = SubElement(suite, "testcase", classname=name.replace(" ", "."), name=printable(run["name"]))
        case.set("time", f"{run['seconds']:.3f}")
        if run["file"]:
            case.set("file", printable(run["file"]))
        tag = {"passed": "system-out", "failed": "failure"}.get(run["outcome"], "error")
        body = SubElement(case, tag)
        body.text = "\n".join(map(printable, [*run["text"], *(run["error"] or "").splitlines()]))
        if run["outcome"] != "passed":
            body.set("message", printable(one_line(first_failure(run))))
        if run["outcome"] == "inconclusive":
            body.set("type", "inconclusive")
    indent(root)
    xml: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return xml + b"\n"
