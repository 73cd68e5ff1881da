"""Writes entries as the catalog's files have them: a plain type on one line, and defaults left out."""

import textwrap
from typing import Any

import yaml

from tools.catalog_draft.entries import Keys

_WIDTH = 110


def namespace_file(types: dict[str, Keys]) -> str:
    shared = {
        "api_versions": sorted({one for keys in types.values() for one in keys.get("api_versions", ())})
    }
    lines = [*member("shared", shared, 0), "types:"]
    for name, keys in types.items():
        lines += member(name, {key: value for key, value in keys.items() if key not in shared}, 1)
    return "\n".join(lines) + "\n"


def member(name: str, value: Any, depth: int) -> list[str]:
    start = f"{'  ' * depth}{_flow(name)}:"
    line = f"{start} {_flow(value)}"
    if isinstance(value, list):
        indent = " " * (len(start) + 2)
        return textwrap.wrap(line, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)
    if not isinstance(value, dict) or (len(line) <= _WIDTH and depth):
        return [line]
    return [start, *(line for key, inner in value.items() for line in member(key, inner, depth + 1))]


def _flow(value: Any) -> str:
    text: str = yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=10_000)
    return text.strip()[1:-1].replace("'", '"')
