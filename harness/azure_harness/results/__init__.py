"""What a run did, as plain data, and what can be worked out from that alone."""

from azure_harness.results.model import (
    Acted,
    Caution,
    Finding,
    Maker,
    Orphan,
    RequestSummary,
    RunResult,
    StepResult,
    Verdict,
)

__all__ = [
    "Acted",
    "Caution",
    "Finding",
    "Maker",
    "Orphan",
    "RequestSummary",
    "RunResult",
    "StepResult",
    "Verdict",
]
