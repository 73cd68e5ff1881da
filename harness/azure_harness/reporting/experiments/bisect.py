"""A bisection as lines, as JSON and as a page."""

from collections.abc import Iterator
from pathlib import Path

from azure_harness.reporting.experiments.diff import diff_lines, diff_panels, diff_record
from azure_harness.reporting.experiments.output import Content, badge, el, panel, table
from azure_harness.results.lines import Line
from azure_harness.results.records import Record
from azure_harness.text import counted, listed
from azure_harness.toolchain.offer import size_in_words
from azure_harness.workflows.experiments.bisect import Search, most_runs
from azure_harness.workflows.experiments.lineup import downloads_of
from azure_harness.workflows.experiments.outcome import WORDS, letter


def report_prospect(name: str, search: Search, mirror: Path | None) -> Iterator[Line]:
    releases = search.releases
    runs, downloads = most_runs(len(releases), search.width), downloads_of(releases, mirror)
    span = f"{len(releases)} releases from {releases[0]} to {releases[-1].version}"
    yield Line(f"{name}: {span}", "heading")
    most = min(runs, len(downloads.missing))
    size = (
        f", about {size_in_words(downloads.size * most // len(downloads.missing))}" if downloads.size else ""
    )
    cost = f"may download {most} of the {len(downloads.missing)} that are not cached{size}"
    yield Line(
        f"It takes at most {runs} runs, unless releases must be skipped, and "
        f"{cost if most else 'has none of them to download'}."
    )
    if (others := downloads_of(search.fixed, mirror)).missing:
        yield Line(f"For {listed(map(str, search.fixed))}: {others}.")
    yield Line("")


def report_search(search: Search) -> Iterator[Line]:
    labels = _labels(search)
    width = max(len(str(search.releases[index])) for index in labels)
    for index, label in labels.items():
        yield Line(f"{search.releases[index]!s:{width}}   {label}")
    yield Line("")
    for heading, index in _explained(search):
        yield from (Line(heading), search.trials[index].outcome.line(indent=2))
    yield Line("")
    if search.wire:
        yield from (*diff_lines(search.wire), Line(""))
    yield from map(Line, _caveats(search))
    yield Line(_conclusion(search), "heading")


def search_record(search: Search) -> Record:
    versions, boundary = [release.version for release in search.releases], search.bisection.boundary
    return {
        "tool": search.releases[0].tool,
        "versions": versions,
        "runs": [{"version": versions[index], **trial.in_brief()} for index, trial in search.trials.items()],
        "boundary": boundary
        and {
            "before": versions[boundary[0]],
            "after": versions[boundary[1]],
            "skipped": versions[boundary[0] + 1 : boundary[1]],
        },
        "wire": search.wire and diff_record(search.wire),
        "caveats": list(_caveats(search)),
        "conclusion": _conclusion(search),
    }


def search_panels(search: Search) -> Iterator[Content]:
    order = list(search.trials)
    rows = []
    for index, label in _labels(search).items():
        outcome = search.trials[index].outcome
        run = str(order.index(index) + 1)
        rows.append([str(search.releases[index]), run, badge(label, outcome.tone), outcome.summary])
    notes = [el("p.note.warn", each) for each in _caveats(search)]
    yield panel(_conclusion(search), notes, table(["Release", "Run", "Outcome", "What happened"], rows))
    if search.wire:
        yield from diff_panels(search.wire)


def _labels(search: Search) -> dict[int, str]:
    """Oldest first. Each behaviour has a letter."""
    letters: dict[tuple[str, str], str] = {}
    labels = {}
    for index, trial in sorted(search.trials.items()):
        outcome = trial.outcome
        mark = letters.setdefault(outcome.likeness, letter(len(letters))) if outcome.is_behaviour else None
        labels[index] = f"{mark} {WORDS[outcome.kind]}" if mark else f"skipped: {WORDS[outcome.kind]}"
    return labels


def _explained(search: Search) -> Iterator[tuple[str, int]]:
    """One release for each outcome: the nearest to the boundary."""
    labels, (before, _) = _labels(search), search.bisection.boundary or (0, 0)
    nearest: dict[tuple[str, str], int] = {}
    for index in sorted(labels, key=lambda each: abs(each - before)):
        nearest.setdefault(search.trials[index].outcome.likeness, index)
    for index in sorted(nearest.values()):
        yield f"{labels[index].split()[0].rstrip(':').capitalize()}, as on {search.releases[index]}", index


def _caveats(search: Search) -> Iterator[str]:
    bisection, versions = search.bisection, [release.version for release in search.releases]
    if len(usable := bisection.usable) < 2:
        return
    if usable[0] > 0:
        yield f"The search starts at {versions[usable[0]]}, since the older ones that ran were skipped."
    if not bisection.boundary:
        if usable[-1] < len(versions) - 1:
            yield f"The search ends at {versions[usable[-1]]}, since the newer ones that ran were skipped."
        if len(search.trials) < len(versions):
            yield "A change that was later undone would not show here. `fakeazure matrix` runs every release."
        return
    before, after = bisection.boundary
    if others := [each for each in usable if each > after and not bisection.are_alike(each, after)]:
        again = f"--{search.releases[0].tool} {versions[after]}..{versions[others[0]]}"
        yield f"It changes again by {versions[others[0]]}. To find where, bisect with {again}."
    if skipped := versions[before + 1 : after]:
        yield f"The exact release is uncertain. It may be one that was skipped: {listed(skipped)}."


def _conclusion(search: Search) -> str:
    releases, usable = search.releases, search.bisection.usable
    if boundary := search.bisection.boundary:
        return f"The behaviour changes between {releases[boundary[0]]} and {releases[boundary[1]].version}."
    if usable[1:]:
        return f"No change found: {releases[usable[0]]} and {releases[usable[-1]].version} behave alike."
    shown = f"only {releases[usable[0]]}" if usable else "none"
    return f"Nothing to compare: in {counted(len(search.trials), 'run')}, {shown} showed a behaviour."
