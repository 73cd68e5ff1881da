"""As much of a run as a comparison needs, as plain data."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from azure_harness.reports.har import traffic_of
from azure_harness.results import RunResult
from azure_harness.results.drawn import drawn_values
from fake_azure import Exchange


@dataclass(frozen=True)
class Call:
    method: str
    host: str
    path: str
    query: Mapping[str, str]
    body: str | None
    """None unless it is a write."""
    status: int
    code: str | None = None

    @classmethod
    def of(cls, exchange: Exchange) -> Self:
        each, body = exchange, exchange.request_body if exchange.is_write else None
        return cls(each.method, each.host, each.path, each.query, body, each.status, each.error_code)


@dataclass(frozen=True)
class Step:
    name: str | None
    calls: Sequence[Call]


@dataclass(frozen=True)
class Recording:
    label: str
    steps: Sequence[Step]
    drawn: Mapping[str, str] = field(default_factory=dict)
    """Values that a repeat would not share, each with a word for what it is."""
    passed: bool = True
    dropped: int = 0
    """How many exchanges the journal had to forget."""

    @classmethod
    def of_exchanges(cls, label: str, exchanges: Sequence[Exchange]) -> Self:
        """A bare journal has no steps, and does not tell which names were random."""
        return cls(label, [Step(None, list(map(Call.of, exchanges)))], drawn_values(exchanges, {}))

    @classmethod
    def of_run(cls, result: RunResult) -> Self:
        traffic = traffic_of(result)
        steps = [Step(name, list(map(Call.of, exchanges))) for name, exchanges in traffic.steps]
        return cls(traffic.tools or result.name, steps, traffic.drawn, traffic.passed, traffic.dropped)

    @property
    def calls(self) -> list[Call]:
        return [call for step in self.steps for call in step.calls]
