"""How one trial ended, in terms that do not depend on the versions that ran it."""

from dataclasses import dataclass
from typing import Literal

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

    def is_like(self, other: "Outcome") -> bool:
        return (self.kind, self.signature) == (other.kind, other.signature)

    def __str__(self) -> str:
        return f"{WORDS[self.kind]}: {self.summary}"
