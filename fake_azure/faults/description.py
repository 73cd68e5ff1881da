"""A fault as data. A scenario, the Python API and the control API all take this one description."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from fake_azure.core.suggestions import did_you_mean
from fake_azure.faults.matching import Match

_KINDS = ("answer", "throttle", "drop", "delay", "wait_for", "fail", "quota", "lag", "hold")
_FILTERS = ("method", "type", "name", "group", "host", "query")


def _must_be(what: str) -> WrapValidator:
    """One sentence for a union, in place of an error for each of its members."""

    def validate(value: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(value)
        except ValueError:
            raise ValueError(f"{value!r} is not {what}.") from None

    return WrapValidator(validate)


Word = Annotated[str, Field(min_length=1)]
Positive = Annotated[int, Field(strict=True, gt=0)]
Method = Literal["GET", "HEAD", "PUT", "PATCH", "POST", "DELETE"]
Methods = Annotated[Method | list[Method], _must_be("a method in capitals, or a list of them")]
Occurrence = Annotated[
    Positive | Annotated[list[Positive], Field(min_length=1)] | Literal["all"],
    _must_be("a number from 1, a list of them, or 'all'"),
]
HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")]
HeaderValue = Annotated[str, Field(pattern=r"^[ -~]*$")]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_what_would_be_ignored(cls, data: Any) -> Any:
        for key, value in data.items() if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                hint = did_you_mean(str(key), cls.model_fields) or f"Use: {', '.join(cls.model_fields)}."
                raise ValueError(f"Unknown key '{key}'. {hint}")
            if value is None:
                raise ValueError(f"'{key}' has no value. Give it one, or leave it out.")
        return data


class Requests(_Part):
    """The requests that fit every key given. Case is ignored, and a star matches anything."""

    method: Methods = Field(default_factory=list)
    type: Word | None = None
    name: Word | None = None
    """The last segment of the path."""
    group: Word | None = None
    host: Word | None = None
    query: dict[Word, Word] = Field(default_factory=dict)

    def as_match(self, **more: Any) -> Match:
        return Match(**self.model_dump(include=set(_FILTERS)), **more)


class ChosenRequests(Requests):
    """The requests that a fault strikes."""

    occurrence: Occurrence | None = None
    """Which of them, counted since arming. The first by default, but all for a quota or a probability."""
    probability: Annotated[float, Field(strict=True, gt=0, le=1)] | None = None
    """The chance for each, drawn from the cloud's seed."""


class Answer(_Part):
    """Answer in Azure's place. The request has no effect."""

    status: Annotated[int, Field(strict=True, ge=200, le=599)]
    code: Word | None = None
    """Sent with `message` in Resource Manager's error envelope."""
    message: str = ""
    body: JsonValue = None
    """Text is sent as it is, and anything else as JSON."""
    headers: dict[HeaderName, HeaderValue] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_one_body(self) -> Self:
        if self.code and self.body is not None:
            raise ValueError("Give 'code' or 'body', not both.")
        if self.message and not self.code:
            raise ValueError("A 'message' needs a 'code'.")
        if {"content-length", "transfer-encoding"} & set(map(str.lower, self.headers)):
            raise ValueError("The server works out the length of an answer. Leave that header out.")
        return self


class Throttle(_Part):
    """Answer 429, as Resource Manager does when the caller's tokens have run out."""

    retry_after: Annotated[int, Field(strict=True, ge=0, le=86_400)] = 10
    """In seconds."""


class Failure(_Part):
    """Accept the write, then fail its operation. The resource stays, in the state Failed."""

    code: Word = "InternalServerError"
    message: str = "An error occurred."
    status: Annotated[int, Field(strict=True, ge=400, le=599)] = 500
    """For a write that has no operation, or one that is polled by its Location."""


class Lag(_Part):
    """Let the write succeed, and serve later requests as if it had not happened."""

    requests: Positive
    """How many. Only those count whose answer the write would have changed."""
    seen_by: Requests = Requests(method=["GET", "HEAD"])
    """Which requests get the stale view. Name a write, and the checks on it lag."""


class HeldOperation(_Part):
    """Keep the write's operation in progress, until whichever of these comes first."""

    until: Requests | None = None
    """A later request, which is answered while the operation still runs."""
    requests: Positive | None = None
    """A number of later requests of any kind, polls included."""

    @model_validator(mode="after")
    def _ends(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("Say when the operation ends, with 'until' or 'requests'.")
        return self


class Fault(_Part):
    """Which requests, and the one thing that becomes of them."""

    match: ChosenRequests
    answer: Answer | None = None
    throttle: Throttle | None = None
    drop: Literal["before", "after"] | None = None
    """Close the connection before the request takes effect, or after, so that its answer is lost."""
    delay: Annotated[float, Field(strict=True, gt=0, le=3600)] | None = None
    """Seconds for which the request waits before it takes effect."""
    wait_for: Requests | None = None
    """The request waits, before it takes effect, until one of these has been carried out since arming."""
    fail: Failure | None = None
    quota: Annotated[int, Field(strict=True, ge=0)] | None = None
    """How many resources of the matched type may exist."""
    lag: Lag | None = None
    hold: HeldOperation | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len(self.model_fields_set.intersection(_KINDS)) != 1:
            raise ValueError(f"A fault has exactly one of: {', '.join(_KINDS)}.")
        if self.quota is not None and "*" in (self.match.type or "*"):
            raise ValueError("A quota needs one 'type' in its 'match'.")
        return self

    def as_match(self) -> Match:
        """The kinds that act on what a write did match only writes, unless told otherwise."""
        chosen = self.match
        if not chosen.method and (self.fail or self.lag or self.hold):
            chosen = chosen.model_copy(update={"method": ["PUT", "PATCH", "DELETE"]})
        is_standing = self.quota is not None or chosen.probability is not None
        occurrence = chosen.occurrence or ("all" if is_standing else 1)
        return chosen.as_match(occurrence=occurrence, probability=chosen.probability or 1)
