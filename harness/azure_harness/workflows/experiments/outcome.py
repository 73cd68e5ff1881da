"""How one trial ended, in terms that do not depend on the versions that ran it."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.results.lines import Line

Kind = Literal["passed", "failed", "does-not-parse", "fake-lacks", "cannot-run"]

WORDS: dict[Kind, str] = {
    "passed": "passes",
    "failed": "fails",
    "does-not-parse": "does not parse",
    "fake-lacks": "the fake lacks this",
    "cannot-run": "cannot run",
}


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    signature: str
    """Where and how. Two outcomes are alike if their kinds and signatures are equal."""
    summary: str
    """One line for people. It may quote this version's own wording."""

    @property
    def is_behaviour(self) -> bool:
        """The other kinds say nothing of what the provider does."""
        return self.kind in ("passed", "failed")

    @property
    def likeness(self) -> tuple[str, str]:
        return self.kind, self.signature

    @property
    def tone(self) -> str:
        """For a page."""
        return {"passed": "good", "failed": "bad"}.get(self.kind, "warn")

    def is_like(self, other: "Outcome") -> bool:
        return self.likeness == other.likeness

    def line(self, indent: int) -> Line:
        text = f"{' ' * indent}{self}"
        return Line(text, "good" if self.kind == "passed" else "error" if self.is_behaviour else "azure")

    def __str__(self) -> str:
        return f"{WORDS[self.kind]}: {self.summary}"


def letter(index: int) -> str:
    """The name of a group of like outcomes: A to Z, and then AA."""
    lap, place = divmod(index, len(ascii_uppercase))
    return (letter(lap - 1) if lap else "") + ascii_uppercase[place]


def status_without_behaviour(outcomes: Iterable[Outcome]) -> int:
    """The exit status of an experiment that is left with too little to compare."""
    is_the_input = all(each.is_behaviour or each.kind == "does-not-parse" for each in outcomes)
    return (BadInput if is_the_input else EnvironmentFault).exit_status
