"""Reads saved runs: the `--json` reports of `run` and `check`, and the HAR files that fakeazure writes."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from pydantic import TypeAdapter

from azure_harness.errors import BadInput
from azure_harness.experiments.wire.recording import Call, Recording, Step
from azure_harness.reports import records
from azure_harness.reports.records import Record
from azure_harness.text.wording import listed
from fake_azure import Change, Exchange
from fake_azure.transport import har

_EXPECTED = "a --json report of run or check, or a HAR file that fakeazure wrote"
_CALL = TypeAdapter(Call)
_DRAWN = TypeAdapter(dict[str, str])


def read_pairs(one: Path, other: Path) -> list[tuple[str, Recording, Recording]]:
    """Stories are paired by name, unless each file has just one. One with no partner meets an empty run."""
    before, after = _read(one), _read(other)
    if len(before) == len(after) == 1:
        ((name, first),), (second,) = before.items(), after.values()
        return [(name, first, second)]
    if before.keys().isdisjoint(after):
        raise BadInput(
            f"No story is in both files. {one} has {listed(before)}, and {other} has {listed(after)}."
        )
    missing = [Recording(f"{file} (which lacks this story)", []) for file in (one, other)]
    return [(name, before.get(name, missing[0]), after.get(name, missing[1])) for name in before | after]


def _read(file: Path) -> dict[str, Recording]:
    try:
        document = json.loads(file.read_bytes())
    except OSError as error:
        raise BadInput(f"Cannot read {file}: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{file} is not JSON ({error}). Give {_EXPECTED}.") from None
    stories: dict[str, Recording] = {}
    try:
        for name, recording in (
            _in_har(file, document["log"]) if "log" in document else _in_report(file, document)
        ):
            stories[f"{name} ({len(stories) + 1})" if name in stories else name] = recording
    except (LookupError, TypeError, AttributeError, ValueError):
        raise BadInput(f"{file} is not {_EXPECTED}.") from None
    if not stories:
        raise BadInput(f"{file} holds no story that ran, so there is nothing to compare.")
    return stories


def _require_format(file: Path, found: int, known: int) -> None:
    if found > known:
        raise BadInput(f"{file} has format {found}, from a later fakeazure. This one reads format {known}.")


def _label(file: Path, tools: Any) -> str:
    return f"{file} ({tools})" if tools else str(file)


def _in_report(file: Path, report: Record) -> Iterator[tuple[str, Recording]]:
    _require_format(file, report["format"], records.FORMAT)
    for story in (each for each in report["stories"] if each["outcome"] != "error"):
        steps = [
            Step(each["name"] and str(each["name"]), list(map(_CALL.validate_python, each["requests"])))
            for each in story["steps"]
        ]
        label = _label(file, next((each["tools"] for each in story["steps"] if each["tools"]), None))
        drawn, passed = _DRAWN.validate_python(story.get("drawn", {})), story["outcome"] == "passed"
        yield str(story["name"]), Recording(label, steps, drawn, passed, int(story["dropped_requests"]))


def _in_har(file: Path, log: Record) -> Iterator[tuple[str, Recording]]:
    notes = log["_fakeazure"]
    _require_format(file, notes["format"], har.FORMAT)
    if "stories" not in notes:
        journal = Recording.of_exchanges(str(file), list(map(_exchange, log["entries"])))
        yield "journal", replace(journal, dropped=int(notes["dropped"]))
        return
    calls = defaultdict(list)
    for entry in log["entries"]:
        calls[entry["pageref"]].append(Call.of(_exchange(entry)))
    for index, story in enumerate(notes["stories"]):
        pages = [(page["id"], page["_fakeazure"]) for page in log["pages"]]
        steps = [
            Step(page["step"] and str(page["step"]), calls[name])
            for name, page in pages
            if page["story"] == index
        ]
        label, drawn = _label(file, story["tools"]), _DRAWN.validate_python(story["drawn"])
        yield str(story["name"]), Recording(label, steps, drawn, story["passed"], int(story["dropped"]))


def _exchange(entry: Record) -> Exchange:
    request, notes = entry["request"], entry["_fakeazure"]
    url = urlsplit(str(request["url"]))
    return Exchange(
        number=0,
        method=str(request["method"]),
        host=url.netloc,
        path=unquote(url.path),
        query={str(each["name"]): str(each["value"]) for each in request["queryString"]},
        status=int(entry["response"]["status"]),
        request_body=str(request.get("postData", {}).get("text", "")),
        response_body=str(entry["response"]["content"].get("text", "")),
        error_code=notes["code"],
        changes=tuple(Change(**each) for each in notes["changes"]),
    )
