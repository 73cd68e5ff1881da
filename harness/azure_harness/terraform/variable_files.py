"""Refuses a variable file that Terraform would fail on without naming the cause, or take minutes over."""

import codecs
import json
import os
import re
from itertools import accumulate
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.terraform.arguments import READ_VARIABLES, Arguments
from azure_harness.terraform.configuration.files import AUTOMATIC_VARIABLE_FILES

_DEEPEST = 100
_PROSE = rb'"(?:[^"\\\n]|\\.)*+"|(?:#|//)[^\n]*+|/\*.*?\*/|<<-?(?P<mark>[\w-]+)\r?$.*?^[ \t]*(?P=mark)\r?$'
_BRACKETS = re.compile(rb"(?P<bracket>[][{}()])|" + _PROSE, re.DOTALL | re.MULTILINE)


def require_readable(arguments: Arguments) -> None:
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
