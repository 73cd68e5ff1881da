"""What must be equal in two runs of one scenario, as lines of text that can be compared.

That is each step's outcome and set of writes (method, address and status), and the cloud at the end. Random
names, dynamic private addresses and the times read from the clock are left out. So are the times, GUIDs and
addresses that the cloud derived for a resource with a random name.
"""

import difflib
import json
import re
from collections.abc import Iterable

from azure_harness.results import RunResult
from azure_harness.results.drawn import GUID, dynamic_address, random_values

# azurerm itself draws the name of a role or an assignment that is given none.
_DRAWN_GUID = re.compile(r"/role(?:Definitions|Assignments)/([0-9a-f-]{36})$")
_RANDOM = "RANDOM"
# The cloud derives times, GUIDs and public addresses from a resource's id.
_DERIVED = re.compile(rf"\d{{4}}-\d\d-\d\dT[\d:.]+Z?|{GUID.pattern}|\d+(?:\.\d+){{3}}")
# The cloud reads its clock to date a vault's item, in seconds, and a deployment's run, in text.
_CLOCK_TIME = re.compile(r'(?<="(?:created|updated)": )\d+|(?<="timestamp": ")[^"]+')


def outcomes(result: RunResult) -> list[str]:
    """For each step: how it ended, which rules spoke and which expectations held."""
    lines = []
    for step in result.steps:
        rules = {exchange.refused_by for exchange in step.exchanges}
        rules |= {effect.rule for exchange in step.exchanges for effect in exchange.effects}
        ending = step.action.ending if step.action else "no action"
        held = [verdict.held for verdict in step.verdicts]
        lines.append(f"step {step.number}: {ending}, {sorted(filter(None, rules))}, {held}")
    return lines


def final_cloud(result: RunResult) -> list[str]:
    """Every resource in full, but for what follows Terraform's order, the clock or a random name."""
    whole = (json.dumps(_without_dynamic_addresses(each), indent=1) for each in result.resources)
    shown = (_CLOCK_TIME.sub("CLOCK", text) for text in whole)
    sent = "".join(each.path + each.request_body for each in result.exchanges)
    texts = (
        _DERIVED.sub(lambda found: found[0] if found[0] in sent else "DERIVED", text)
        if _RANDOM in text
        else text
        for text in _without_random_names(result, shown)
    )
    return [line for text in sorted(texts) for line in text.splitlines()]


def writes(result: RunResult) -> list[str]:
    """Each step's set of writes and how they were answered. Terraform's parallel order varies."""
    lines = (
        f"step {step.number}: {each.method} {each.host}{each.path} -> {each.status}"
        for step in result.steps
        for each in (*step.exchanges, *step.later_exchanges)
        if each.is_write
    )
    return sorted(set(_without_random_names(result, lines)))


def differences(one: list[str], other: list[str]) -> list[str]:
    return list(difflib.unified_diff(one, other, "one run", "another", n=1, lineterm=""))


def _without_random_names(result: RunResult, texts: Iterable[str]) -> Iterable[str]:
    drawn = [guid for each in result.exchanges if each.is_write for guid in _DRAWN_GUID.findall(each.path)]
    names = "|".join(map(re.escape, sorted([*random_values(result), *drawn], key=len, reverse=True)))
    return (re.sub(names, _RANDOM, text) for text in texts) if names else texts


def _without_dynamic_addresses(value: object) -> object:
    if isinstance(value, list):
        return [_without_dynamic_addresses(item) for item in value]
    if not isinstance(value, dict):
        return value
    hidden = "privateIPAddress" if dynamic_address(value) else None
    return {name: _without_dynamic_addresses(item) for name, item in value.items() if name != hidden}
