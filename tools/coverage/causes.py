"""Names the cause of a failure, in words that failures of one kind share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from azure_harness.results import ActionResult, RequestSummary
from azure_harness.terraform.state import State
from azure_harness.workflows.check.failures import explain_failure
from fake_azure import Exchange
from tools.coverage.watchdog import Alarm, is_crash

INVALID = "invalid example"
_ABSENT = "404 on something implicit"
_NOT_MODELLED = "501 not modelled"
_HAS_CHANGES = 2
_ARM = "management.azure.com"
_NOT_VALID = re.compile(
    r"Error: (Invalid|Unsupported|Missing|Reference to|Insufficient|Too many|Duplicate|Incorrect|Conflicting)"
)
_STATUS = re.compile(r"(?:unexpected status |StatusCode=)(\d{3})")


@dataclass(frozen=True)
class Cause:
    kind: str
    detail: str
    exchange: Exchange | None = None


def cause_of(acted: ActionResult, exchanges: Sequence[Exchange], alarm: Alarm | None) -> Cause | None:
    """None if the command did what it should. `exchanges` are its own."""
    if crash := next(filter(is_crash, exchanges), None):
        return Cause("server crash", pattern_of(crash), crash)
    if alarm or acted.timed_out:
        stuck = alarm.exchange if alarm else next(reversed(exchanges), None)
        detail = f"{pattern_of(stuck)} -> {stuck.status}" if stuck else "before any request"
        return Cause(alarm.cause if alarm else "hangs", detail, stuck)
    if not acted.failed:
        return None
    if "panic: " in acted.output:
        frame = re.search(r"internal/(services/\S+\.go:\d+)", acted.output.partition("panic: ")[2])
        return Cause("provider crash", frame[1] if frame else "outside the provider's services")
    if acted.command == "plan" and acted.exit_status == _HAS_CHANGES:
        return Cause("unsettled attribute", _unsettled(acted.output))
    return _of_error(acted, exchanges)


def pattern_of(exchange: Exchange) -> str:
    """The request without its names."""
    if exchange.host != _ARM:
        first = exchange.path.strip("/").partition("/")[0] if "core.windows" not in exchange.host else "*"
        return f"{exchange.method} *.{exchange.host.partition('.')[2]}/{first}"
    scope, _, rest = exchange.path.strip("/").rpartition("providers/")
    parts = rest.split("/")
    names = range(2 if scope or "." in parts[0] else 1, len(parts), 2)
    return f"{exchange.method} {'/'.join('*' if at in names else part for at, part in enumerate(parts))}"


def _of_error(acted: ActionResult, exchanges: Sequence[Exchange]) -> Cause:
    error = acted.errors[0] if acted.errors else acted.output.strip()[-200:]
    finding = explain_failure(acted, exchanges, State())[0]
    blamed = next((each for each in reversed(exchanges) if RequestSummary.of(each) == finding.request), None)
    gist = re.sub(
        r'\s*\([^()]*\)|"[^"]*"| with \S+, on .*| on \S+ line \d+.*', "", error.removeprefix("Error: ")
    )
    has_begun = acted.command != "apply" or any(each.is_write for each in exchanges)
    if _NOT_VALID.match(error) or not (has_begun or (blamed and blamed.status >= 400)):
        return Cause(INVALID if not blamed else "other error", gist[:100], blamed)
    if blamed and blamed.not_modelled:
        return Cause(_NOT_MODELLED, pattern_of(blamed), blamed)
    if blamed and blamed.status == 404:
        return Cause(_ABSENT, pattern_of(blamed), blamed)
    if blamed and blamed.refused_by:
        return Cause("refused by a rule", f"{blamed.refused_by}: {pattern_of(blamed)}", blamed)
    if status := _STATUS.search(error):
        answers = [
            each for each in exchanges if each.status == int(status[1]) and (each.depth or each.status >= 400)
        ]
        blamed = blamed if blamed in answers else next(reversed(answers), blamed)
        kind = {"404": _ABSENT, "501": _NOT_MODELLED}.get(status[1], "unexpected status")
        return Cause(kind, f"{pattern_of(blamed)} -> {status[1]}" if blamed else gist[:100], blamed)
    return Cause("other error", gist[:140], blamed)


def _unsettled(plan: str) -> str:
    """The first resource that the plan changes, and how. Reading its text spares a Terraform command."""
    found = re.search(r"^  # (\w+)\.\S+ (?:will|must) be (\w+)(.*?)^    \}", plan, re.M | re.S)
    if not found:
        return "an output or a data source"
    if found[2] == "created":
        return f"{found[1]} is gone"
    lines = [line for line in found[3].splitlines() if "known after apply" not in line]
    lines = [line for line in lines if "forces replacement" in line] or lines
    names = [name[1] for line in lines if (name := re.match(r" {6,}[-+~] (\w+)", line))]
    return f"{found[1]}: {', '.join(list(dict.fromkeys(names))[:5])}"
