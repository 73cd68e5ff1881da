"""`state` and `outputs`: what Terraform believes."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Tag

from azure_harness.results import Observed, Verdict
from azure_harness.terraform.ids import without_indexes
from azure_harness.text import did_you_mean, listed, shown
from azure_harness.workflows.scenario.expectations.values import judge_values, same
from azure_harness.workflows.scenario.fields import MAPPING, WORD, NotEmpty, Values, by_shape

Status = Literal["present", "absent", "tainted", "untainted"]

_Instance = Annotated[Annotated[Status, Tag(WORD)] | Annotated[Values, Tag(MAPPING)], Discriminator(by_shape)]
ExpectedState = Annotated[
    Annotated[Literal["unchanged"], Tag(WORD)] | Annotated[NotEmpty[dict[str, _Instance]], Tag(MAPPING)],
    Discriminator(by_shape),
]


def judge_state(seen: Observed, expected: ExpectedState | None) -> Iterator[Verdict]:
    if expected == "unchanged":
        yield _judge_unchanged(seen)
    elif isinstance(expected, dict):
        for address, wanted in expected.items():
            if wanted == "absent":
                yield _judge_absent(seen, address)
            else:
                yield from _judge_instance(seen, address, wanted)


def _judge_unchanged(seen: Observed) -> Verdict:
    claim, before, after = "the state is unchanged", seen.state_before, seen.state
    if before.lineage is None:
        return Verdict(False, claim, "there was no state before this step")
    addresses = sorted(before.instances.keys() | after.instances.keys())
    differing = [each for each in addresses if before.instances.get(each) != after.instances.get(each)]
    actual = f"serial {before.serial} became {after.serial}; instances that differ: {listed(differing)}"
    return Verdict(before.raw == after.raw, claim, "unchanged" if before.raw == after.raw else actual)


def _judge_absent(seen: Observed, address: str) -> Verdict:
    claim = f"the state lacks {address}"
    # An address with no index stands for every instance, or leaving the index off would always pass.
    held = [each for each in seen.state.instances if address in (each, without_indexes(each))]
    if held:
        return Verdict(False, claim, f"it holds {listed(held)}")
    if without_indexes(address) not in (known := {without_indexes(each) for each in seen.addresses}):
        doubt = "no plan or state of this run has had that address, so its absence proves nothing."
        return Verdict(False, claim, doubt + did_you_mean(address, known))
    return Verdict(True, claim, "absent")


def _judge_instance(seen: Observed, address: str, wanted: Status | dict[str, Any]) -> Iterator[Verdict]:
    instance = seen.state.instances.get(address)
    claim = f"the state holds {address}" + (f", {wanted}" if wanted in ("tainted", "untainted") else "")
    if instance is None:
        yield Verdict(False, claim, f"it has no such address.{did_you_mean(address, seen.state.instances)}")
    elif isinstance(wanted, dict):
        yield from judge_values(address, instance.attributes, wanted)
    else:
        actual = "tainted" if instance.tainted else "untainted"
        yield Verdict(wanted in ("present", actual), claim, actual)


def judge_outputs(seen: Observed, outputs: Mapping[str, Any]) -> Iterator[Verdict]:
    for name, expected in outputs.items():
        claim, found = f"output {name} = {shown(expected)}", seen.state.outputs
        if name in found:
            yield Verdict(same(found[name], expected), claim, shown(found[name]))
        else:
            yield Verdict(False, claim, f"there is no such output.{did_you_mean(name, found)}")
