"""URL path patterns such as `/subscriptions/{subscription}/providers/{namespace}`."""

import re
from functools import cached_property

from fake_azure.core.ids import segments_of

_PLACEHOLDER = re.compile(r"\{(\w+)(\.\.\.)?\}")


class PathPattern:
    """Matches without regard to case. `{name}` is one segment, and `{name...}` is any number."""

    def __init__(self, text: str) -> None:
        self.text = text

    @property
    def generality(self) -> tuple[int, int]:
        """Sorts the more exact of two patterns first."""
        literal_length = len(_PLACEHOLDER.sub("", self.text))
        return -literal_length, self.text.count("...}")

    def match(self, path: str) -> dict[str, str] | None:
        found = self._expression.fullmatch(path)
        return found.groupdict() if found else None

    @cached_property
    def _expression(self) -> re.Pattern[str]:
        first_literal, *rest = _PLACEHOLDER.split(self.text)
        expression = re.escape(first_literal)
        for name, is_open, literal in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            expression += f"(?P<{name}>{'.*' if is_open else '[^/]+'}){re.escape(literal)}"
        return re.compile(expression, re.IGNORECASE | re.DOTALL)


def tidy(path: str) -> str:
    """The path without doubled or trailing slashes, which clients send and Azure forgives."""
    return "/" + "/".join(segments_of(path))
