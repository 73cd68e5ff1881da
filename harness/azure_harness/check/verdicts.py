"""What each step of a check expects, in words."""

import re
from collections.abc import Sequence

from azure_harness.results import Acted, Finding, Orphan, Verdict
from azure_harness.terraform import Plan
from azure_harness.terraform.diagnostics import resources_line
from azure_harness.terraform.plan_text import describe_counts, describe_plan
from azure_harness.text.wording import counted


def succeeds(acted: Acted) -> Verdict:
    if acted.failed:
        return Verdict(False, "succeeds", f"it failed ({acted.ending})")
    counts = resources_line(acted.output) or _planned_counts(acted.output)
    return Verdict(True, f"succeeds: {counts}" if counts else "succeeds", acted.ending)


def is_empty(acted: Acted) -> Verdict:
    if acted.plan is None:
        return Verdict(False, "plans no changes", f"it failed ({acted.ending})")
    return Verdict(acted.plan.is_empty, "plans no changes", describe_plan(acted.plan))


def upgrades_quietly(findings: Sequence[Finding]) -> Verdict:
    return Verdict(not findings, "the upgrade alone changes nothing", counted(len(findings), "change"))


def does_no_harm(collateral: Sequence[Finding]) -> Verdict:
    actual = f"collateral damage to {counted(len(collateral), 'resource')}"
    return Verdict(not collateral, "deletes and changes only what its plan lists", actual)


def owns_each_once(collisions: Sequence[Finding]) -> Verdict:
    return Verdict(not collisions, "each resource has one address", counted(len(collisions), "collision"))


def is_all_modelled(gaps: Sequence[Finding]) -> Verdict:
    return Verdict(not gaps, "the fake answers every request", f"{counted(len(gaps), 'request')} got 501")


def leaves_nothing(orphans: Sequence[Orphan]) -> Verdict:
    return Verdict(not orphans, "leaves nothing behind", counted(len(orphans), "orphan"))


def _planned_counts(output: str) -> str:
    """Terraform leaves its summary line out of a plan that changes no resource."""
    summaries = re.findall(r"^Plan: (\d+ to .*)\.$", output, re.MULTILINE)
    return summaries[-1] if summaries else describe_counts(Plan())
