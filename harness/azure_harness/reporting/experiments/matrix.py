"""A matrix as lines, as JSON and as a page."""

from collections.abc import Iterator
from dataclasses import asdict

from azure_harness.reporting.experiments.output import Content, badge, el, in_columns, panel, table
from azure_harness.results.lines import Line
from azure_harness.results.records import Record
from azure_harness.text import counted
from azure_harness.workflows.experiments.lineup import Release
from azure_harness.workflows.experiments.matrix import Group, Matrix
from azure_harness.workflows.experiments.outcome import WORDS

_UNCOUNTED = "Not counted as a behaviour"


def report_matrix(matrix: Matrix) -> Iterator[Line]:
    rows = [_headings(matrix)]
    for provider in matrix.providers:
        cells = [_cell(matrix.group_at((provider, engine))) for engine in matrix.engines]
        rows.append([_provider_name(matrix, provider), *cells])
    yield from in_columns(rows, gap=3)
    for heading, groups in _sections(matrix):
        yield from (Line(""), Line(heading, "heading"))
        for group in groups:
            yield Line(f"{group.letter}  {matrix.members(group)}")
            yield group.outcome.line(indent=len(group.letter) + 2)
    yield from (Line(""), Line(_conclusion(matrix), "heading"))


def matrix_record(matrix: Matrix) -> Record:
    return {
        "cells": [
            {
                "azurerm": provider and provider.version,
                "engine": engine and engine.tool,
                "engine_version": engine and engine.version,
                "group": matrix.group_at((provider, engine)).letter,
                **trial.in_brief(),
            }
            for (provider, engine), trial in matrix.trials.items()
        ],
        "groups": [
            {
                "group": group.letter,
                "versions": matrix.members(group),
                "is_behaviour": group.outcome.is_behaviour,
                "outcome": asdict(group.outcome),
            }
            for group in matrix.groups
        ],
    }


def matrix_panels(matrix: Matrix) -> Iterator[Content]:
    def link(provider: Release | None, engine: Release | None) -> Content:
        group, own = matrix.group_at((provider, engine)), matrix.trials[provider, engine].outcome
        return el("a", badge(_cell(group), own.tone), href=f"#{group.letter}", title=own.summary)

    rows = (
        [_provider_name(matrix, provider), *(link(provider, engine) for engine in matrix.engines)]
        for provider in matrix.providers
    )
    yield panel(_conclusion(matrix), table(_headings(matrix), rows))
    for heading, groups in _sections(matrix):
        yield panel(heading, (_note(matrix, group) for group in groups))


def _note(matrix: Matrix, group: Group) -> Content:
    members = el("h3", f"{group.letter}: {matrix.members(group)}")
    return el(f"div.note.{group.outcome.tone}", members, el("p", str(group.outcome)), id=group.letter)


def _sections(matrix: Matrix) -> Iterator[tuple[str, list[Group]]]:
    for heading, is_behaviour in (("Behaviours", True), (_UNCOUNTED, False)):
        if groups := [group for group in matrix.groups if group.outcome.is_behaviour == is_behaviour]:
            yield heading, groups


def _conclusion(matrix: Matrix) -> str:
    behaviours = [group for group in matrix.groups if group.outcome.is_behaviour]
    uncounted = len(matrix.trials) - sum(len(group.places) for group in behaviours)
    rest = f", {uncounted} of them not counted" if uncounted else ""
    return f"{counted(len(behaviours), 'behaviour')} in {counted(len(matrix.trials), 'run')}{rest}."


def _cell(group: Group) -> str:
    return f"{group.letter} {WORDS[group.outcome.kind]}"


def _headings(matrix: Matrix) -> list[str]:
    own = ", ".join(_used(matrix, "terraform ", "tofu ")) or "its own engine"
    return ["", *(str(engine or own) for engine in matrix.engines)]


def _provider_name(matrix: Matrix, provider: Release | None) -> str:
    return str(provider or ", ".join(_used(matrix, "azurerm ")) or "its own providers")


def _used(matrix: Matrix, *tools: str) -> list[str]:
    """The versions that the subject chose for itself."""
    named = (each for trial in matrix.trials.values() for each in (trial.tools or "").split(", "))
    return list(dict.fromkeys(each for each in named if each.startswith(tools)))
