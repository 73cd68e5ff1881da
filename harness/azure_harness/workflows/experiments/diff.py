"""Gets two runs, live or saved, and tells how they differ on the wire."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from pydantic import TypeAdapter

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.results import records
from azure_harness.results.records import Record
from azure_harness.runtime.environment import Settings
from azure_harness.text import listed
from azure_harness.workflows.experiments.experiment import Experiment
from azure_harness.workflows.experiments.lineup import Release, releases_of, run_under
from azure_harness.workflows.experiments.subject import Subject
from azure_harness.workflows.experiments.trial import run_trials
from azure_harness.workflows.experiments.wire.recording import Call, Recording, Step
from fake_azure import Change, Exchange
from fake_azure.embedding import har


def two_lineups(
    azurerm: Sequence[str], terraform: Sequence[str], tofu: Sequence[str], mirror: Path | None
) -> tuple[list[Release], list[Release]]:
    """In the order given. A tool with one version has it in both runs."""
    providers = _in_order("azurerm", azurerm, mirror)
    engines = [*_in_order("terraform", terraform, mirror), *_in_order("tofu", tofu, mirror)]
    axes = [axis for axis in (engines, providers) if axis]
    if crowded := next((axis for axis in axes if len(axis) > 2), None):
        raise BadInput(
            f"A diff has two sides, and these are {len(crowded)}: {listed(map(str, crowded))}. "
            "`fakeazure matrix` runs more."
        )
    return [axis[0] for axis in axes], [axis[-1] for axis in axes]


def record_both(
    experiment: Experiment, sides: Sequence[tuple[Subject, Sequence[Release]]], settings: Settings
) -> list[Recording]:
    runs = [(subject, *run_under(releases, settings)) for subject, releases in sides]
    named = [
        (subject, f"{name or subject.name} ({side})", chosen)
        for (subject, name, chosen), side in zip(runs, ("before", "after"), strict=True)
    ]
    recordings = []
    for (subject, name, _), trial in zip(runs, run_trials(experiment, named), strict=True):
        outcome, recording = trial.outcome, trial.recording
        if not recording or outcome.kind in ("does-not-parse", "cannot-run"):
            fault = BadInput if outcome.kind == "does-not-parse" else EnvironmentFault
            raise fault(f"{subject.name}{f' with {name}' if name else ''}: {outcome}")
        label = f"{subject.name} ({trial.tools})" if trial.tools else subject.name
        recordings.append(replace(recording, label=label))
        if not recording.passed:
            experiment.notice(f"{label}: {outcome}")
    return recordings


def _in_order(tool: str, texts: Sequence[str], mirror: Path | None) -> list[Release]:
    """A range stands for its two ends."""
    releases: list[Release] = []
    for item in (item for text in texts for item in text.split(",")):
        found = releases_of(tool, item, mirror)
        releases += dict.fromkeys([found[0], found[-1]])
    return releases


_EXPECTED = "a --json report of run or check, or a HAR file that fakeazure wrote"
_CALL = TypeAdapter(Call)
_DRAWN = TypeAdapter(dict[str, str])


def read_pairs(one: Path, other: Path) -> list[tuple[str, Recording, Recording]]:
    """Runs are paired by name, unless each file has just one. One with no partner meets an empty run."""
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
    runs: dict[str, Recording] = {}
    try:
        for name, recording in (
            _in_har(file, document["log"]) if "log" in document else _in_report(file, document)
        ):
            runs[f"{name} ({len(runs) + 1})" if name in runs else name] = recording
    except (LookupError, TypeError, AttributeError, ValueError):
        raise BadInput(f"{file} is not {_EXPECTED}.") from None
    if not runs:
        raise BadInput(f"{file} holds no story that ran, so there is nothing to compare.")
    return runs


def _require_format(file: Path, found: int, known: int) -> None:
    if found > known:
        raise BadInput(f"{file} has format {found}, from a later fakeazure. This one reads format {known}.")


def _label(file: Path, tools: Any) -> str:
    return f"{file} ({tools})" if tools else str(file)


def _in_report(file: Path, report: Record) -> Iterator[tuple[str, Recording]]:
    _require_format(file, report["format"], records.FORMAT)
    for run in (each for each in report["stories"] if each["outcome"] != "error"):
        steps = [
            Step(each["name"] and str(each["name"]), list(map(_CALL.validate_python, each["requests"])))
            for each in run["steps"]
        ]
        label = _label(file, next((each["tools"] for each in run["steps"] if each["tools"]), None))
        drawn, passed = _DRAWN.validate_python(run.get("drawn", {})), run["outcome"] == "passed"
        yield str(run["name"]), Recording(label, steps, drawn, passed, int(run["dropped_requests"]))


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
    for index, run in enumerate(notes["stories"]):
        pages = [(page["id"], page["_fakeazure"]) for page in log["pages"]]
        steps = [
            Step(page["step"] and str(page["step"]), calls[name])
            for name, page in pages
            if page["story"] == index
        ]
        label, drawn = _label(file, run["tools"]), _DRAWN.validate_python(run["drawn"])
        yield str(run["name"]), Recording(label, steps, drawn, run["passed"], int(run["dropped"]))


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
