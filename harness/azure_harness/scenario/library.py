"""Finds the scenarios that a command line names."""

import os
from collections.abc import Sequence
from pathlib import Path

from azure_harness.errors import BadInput, reading_input
from azure_harness.scenario.loading import Play, load_plays
from azure_harness.scenario.shipped import FILE_NAME, shipped_scenarios
from azure_harness.text.wording import did_you_mean, listed


def select_plays(targets: Sequence[str] = ()) -> list[Play]:
    """Loads each NAME or PATH, with or without :VARIANT. No target means all that ship."""
    plays = [play for target in targets or shipped_scenarios() for play in _select(target)]
    return list({(play.folder.resolve(), play.name): play for play in plays}.values())


def _select(target: str) -> list[Play]:
    where, colon, variant = target.rpartition(":")
    if not colon or os.path.lexists(target):
        where, variant = target, ""
    plays = [play for path in _locate(where) for play in load_plays(path)]
    if not variant:
        return plays
    if chosen := [play for play in plays if play.variant == variant]:
        return chosen
    known = dict.fromkeys(play.variant for play in plays)
    hint = did_you_mean(variant, known) or f" It has: {listed(known)}."
    raise BadInput(f"{where} has no variant '{variant}'.{hint}")


@reading_input()
def _locate(where: str) -> list[Path]:
    """A shipped name wins over a folder of that name, which can be written ./NAME."""
    shipped, path = shipped_scenarios(), Path(where)
    if where in shipped:
        return [shipped[where]]
    if not os.path.lexists(where):
        hint = did_you_mean(where, shipped) or " `fakeazure list` shows those that ship."
        raise BadInput(f"There is no scenario, file or folder named '{where}'.{hint}")
    if not path.is_dir() or (path / FILE_NAME).exists():
        return [path]
    files = [file.relative_to(path) for file in sorted(path.rglob(FILE_NAME))]
    if found := [path / file for file in files if not any(part.startswith(".") for part in file.parts)]:
        return found
    raise BadInput(f"There is no {FILE_NAME} in or under {where}.")
