"""Finds the lab that a command line names."""

import os
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.scenario.shipped import shipped_scenarios, summary_of
from azure_harness.text.wording import did_you_mean


def shipped_labs() -> dict[str, str]:
    """The title of each, by name."""
    titles = {name: summary_of(folder).lab_title for name, folder in shipped_scenarios().items()}
    return {name: title for name, title in titles.items() if title}


def locate(target: str) -> Path:
    """A shipped name wins over a folder of that name, which can be written ./NAME."""
    if shipped := shipped_scenarios().get(target):
        return shipped
    if os.path.lexists(target):
        return Path(target)
    hint = did_you_mean(target, shipped_labs()) or " `fakeazure lab list` shows those that ship."
    raise BadInput(f"There is no lab, file or folder named '{target}'.{hint}")
