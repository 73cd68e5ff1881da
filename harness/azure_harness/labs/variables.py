"""A lab's variables are in a file, where the learner can see and change them."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from azure_harness.errors import BadInput
from azure_harness.terraform.workspace import as_hcl
from fake_azure.files.text import read_text

_FILE = "terraform.tfvars"


def write_variables(folder: Path, variables: Mapping[str, Any], *, overwrite: bool) -> None:
    """A value of None leaves the variable to its default."""
    file = folder / _FILE
    text = before = read_text(file, "variable", BadInput).replace("\r\n", "\n") if file.is_file() else ""
    for name, value in variables.items():
        # A value that spans lines goes on in those that are indented, or that close a bracket.
        rest, found = re.subn(rf"(?m)^{re.escape(name)}\s*=.*(\n[ \t\]}}].*)*\n?", "", text)
        if overwrite or not found:
            line = "" if value is None else f"{name} = {as_hcl(value)}\n"
            text = rest + ("\n" if rest and not rest.endswith("\n") else "") + line
    if text != before:
        file.write_text(text, encoding="utf-8")
