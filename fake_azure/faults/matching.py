"""Chooses requests by what they ask for, before the cloud has looked at them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Literal

from fake_azure.arm import gateway
from fake_azure.core.ids import collection_type, segments_of, split_path
from fake_azure.core.messages import Request


@dataclass(frozen=True, kw_only=True)
class Match:
    """A request must fit every field that is given. Case is ignored, and a star matches anything.

    Args:
        method: one method, or any of several.
        type: the resource type, for a request to Resource Manager.
        name: the last segment of the path.
        query: parameters that the URL must have.
        occurrence: which of the fitting requests are meant, from 1, counted since the fault was armed.
        probability: the chance that each of those is struck, drawn from the cloud's seed.
    """

    method: str | Sequence[str] = ()
    type: str | None = None
    name: str | None = None
    group: str | None = None
    host: str | None = None
    query: Mapping[str, str] = field(default_factory=dict)
    occurrence: int | Sequence[int] | Literal["all"] = 1
    probability: float = 1

    def __post_init__(self) -> None:
        if isinstance(self.occurrence, int) and self.occurrence < 1:
            raise ValueError(f"Occurrences count from 1, so {self.occurrence} would never come.")

    def means(self, occurrence: int) -> bool:
        if isinstance(self.occurrence, int | str):
            return self.occurrence in (occurrence, "all")
        return occurrence in self.occurrence

    def fits(self, request: Request) -> bool:
        methods = [self.method] if isinstance(self.method, str) else self.method
        segments = segments_of(request.path.lower())
        is_arm = request.host == gateway.HOST
        return (
            (not methods or request.method in map(str.upper, methods))
            and _fits(request.host, self.host)
            and _fits(segments[-1] if segments else None, self.name)
            and _fits(_group_of(segments) if is_arm else None, self.group)
            and _fits(type_asked_for(request), self.type)
            and all(_fits(request.query.get(name), value) for name, value in self.query.items())
        )


def _fits(found: str | None, pattern: str | None) -> bool:
    return pattern is None or (found is not None and fnmatchcase(found.lower(), pattern.lower()))


def _group_of(segments: list[str]) -> str | None:
    return segments[3] if len(segments) > 3 and segments[2] == "resourcegroups" else None


def type_asked_for(request: Request) -> str | None:
    if request.host != gateway.HOST:
        return None
    target, rest = split_path(request.path)
    return collection_type(target, rest) or target.type
