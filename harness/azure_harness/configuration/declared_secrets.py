"""Finds what a configuration calls sensitive without running Terraform, for a plan may never come to be."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from azure_harness.configuration.evaluation import ModuleCall, given_values
from azure_harness.configuration.reader import installed_modules
from azure_harness.errors import BadInput

_REFERENCE = re.compile(r'\b(?:var|local)\.[\w-]+|\bsensitive\(|\bdata "[\w-]+" "[\w-]+"')


@dataclass
class DeclaredSecrets:
    values: list[Any] = field(default_factory=list)
    references: set[str] = field(default_factory=lambda: {"sensitive("})
    """Such as `var.password`, and whatever is made from it, in any module."""
    source: str = ""
    """The text of every module."""

    def is_used_in(self, code: str) -> bool:
        return not self.references.isdisjoint(_REFERENCE.findall(code))


def declared_secrets(
    root: Path, data_dir: Path | None, options: Sequence[tuple[str, str]], env: Mapping[str, str]
) -> DeclaredSecrets:
    """`options` are the command's. A value that another overrides counts too: an error may quote its line."""
    found = DeclaredSecrets()
    # Terraform has its own words for what cannot be read.
    with suppress(BadInput, OSError, RecursionError):
        top = ModuleCall(root, root)
        modules = list(top.with_descendants("", installed_modules(root, data_dir)))
        found.source = "\n".join(dict.fromkeys(each.source for each in modules))
        if re.search("sensitive|ephemeral", found.source):
            for name, value in given_values(top, options, env):
                top.given.setdefault(name, []).append(value)
            for module in modules:
                found.references.update(f"var.{name}" for name in module.secret_variables())
                found.values += module.secrets()
            flows = [flow for module in modules for flow in module.flows()]
            while made := {name for name, code in flows if found.is_used_in(code)} - found.references:
                found.references |= made
    return found
