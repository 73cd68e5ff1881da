"""A command's -var and -var-file: hands them on to the commands around it, and refuses a bad file.

A module's source or a state's key may need them, and a saved plan holds no ephemeral value.
"""

import codecs
import json
import os
import re
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.terraform.arguments import READ_VARIABLES, Arguments
from azure_harness.terraform.configuration.files import AUTOMATIC_VARIABLE_FILES
from azure_harness.terraform.configuration.versions import Version

# The first version whose command takes them. "apply" is that of a saved plan.
_SINCE = {
    "terraform": {"apply": "1.10", "get": "1.15", "init": "1.15", "show": "1.15", "state pull": "1.15"},
    "tofu": {"apply": "1.11", "get": "1.8", "init": "1.8", "show": "1.8", "state pull": "1.8"},
}
AROUND_A_PLAN = frozenset(_SINCE["tofu"])


def variable_flags(arguments: Arguments) -> list[str]:
    return [f"-{name}={value}" for name, value in arguments.options if name in ("var", "var-file")]


def as_environment(flags: Sequence[str]) -> dict[str, str]:
    """OpenTofu 1.8 to 1.10 refuse -var with a saved plan, and may need one for the key that opens it."""
    pairs = (each.removeprefix("-var=").partition("=") for each in flags if each.startswith("-var="))
    return {f"TF_VAR_{name}": value for name, _, value in pairs}


def takes_variables(engine: str, release: str, command: str) -> bool:
    since, version = Version.parse(_SINCE[engine][command]), Version.parse(release)
    return bool(since and version and version.numbers >= since.numbers)


_DEEPEST = 100
_PROSE = rb'"(?:[^"\\\n]|\\.)*+"|(?:#|//)[^\n]*+|/\*.*?\*/|<<-?(?P<mark>[\w-]+)\r?$.*?^[ \t]*(?P=mark)\r?$'
_BRACKETS = re.compile(rb"(?P<bracket>[][{}()])|" + _PROSE, re.DOTALL | re.MULTILINE)


def require_readable(arguments: Arguments) -> None:
    """Refuses a variable file that Terraform would fail on without naming the cause, or take minutes over."""
    if arguments.command not in READ_VARIABLES:
        return
    root = arguments.root
    automatic = [file.name for pattern in AUTOMATIC_VARIABLE_FILES for file in sorted(root.glob(pattern))]
    for name in (*automatic, *arguments.values("var-file")):
        if (file := root / name).is_file() and os.access(file, os.R_OK) and not name.startswith("/dev/"):
            _require_readable(file, name)


def _require_readable(file: Path, name: str) -> None:
    content = file.read_bytes()
    encoding = json.detect_encoding(content).upper()
    if encoding.startswith(("UTF-16", "UTF-32")):
        raise BadInput(f"{name} is saved as {encoding[:6]}, which Terraform cannot read. Save it as UTF-8.")
    if file.suffix == ".json" and content.startswith(codecs.BOM_UTF8):
        raise BadInput(
            f"{name} has a byte-order mark, which Terraform cannot read in JSON. Save it without one."
        )
    brackets = [each for each in _BRACKETS.finditer(content) if each["bracket"]]
    depths = accumulate(1 if each[0] in b"[{(" else -1 for each in brackets)
    for bracket, depth in zip(brackets, depths, strict=True):
        if depth > _DEEPEST:
            line = content.count(b"\n", 0, bracket.start()) + 1
            raise BadInput(f"{name}:{line}: A variable file may nest at most {_DEEPEST} levels deep.")
