"""`cloud`: the resources that Azure holds, whatever Terraform believes."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from pydantic import Field, model_validator

from azure_harness.results import Observed, Verdict
from azure_harness.text import counted, did_you_mean, listed, name_of, shown
from azure_harness.workflows.scenario.expectations.values import Selection, field_of, judge_values, same
from azure_harness.workflows.scenario.fields import Count, Expression, NotEmpty, Text, Values

Resource = dict[str, Any]


class Other(Selection):
    """The one resource to compare with."""

    field: Expression | None = None
    """Its field. The same field unless given."""


class ExpectedResources(Selection):
    """The resources picked by type, name and group. Unless `names` or `count` is given, one must exist."""

    names: list[Text] | None = None
    """The names of all of them, in any order."""
    count: Count | None = None
    has: Values = Field(default_factory=dict)
    """Values that each must have, by JMESPath."""
    same_as: NotEmpty[dict[Expression, Other]] = Field(default_factory=dict)
    """Fields whose value must equal that of another resource."""
    differs_from: NotEmpty[dict[Expression, Other]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.given("type", "name", "group", "names", "count"):
            raise ValueError("Say which resources are meant, with 'type', 'name' or 'group'.")
        if (self.count == 0 or self.names == []) and (keys := self.given("has", "same_as", "differs_from")):
            raise ValueError(f"'{keys[0]}' has nothing to look at where no resource is expected.")
        return self


def judge_cloud(seen: Observed, expectations: Sequence[ExpectedResources]) -> Iterator[Verdict]:
    for expected in expectations:
        found = _pick(expected, seen.resources)
        yield from _judge_presence(seen, expected, found)
        for resource in found:
            before = [each for each in seen.resources_before if each["id"] == resource["id"]]
            yield from judge_values(_name(resource), resource, expected.has, before)
            for field, other in expected.same_as.items():
                yield _compare(seen, resource, field, other, alike=True)
            for field, other in expected.differs_from.items():
                yield _compare(seen, resource, field, other, alike=False)


def _judge_presence(seen: Observed, expected: ExpectedResources, found: list[Resource]) -> Iterator[Verdict]:
    subject, names = expected.describe(), [_name(resource) for resource in found]
    doubt = None if found else expected.never_seen(seen.history)
    if expected.names is not None:
        held = sorted(map(str.lower, names)) == sorted(map(str.lower, expected.names))
        claim = f"Azure holds exactly: {listed(expected.names)} ({subject})"
        yield Verdict(held and not doubt, claim, doubt or listed(names))
    if expected.count is not None:
        claim = f"Azure holds {expected.count or 'no'} {subject}"
        yield Verdict(
            len(found) == expected.count and not doubt, claim, doubt or f"{len(found)}: {listed(names)}"
        )
    if expected.given("names", "count"):
        return
    if not found:
        yield Verdict(False, f"Azure holds {subject}", _nothing_like(expected, seen.resources))
    elif not expected.given("has", "same_as", "differs_from"):
        yield Verdict(True, f"Azure holds {subject}", listed(names))


def _nothing_like(expected: Selection, resources: Sequence[Resource]) -> str:
    if kin := _pick(Selection(type=expected.type or "*"), resources):
        return f"it holds only {listed(map(_name, kin))}"
    return f"it holds none.{did_you_mean(expected.type or '', {each['type'] for each in resources})}"


def _compare(seen: Observed, resource: Resource, field: str, other: Other, *, alike: bool) -> Verdict:
    others, other_field = _pick(other, seen.resources), other.field or field
    other_name = _name(others[0]) if len(others) == 1 else other.describe()
    relation = "the same as" if alike else "different from"
    claim = f"{_name(resource)} has {field} {relation} {other_field} of {other_name}"
    if len(others) != 1:
        return Verdict(False, claim, f"that picks {counted(len(others), 'resource')}, and must pick one")
    ours, theirs = field_of(resource, field), field_of(others[0], other_field)
    held = ours is not None and theirs is not None and same(ours, theirs) == alike
    return Verdict(held, claim, f"{shown(ours)} against {shown(theirs)}")


def _pick(selection: Selection, resources: Sequence[Resource]) -> list[Resource]:
    return [resource for resource in resources if selection.picks(resource["id"], resource["type"])]


def _name(resource: Resource) -> str:
    return name_of(resource["id"])
