"""The keys of a rule in YAML. docs/writing-rules.md explains how they work together."""

from datetime import date
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from fake_azure.core.rules import Confidence

T = TypeVar("T")


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Several = Annotated[list[T], BeforeValidator(_listed, json_schema_input_type=T | list[T])]
Phase = Literal["gateway", "name", "validate", "cross-check", "provision"]
# Spelt out, because an editor's schema would not learn the values from `Several`.
Phases = Annotated[list[Phase], BeforeValidator(_listed, json_schema_input_type=Phase | list[Phase])]
Overlay = dict[str, Any]
"""Values by dotted path, laid over a body. Null removes a member, and `$name` is a sample's id."""


class Keys(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True)


class Error(Keys):
    status: int = Field(400, ge=400, le=599)
    code: str
    message: str
    """May hold `{placeholders}`: the names of `let`, the values of the rule's kind, `id` and `name`."""
    envelope: str | None = None
    """`gateway`, or a service's class such as `network.common.NetworkError`."""
    arguments: dict[str, str] = {}
    """What that class takes beside the status, the code and the message."""


class Range(Keys):
    min: int | None = None
    max: int | None = None

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("'min' is more than 'max'")
        return self


class Form(Keys):
    pattern: str | None = None
    """An RE2 expression that the whole text matches."""
    without: str | None = None
    """An RE2 expression that no part of the text matches."""
    length: Range = Range()


class Unique(Keys):
    among: Literal["siblings", "group", "subscription", "azure"]
    key: str | None = None
    """An expression over `self`, for what must differ. By default it is `field`."""


class Unused(Keys):
    by: Several[str] = []
    """The types whose references count. By default all do."""
    where: str | None = None
    """A condition on the referrer, `item`."""


class Limit(Keys):
    by: str = "self.sku.name"
    """An expression for the SKU."""
    of: str | None = None
    """An expression for the amount. By default it is `field`."""
    max: dict[str, int] | str
    """The most for each SKU, or an expression for such a table. A SKU that it lacks has no limit."""


class Check(Keys):
    type: Several[str] = []
    """Without the file's namespace, or in full."""
    during: Literal["write", "create", "update", "delete", "configure"] | None = None
    phase: Phases | None = None
    """The step of a write at which it is checked, or several. They are listed in their order."""
    field: str | None = None
    """The dotted path of the member at fault, which is also what a declared kind looks at."""
    each: str | None = None
    """An expression for a list. The check is made for each `item`, and `field` is a path in that."""
    let: dict[str, str] = Field({}, max_length=50)
    """Named expressions, for the conditions and the message."""
    when: str | None = None

    # The kinds, of which a check has one.
    require: str | None = None
    range: Range | None = None
    form: Form | None = None
    one_of: list[str] | str | None = None
    """The values, or an expression for them."""
    unique: Unique | None = None
    immutable: Literal[True] | list[str] | None = None
    """True for `field`, or several paths."""
    refers_to: Several[str] | None = None
    unused: Unused | None = None
    limit: Limit | None = None


class Example(Keys):
    """One request. Every other key is a dotted path in its body."""

    model_config = ConfigDict(extra="allow")

    type: str | None = None
    name: str | None = None
    parent: str | None = None
    """The sample that holds the resource, as `$name`."""
    given: dict[str, Overlay | None] = {}
    """Samples that exist first, each with its changes. A new name makes another resource of the type."""
    deleted: Several[str] = []
    """Samples that are made after those, and then deleted."""
    before: Overlay | None = None
    """The resource exists first, with these changes."""
    actions: Several[str] = []
    """What is POSTed just before the request, as in `$machine/deallocate`."""
    method: Literal["PUT", "PATCH", "DELETE"] | None = None
    api_version: str | None = None
    as_of: date | None = None
    shadows: str | None = None
    """The rule that refuses this request too, once this one is switched off."""


class Examples(Example):
    """Keys beside `refused` and `accepted` hold for both."""

    refused: Several[Example] = Field(min_length=1)
    accepted: Several[Example] = Field(min_length=1)


class Sample(Keys):
    """A valid resource. The first sample of a type is that type's smallest body."""

    type: str
    name: str | None = None
    parent: str | None = None
    body: Overlay = {}
    api_version: str | None = None


class RuleEntry(Check):
    name: str = Field(pattern=r"^[a-z0-9-]+(\.[a-z0-9-]+)+$")
    says: str
    also: list[Check] = []
    """Further checks that give the same error. They share `type` and `let` unless they have their own."""
    error: Error | None = None
    fix: str = ""
    confidence: Confidence = Confidence.UNVERIFIED
    evidence: Several[str] = []
    caveat: str = ""
    fixed: bool = False
    since: date | None = None
    """The first day on which the rule holds."""
    until: date | None = None
    """The first day on which it no longer holds."""
    examples: Examples | None = None


class RulesFile(Keys):
    namespace: Several[str]
    envelope: str | None = None
    """For every error in the file that names none."""
    rules: list[RuleEntry]


class UserRules(Keys):
    """The keys that a catalog file has beside its types."""

    rules: list[RuleEntry] = []
    facts: dict[str, Any] = {}
    samples: dict[str, Sample] = {}


class SamplesFile(Keys):
    samples: dict[str, Sample]
