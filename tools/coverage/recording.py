"""The recorded results, which are committed: a file for each set and version, and a line for each example."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tools.coverage import lists
from tools.coverage.examples import Example
from tools.coverage.modules import MODULES
from tools.coverage.results import Results

RECORDED = lists.HERE / "recorded"
NOT_RUN, LEFT_OUT = "not run", "left out"


class Row(NamedTuple):
    azure_type: str
    result: str
    types: str = ""
    """For one of our modules, the resource types in its applied state, with spaces between."""


Rows = dict[str, Row]


def record(examples: Sequence[Example], results: Results, set_name: str, tag: str, folder: Path) -> None:
    """An example with no result here keeps the one that was recorded."""
    before, lines = recorded(set_name, folder).get(tag, {}), []
    for example in examples:
        row = before.get(example.name, Row("", NOT_RUN))
        if result := results.get(example.name):
            row = Row("", result.cause, " ".join(result.types) if set_name == MODULES else "")
        outcome = row.result if example.files else LEFT_OUT
        lines.append("\t".join([example.name, example.azure_type, outcome, row.types]).rstrip() + "\n")
    folder.mkdir(exist_ok=True)
    (folder / f"{set_name}-{tag}.tsv").write_text("".join(lines), encoding="utf-8")


def recorded(set_name: str, folder: Path) -> dict[str, Rows]:
    """By tag, newest first."""
    files = sorted(folder.glob(f"{set_name}-*.tsv"), reverse=True)
    return {file.stem.partition("-")[2]: _read(file) for file in files}


def _read(file: Path) -> Rows:
    return {name: Row(*rest) for name, *rest in (line.split("\t") for line in file.read_text().splitlines())}
