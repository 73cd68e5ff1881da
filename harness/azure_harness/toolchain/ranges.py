"""Lists and ranges of versions, as in `2.46.0..3.0.1,3.62,4`."""

from collections.abc import Iterable
from dataclasses import dataclass

from azure_harness.configuration.versions import Prefix, Version
from azure_harness.errors import BadInput


@dataclass(frozen=True)
class Range:
    """Both ends count, as far as they are written: `2..3` runs from the first 2.x to the last 3.x."""

    first: Prefix | None
    last: Prefix | None

    def matches(self, version: Version) -> bool:
        """A prerelease is in a range only as one of its ends."""
        if any(end.matches(version) for end in (self.first, self.last) if end):
            return True
        is_late_enough = not self.first or version > self.first.lowest
        is_early_enough = not self.last or version < self.last.lowest
        return is_late_enough and is_early_enough and not version.prerelease

    def __str__(self) -> str:
        return f"{self.first or ''}..{self.last or ''}"


def parse_versions(tool: str, text: str) -> list[Prefix | Range]:
    return [_item(tool, item.strip()) for item in text.split(",")]


def is_among(version: Version, items: Iterable[Prefix | Range]) -> bool:
    return any(item.matches(version) for item in items)


def _item(tool: str, text: str) -> Prefix | Range:
    if single := Prefix.parse(text):
        return single
    start, dots, end = (part.strip() for part in text.partition(".."))
    first, last = Prefix.parse(start), Prefix.parse(end)
    if not dots or (start and not first) or (end and not last):
        raise BadInput(
            f'{tool} "{text}" is neither a version such as 3 or 3.62.1, nor a range such as 3..4.74.'
        )
    if first and last and first.lowest > last.lowest and not last.matches(first.lowest):
        raise BadInput(f"The range {text} of {tool} runs backwards. Write {last}..{first}.")
    return Range(first, last)
