"""Says what keeps a plan from settling, and whether the module or the fake is behind it."""

from collections.abc import Mapping, Sequence

from azure_harness.results import Finding, RequestSummary
from azure_harness.terraform.ids import is_part_of
from azure_harness.terraform.plan import ResourceChange, TerraformPlan
from azure_harness.terraform.plan_text import describe_attributes
from azure_harness.terraform.state import State
from azure_harness.text import listed
from azure_harness.workflows.check.failures import THIN_DEPTHS
from azure_harness.workflows.check.history import by_resource
from fake_azure import Exchange

_UNKNOWN = ": known after apply"


def explain_drift(plan: TerraformPlan, state: State, history: Sequence[Exchange]) -> list[Finding]:
    """At least one finding for a plan that is not empty. `history` is every exchange so far."""
    changes = [change for change in plan.changes.values() if not change.is_nothing]
    changes = [change for change in changes if change.action != "read"] or changes
    lines = {change.address: _differences(change) for change in changes}
    causes = [change for change in changes if not _is_only_unknown(lines[change.address])]
    # What a new resource will be called is unknown, so all that refers to it changes too.
    if any(change.action in ("create", "replace") for change in causes):
        changes = causes
    histories = by_resource(history)
    return [_finding(change, lines[change.address], state, histories) for change in changes] or [
        Finding("unsettled", f"The output {name} changes on every plan.", f"output.{name}")
        for name in plan.changed_outputs
    ]


def _differences(change: ResourceChange) -> list[str]:
    return [line for line in describe_attributes(change) if ": " in line]


def _is_only_unknown(lines: Sequence[str]) -> bool:
    return bool(lines) and all(line.endswith(_UNKNOWN) for line in lines)


def _finding(
    change: ResourceChange, lines: list[str], state: State, histories: Mapping[str, Sequence[Exchange]]
) -> Finding:
    instance = state.instances.get(change.address)
    key = instance.resource_id if instance else ""
    attributes = tuple(line.partition(": ")[0] for line in lines)
    because = f", because of {listed(attributes)}" if attributes else ""
    message = f"{change.address} does not settle: the next plan would {change.action} it{because}."
    history = histories.get(key.lower(), ())
    writes = [each for each in history if each.is_write]
    write = next((each for each in reversed(writes) if each.path.lower() == key.lower()), None)
    effects = [(each, one) for each in history for one in each.effects if is_part_of(one.resource_id, key)]
    rule, is_gap = None, False
    if _is_only_unknown(lines):
        message += " The value is not known until apply, as with timestamp() or uuid()."
    elif effects:
        write, effect = effects[-1]
        rule = effect.rule
        message += f" Azure {effect.text}."
    elif write and write.depth in THIN_DEPTHS:
        is_gap = True
        message += (
            f" The fake {THIN_DEPTHS[write.depth]} {write.resource_type}, "
            "so this is probably a gap in fakeazure, and no fault of the module."
        )
    return Finding(
        "gap" if is_gap else "unsettled",
        message,
        change.address,
        key if key.startswith("/") else None,
        request=RequestSummary.of(write) if write else None,
        rule=rule,
        attributes=attributes,
    )
