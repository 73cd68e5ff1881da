"""Versions, Terraform's constraints on them, and the partial versions and ranges that a user may choose."""

import operator
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import total_ordering
from typing import Self

from azure_harness.errors import BadInput

_VERSION = re.compile(r"v?(\d{1,18}(?:\.\d{1,18}){0,2})(?:-([0-9A-Za-z.-]+))?(?:\+[0-9A-Za-z.-]+)?")
_CLAUSE = re.compile(r"\s*(~>|>=|<=|!=|>|<|=|)\s*(.*?)\s*", re.DOTALL)
_COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}


@total_ordering
@dataclass(frozen=True)
class Version:
    major: int
    minor: int = 0
    patch: int = 0
    prerelease: str = ""

    @classmethod
    def parse(cls, text: str) -> "Version | None":
        prefix = Prefix.parse(text)
        return prefix.lowest if prefix else None

    @property
    def numbers(self) -> tuple[int, int, int]:
        return self.major, self.minor, self.patch

    def __lt__(self, other: "Version") -> bool:
        return self._rank() < other._rank()

    def __str__(self) -> str:
        return str(Prefix(self.numbers, self.prerelease))

    def _rank(self) -> tuple[tuple[int, ...], bool, list[tuple[bool, int, str]]]:
        """Semantic versioning's order: a prerelease before its release, numbers before words."""
        parts = self.prerelease.split(".")
        ranks = [(False, int(part), "") if part.isdigit() else (True, 0, part) for part in parts]
        return self.numbers, not self.prerelease, ranks


@dataclass(frozen=True)
class Prefix:
    """A version as far as it was written: `3`, `3.62` or `3.62.1`."""

    numbers: tuple[int, ...]
    prerelease: str = ""

    @classmethod
    def parse(cls, text: str) -> Self | None:
        match = _VERSION.fullmatch(text.strip())
        return cls(tuple(map(int, match[1].split("."))), match[2] or "") if match else None

    @property
    def lowest(self) -> Version:
        major, minor, patch, *_ = (*self.numbers, 0, 0)
        return Version(major, minor, patch, self.prerelease)

    @property
    def is_exact(self) -> bool:
        return len(self.numbers) == 3

    def matches(self, version: Version) -> bool:
        return version.numbers[: len(self.numbers)] == self.numbers and version.prerelease == self.prerelease

    def can_meet(self, constraints: Iterable["Constraint"]) -> bool:
        """Whether any version with this prefix, published or not, meets every constraint."""
        joint = Constraint(tuple(clause for each in constraints for clause in each.clauses))
        return any(self.matches(each) and joint.allows(each) for each in (self.lowest, *joint.edges()))

    def __str__(self) -> str:
        return ".".join(map(str, self.numbers)) + (f"-{self.prerelease}" if self.prerelease else "")


@dataclass(frozen=True)
class Constraint:
    """Comparisons that must all hold."""

    clauses: tuple[tuple[str, Version], ...]

    @classmethod
    def parse(cls, text: str, *, on_engine: bool = False) -> Self | None:
        clauses: list[tuple[str, Version]] = []
        for part in text.split(",") if text.strip() else ():
            match = _CLAUSE.fullmatch(part)
            prefix = Prefix.parse(match[2]) if match else None
            if not match or not prefix:
                return None
            if match[1] == "~>":
                clauses += _pessimistic(prefix, on_engine)
            else:
                clauses.append((match[1] or "=", prefix.lowest))
        return cls(tuple(clauses))

    def allows(self, version: Version) -> bool:
        return all(_COMPARISONS[sign](version, bound) for sign, bound in self.clauses)

    def pins(self, version: Version) -> bool:
        return ("=", version) in self.clauses

    def edges(self) -> Iterator[Version]:
        """Each bound and the release after it: the least allowed version is among these."""
        for _, bound in self.clauses:
            yield from (bound, Version(*bound.numbers), Version(bound.major, bound.minor, bound.patch + 1))


def _pessimistic(prefix: Prefix, on_engine: bool) -> list[tuple[str, Version]]:
    lowest = prefix.lowest
    if on_engine and len(prefix.numbers) == 1:
        # Terraform reads a lone major as open-ended in required_version, but as `~> N.0` for a provider.
        return [(">=", lowest)]
    major, minor = (lowest.major, lowest.minor + 1) if prefix.is_exact else (lowest.major + 1, 0)
    return [(">=", lowest), ("<", Version(major, minor, prerelease="0"))]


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
