"""Says what a new provider version does to a deployed module, apart from what would happen anyway."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from azure_harness.results import Finding
from azure_harness.terraform.ids import is_deposed, without_indexes
from azure_harness.terraform.plan import TerraformPlan
from azure_harness.terraform.plan_text import Difference, differences
from azure_harness.terraform.state import State
from azure_harness.workflows.check.failures import detail_of
from azure_harness.workflows.check.inputs import NOT_VALID

_MAX_ATTRIBUTES = 8
_FOLLOWS = " This follows from another change."
_AT_AN_ARGUMENT = re.compile(r"line \d+.*: \d+: +\S+ += ")
_STATE_IS_UNUSABLE = re.compile(
    r"UpgradeResourceState|Previously Saved State|managed by newer provider|no schema available"
    r"|(decode|upgrade) (current |prior )?(resource|state)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Upgrade:
    old: str
    new: str

    def __str__(self) -> str:
        return f"azurerm {self.old} to {self.new}"


@dataclass(frozen=True)
class _Change:
    action: str
    differences: Sequence[Difference] = ()
    forcing: Sequence[str] = ()


def explain_upgrade(
    upgrade: Upgrade, plan: TerraformPlan, baseline: TerraformPlan, state: State, is_same_code: bool = True
) -> list[Finding]:
    """What `plan` does and `baseline`, the old version's plan from the same state, does not.

    If the two come from different code, only an argument that neither sets can be put down to the upgrade.
    """
    changes, anyway = _changes(plan), _changes(baseline)
    own = {address: _beyond(change, anyway.get(address)) for address, change in changes.items()}
    if not is_same_code:
        before, after = _arguments(baseline), _arguments(plan)
        for address, change in own.items():
            block = without_indexes(address)
            is_in_both = block in before and block in after
            own[address] = _unset(change, before[block] | after[block]) if change and is_in_both else None
    findings = [_finding(upgrade, address, change, state) for address, change in own.items() if change]
    findings.sort(key=lambda each: each.message.endswith(_FOLLOWS))
    outputs = plan.raw.get("output_changes") or {}
    return findings + [
        Finding("upgrade", f"The upgrade from {upgrade} would change the output {name}.", f"output.{name}")
        for name in plan.changed_outputs
        if is_same_code and name not in baseline.changed_outputs
        if not (findings and outputs[name].get("after_unknown"))
    ]


def explain_refusal(upgrade: Upgrade, errors: Sequence[str], findings: Sequence[Finding]) -> list[Finding]:
    """Rewords the findings of the new version's failed plan. Refusals and gaps stay as they are."""
    if len(errors) != len(findings):  # a crash or a timeout
        return list(findings)
    return [
        _incompatible(upgrade, error, finding) if finding.kind == "failure" else finding
        for error, finding in zip(errors, findings, strict=True)
    ]


def _incompatible(upgrade: Upgrade, error: str, finding: Finding) -> Finding:
    if _STATE_IS_UNUSABLE.search(error):
        problem = f"cannot upgrade the state that {upgrade.old} wrote"
    elif NOT_VALID.match(error) or _AT_AN_ARGUMENT.search(error):
        problem = "rejects the configuration"
    else:
        problem = f"cannot plan what {upgrade.old} applied"
    where = f", at {finding.address}" if finding.address else ""
    message = f"azurerm {upgrade.new} {problem}{where}: {detail_of(error)}."
    return replace(finding, kind="incompatible", message=message)


def _changes(plan: TerraformPlan) -> dict[str, _Change]:
    return {
        address: _Change(
            each.action, differences(each), [_dotted(path) for path in each.raw.get("replace_paths") or ()]
        )
        for address, each in plan.changes.items()
        if each.action not in ("no-op", "read") and not is_deposed(address)
    }


def _beyond(change: _Change, anyway: _Change | None) -> _Change | None:
    """The part of `change` that the old version does not plan too."""
    if anyway is None:
        return _trimmed(change)
    if not (change.differences and anyway.differences):
        return None if change.action == anyway.action else _trimmed(change)
    forcing = [path for path in change.forcing if not _is_among(path, anyway.forcing)]
    # A replacement makes every computed attribute differ, which would hide a real change to one.
    known = [each.path for each in _telling(anyway)]
    own = [
        each
        for each in change.differences
        if _is_among(each.path, forcing) or not _is_among(each.path, known)
    ]
    if change.action == "replace" and (forcing or anyway.action != "replace"):
        return _trimmed(_Change("replace", own, forcing))
    own = [each for each in own if _is_real(each)]
    return _Change("update", own) if own else None


def _unset(change: _Change, arguments: Collection[str]) -> _Change | None:
    """A plan does not list dynamic blocks among the arguments, so only plain values are judged."""
    own = [
        each
        for each in change.differences
        if _is_real(each) and each.path.isidentifier() and each.path not in arguments
    ]
    forcing = [each.path for each in own if each.path in change.forcing]
    return _Change("replace" if forcing else "update", own, forcing) if own else None


def _trimmed(change: _Change) -> _Change:
    return replace(change, differences=_telling(change) or change.differences)


def _telling(change: _Change) -> list[Difference]:
    if change.action != "replace":
        return list(change.differences)
    return [each for each in change.differences if _is_real(each) or _forces(each, change)]


def _is_real(difference: Difference) -> bool:
    return difference.is_known and not difference.is_empty


def _forces(difference: Difference, change: _Change) -> bool:
    return _is_among(difference.path, change.forcing)


def _finding(upgrade: Upgrade, address: str, change: _Change, state: State) -> Finding:
    found = sorted(change.differences, key=lambda each: (not _forces(each, change), not _is_real(each)))
    words = [f"{each.path} {each.how}{' (forces replacement)' * _forces(each, change)}" for each in found]
    more = [f"and {len(words) - _MAX_ATTRIBUTES} more"] if words[_MAX_ATTRIBUTES:] else []
    details = f": {'; '.join([*words[:_MAX_ATTRIBUTES], *more])}" if words else ""
    follows = _FOLLOWS if found and not any(each.is_known for each in found) else ""
    instance = state.instances.get(address)
    key = instance.resource_id if instance else ""
    return Finding(
        "upgrade",
        f"The upgrade from {upgrade} would {change.action} {address}{details}.{follows}",
        address,
        key if key.startswith("/") else None,
        attributes=tuple(each.path for each in found),
        forces_replacement=tuple(change.forcing),
    )


def _is_among(path: str, others: Iterable[str]) -> bool:
    """Also as a part or a parent of one. Indexes do not count, for a set's order varies with its schema."""
    mine = f"{without_indexes(path)}."
    theirs = (f"{without_indexes(other)}." for other in others)
    return any(mine.startswith(other) or other.startswith(mine) for other in theirs)


def _dotted(path: Sequence[Any]) -> str:
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path).lstrip(".")


def _arguments(plan: TerraformPlan) -> dict[str, set[str]]:
    return dict(_arguments_in((plan.raw.get("configuration") or {}).get("root_module") or {}, ""))


def _arguments_in(module: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, set[str]]]:
    for resource in module.get("resources") or ():
        yield prefix + resource["address"], set(resource.get("expressions") or ())
    for name, call in (module.get("module_calls") or {}).items():
        yield from _arguments_in(call.get("module") or {}, f"{prefix}module.{name}.")
