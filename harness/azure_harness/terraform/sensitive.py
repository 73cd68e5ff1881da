"""Finds the values of the variables that a root module declares sensitive, without running Terraform."""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from azure_harness.configuration.files import module_files, parse_file
from azure_harness.configuration.syntax import Scalar, Value
from azure_harness.errors import BadInput
from azure_harness.terraform.arguments import parse_arguments


def sensitive_values(folder: Path, variables: Mapping[str, Any], command: str | Sequence[str]) -> list[Any]:
    """From `variables`, the command's flags, variable files and defaults, whichever of them wins."""
    found: list[Any] = []
    with suppress(BadInput):  # Terraform has its own words for a file that does not parse.
        words = shlex.split(command) if isinstance(command, str) else command
        found.extend(_values(folder, variables, words))
    return found


def _values(folder: Path, variables: Mapping[str, Any], words: Sequence[str]) -> Iterator[Any]:
    outlines = (parse_file(file, folder) for file in module_files(folder, "tofu"))
    blocks = [block for outline in outlines for block in outline.children("variable") if block.labels]
    declared = {block.labels[0]: block for block in blocks if block.text("sensitive").lower() == "true"}
    if not declared:
        return
    for name, block in declared.items():
        given = variables.get(name)
        yield str(given) if type(given) in (int, float) else given
        yield _literal(block.attributes.get("default"))
    arguments = parse_arguments(words, folder, {})
    for name, _, text in (each.partition("=") for each in arguments.values("var")):
        if name in declared:
            yield re.findall(r'"([^"]*)"', text) if text.startswith(("{", "[")) else text
    named = (folder / name for name in arguments.values("var-file"))
    for file in (*folder.glob("*.tfvars"), *folder.glob("*.tfvars.json"), *named):
        attributes = parse_file(file, folder, any_encoding=True).attributes
        yield [_literal(attributes.get(name)) for name in declared]


def _literal(value: Value | None) -> list[str | bool]:
    return [value.value] if isinstance(value, Scalar) else [each.value for each in (value or {}).values()]
