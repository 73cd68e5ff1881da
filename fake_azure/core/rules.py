"""A rule is one named piece of Azure's behaviour, with the evidence for it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from fake_azure.core.errors import ErrorForm, Refusal


class Confidence(StrEnum):
    RECORDED = "recorded"  # Seen in traffic captured from real Azure.
    REPORTED = "reported"  # Quoted by a user, or stated by Microsoft, in a public thread.
    DOCUMENTED = "documented"  # Stated in Microsoft's documentation.
    UNVERIFIED = "unverified"  # Recalled or inferred.


@dataclass(frozen=True, kw_only=True)
class Rule:
    name: str
    says: str
    """The rule in one sentence, as Azure's documentation would put it."""
    error: ErrorForm | None = None
    """What Azure answers. None for a rule that surprises instead of refusing."""
    evidence: tuple[str, ...] = ()
    """Links to the sources."""
    confidence: Confidence
    caveat: str = ""
    """Whatever is less sure than `confidence` says, such as a status that no source shows."""
    fixed: bool = False
    """Whether the rule cannot be switched off, because the request has no meaning without it."""

    def __post_init__(self) -> None:
        if not (self.evidence or self.caveat or self.confidence is Confidence.UNVERIFIED):
            raise ValueError(f"rule {self.name} is {self.confidence}, so it must cite its evidence")

    def refusal(self, **values: Any) -> Refusal:
        """The exception to raise for a fixed rule. Other rules go through `Call.refuse`."""
        if self.error is None:
            raise TypeError(f"rule {self.name} has no error to refuse with")
        return Refusal(self.error, values, self.name)


class UnknownRule(ValueError):
    """A name that is not that of a rule which can be switched off."""
