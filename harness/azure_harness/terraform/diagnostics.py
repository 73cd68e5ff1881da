"""Takes Terraform's errors out of their boxes and undoes its line wrapping."""

import json
import re
from typing import Any, Protocol

from azure_harness.text import one_line, without_colour

_BOX = re.compile(r"^[ \t]*[╷│╵├][ │├─]*", re.MULTILINE)
_HEADING = re.compile(r"^(?=(?:Error|Warning): )", re.MULTILINE)
# Without colour there is no box, so a warning ends where Terraform's own next words begin.
_AFTER_A_WARNING = re.compile(
    r"^(?:[─-]{20}|(?:Apply|Destroy) complete!|Outputs:|Releasing state lock|Saved the plan|Note: You didn"
    r"|\S+: \w+ing(?: state)?\.\.\.|No changes\.|fakeazure: )",
    re.MULTILINE,
)


class Printed(Protocol):
    """What a Terraform command printed. Whoever ran it hands it over."""

    @property
    def output(self) -> str: ...

    @property
    def succeeded(self) -> bool: ...


def unwrapped(text: str) -> str:
    return one_line(_unboxed(text))


def errors_in(output: str) -> list[str]:
    """Each distinct error on one line."""
    blocks = _HEADING.split(_unboxed(output))
    return list(dict.fromkeys(one_line(block) for block in blocks if block.startswith("Error: ")))


def warnings_in(output: str) -> list[str]:
    """Each distinct warning on one line."""
    blocks = (block for block in _HEADING.split(_unboxed(output)) if block.startswith("Warning: "))
    return list(dict.fromkeys(one_line(_AFTER_A_WARNING.split(block)[0]) for block in blocks))


def json_in(output: str) -> dict[str, Any]:
    """The document that a command printed, if any. Warnings may come before and after it."""
    start = re.search(r"^\{", output, re.MULTILINE)
    return json.JSONDecoder().raw_decode(output, start.start())[0] if start else {}


def resources_line(output: str) -> str | None:
    """Such as "1 added, 0 changed, 0 destroyed", from the last apply or destroy that completed."""
    found: list[str] = re.findall(r"(?:Apply|Destroy) complete! Resources: (.*)\.", _unboxed(output))
    return found[-1] if found else None


def last_lines(output: str, count: int = 12) -> list[str]:
    return [line.rstrip() for line in _unboxed(output).splitlines() if line.strip()][-count:]


def _unboxed(text: str) -> str:
    return _BOX.sub("", without_colour(text))
