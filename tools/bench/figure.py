"""A measurement beside its target."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    value: float
    unit: str
    target: float
    working: str
    more_is_better: bool = False

    @property
    def is_met(self) -> bool:
        return self.value >= self.target if self.more_is_better else self.value <= self.target

    def __str__(self) -> str:
        target = f"{'>=' if self.more_is_better else '<='} {self.target:g}"
        verdict = "ok" if self.is_met else "MISS"
        return f"{self.value:7.2f} {self.unit:<3} target {target:<7} {verdict:<5} {self.working}"
