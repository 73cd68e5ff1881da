"""Gives a run its outcome, and keeps what says nothing of the provider apart from what does."""

import re
from collections.abc import Iterable, Iterator, Sequence

from azure_harness.errors import BadInput, HarnessError
from azure_harness.results import Finding, RunResult, StepResult, Verdict
from azure_harness.terraform.diagnostics import errors_in
from azure_harness.text import one_line, shortened
from azure_harness.workflows.check.failures import CRASH, NOT_THE_MODULE, explain_error, explain_failure
from azure_harness.workflows.experiments.outcome import Outcome

_DOES_NOT_START = re.compile(
    r"Incompatible (API|provider) version|Failed to (instantiate|load) (provider|plugin)"
    r"|Could not load plugin|Unrecognized remote plugin message"
    r"|Failed to (install|query available) provider"
    r"|Unsupported (Terraform|OpenTofu) Core version|building (AzureRM Client|account)",
    re.IGNORECASE,
)
_NOT_VALID = re.compile(
    r"Error: (Unsupported (argument|block type|attribute)|Missing required argument|Call to unknown function"
    r"|Invalid (resource type|data source|or unknown key)|(Insufficient|Too many) \w+ blocks"
    r"|Value for unconfigurable attribute|Computed attributes? cannot be set|Incorrect attribute value type"
    r"|Conflicting configuration arguments|ConflictsWith|Invalid combination of arguments|ExactlyOneOf"
    r"|expected \S+ to be (one of|in the range)"
    r"|\"[\w.]+\": (required field is not set|this field cannot be set))"
)
_DOES_NOT_LOAD = re.compile(r"does not parse|does not load|is not valid for")
_ABOUT_THE_ENDING = ("it failed", "it hit a gap", "exit ", "no such request came")
_MAX_SUMMARY = 400


def classify(result: RunResult, random_values: Sequence[str] = ()) -> Outcome:
    failed = [step for step in result.steps if not step.passed]
    if not failed:
        return Outcome("passed", "", "every step goes as expected")
    for step in failed:
        if obstacle := _obstacle(step, result):
            return obstacle
    ways = [(step, dict(_ways(step))) for step in failed]
    signature = "; ".join(f"{_label(step)}: {' & '.join(sorted(found))}" for step, found in ways)
    summary = "; ".join(f"{_label(step)}: {_first_of(list(found.values()))}" for step, found in ways)
    return Outcome("failed", without_particulars(signature, random_values), summary)


def classify_error(error: HarnessError) -> Outcome:
    """For a run that gave no result."""
    errors = errors_in("\n".join(map(str.strip, str(error).splitlines())))
    if silent := next(filter(_DOES_NOT_START.search, errors), None):
        return _does_not_start(silent)
    if isinstance(error, BadInput) and _DOES_NOT_LOAD.search(str(error)):
        return _does_not_parse(errors or [str(error)])
    return Outcome("cannot-run", gist_of_error(one_line(str(error))), _shortened(str(error)))


def _obstacle(step: StepResult, result: RunResult) -> Outcome | None:
    if step.action and step.action.timed_out:
        return Outcome("cannot-run", "timeout", f"{_label(step)} {step.action.ending}")
    if any("(timed out after" in verdict.actual for verdict in _missed(step)):
        return Outcome("cannot-run", "timeout", f"the plan after {_label(step)} timed out")
    errors = _unexpected_errors(step)
    if invalid := list(filter(_NOT_VALID.match, errors)):
        return _does_not_parse(invalid)
    if gap := _gap(step, result):
        return gap
    silent = next(filter(_DOES_NOT_START.search, errors), None)
    return _does_not_start(silent) if silent else None


def _gap(step: StepResult, result: RunResult) -> Outcome | None:
    """A request that is not modelled does not count if a step that passed did without its answer too."""
    harmless = {
        (exchange.method, exchange.path)
        for each in result.steps
        if each.passed
        for exchange in each.exchanges
        if exchange.not_modelled
    }
    for exchange in step.all_exchanges:
        if exchange.not_modelled and (exchange.method, exchange.path) not in harmless:
            what = exchange.resource_type or exchange.host
            summary = f"{_label(step)} needs {exchange.method} {exchange.host}{exchange.path}"
            return Outcome("fake-lacks", f"{exchange.method} {what}", _shortened(summary))
    for finding in _findings(step):
        if finding.kind == "gap":
            summary = f"{_label(step)}: {finding.message.removesuffix(NOT_THE_MODULE)}"
            return Outcome("fake-lacks", _block(finding), _shortened(summary))
    return None


def _ways(step: StepResult) -> Iterator[tuple[str, str]]:
    """Each way in which the step failed: its signature, and its words."""
    errors = step.action.errors if step.action and _failed_unexpectedly(step) else ()
    for error in errors:
        finding = explain_error(error, step.exchanges, step.state)
        yield _signature_of_error(error, finding), finding.message
    others = [each for each in step.findings if not errors or each.kind not in ("failure", "refused")]
    for finding in others:
        yield _signature_of(finding), finding.message
    for verdict in () if errors or others else _missed(step):
        actual = verdict.actual.partition("\n")[0].removesuffix(" Its last lines were:")
        quoted = errors_in(verdict.actual)
        gists = sorted(set(map(gist_of_error, quoted)))
        found = ": ".join([actual, *map(without_place, quoted[:1])])
        yield (
            f"{verdict.expected}, but {', '.join([actual, *gists])}",
            f"expected: {verdict.expected}; found: {found}",
        )


def _signature_of_error(error: str, finding: Finding) -> str:
    if finding.kind == "refused" and (request := finding.request):
        # Old providers lose the name and the reason, but the journal has the answer.
        return f"Azure answered {request.code or request.status} {finding.rule or ''}".rstrip()
    # A crash fails whichever resources happen to be in progress.
    is_placed = finding.line and not CRASH.search(error)
    return f"{_block(finding) if is_placed else ''} {gist_of_error(error)}".lstrip()


def _signature_of(finding: Finding) -> str:
    subject = _block(finding) or (finding.resource_id or "").rpartition("/providers/")[2]
    return " ".join(filter(None, [finding.kind, subject, finding.rule, *sorted(finding.attributes)]))


def _findings(step: StepResult) -> Sequence[Finding]:
    """A check has its own. A scenario's step gets them if its command failed against expectation."""
    if step.findings or not (step.action and step.action.errors and _failed_unexpectedly(step)):
        return step.findings
    return explain_failure(step.action, step.exchanges, step.state)


def _unexpected_errors(step: StepResult) -> list[str]:
    """The command's own, and those of a plan that an expectation asked for."""
    own = step.action.errors if step.action and _failed_unexpectedly(step) else ()
    return [*own, *(error for verdict in _missed(step) for error in errors_in(verdict.actual))]


def _failed_unexpectedly(step: StepResult) -> bool:
    is_about_the_ending = any(verdict.actual.startswith(_ABOUT_THE_ENDING) for verdict in _missed(step))
    return bool(step.action and step.action.failed and is_about_the_ending)


def _missed(step: StepResult) -> list[Verdict]:
    return [verdict for verdict in step.verdicts if not verdict.held]


def _does_not_parse(errors: Sequence[str]) -> Outcome:
    """Terraform puts the headline first and the explanation last, with the source lines between."""
    names = sorted({name for each in errors for name in re.findall(r'(?:named|type|ment) "(\w+)"', each)})
    signature = ", ".join(names) or gist_of_error(errors[0])
    return Outcome("does-not-parse", signature, _first_of([each.removeprefix("Error: ") for each in errors]))


def _does_not_start(error: str) -> Outcome:
    return Outcome("cannot-run", "start", _shortened(f"the provider does not start: {without_place(error)}"))


def _block(finding: Finding) -> str:
    """TYPE.NAME, which is all that Terraform 0.14 and earlier say."""
    return ".".join(re.sub(r"\[[^\]]*\]", "", finding.address or "").split(".")[-2:])


def _label(step: StepResult) -> str:
    return f"step {step.number} ({step.name})" if step.name else f"step {step.number}"


def _first_of(texts: Sequence[str]) -> str:
    return _shortened(texts[0]) + (f" (and {len(texts) - 1} more)" if texts[1:] else "")


def _shortened(text: str) -> str:
    return shortened(one_line(text).rstrip("."), _MAX_SUMMARY)


# Errors whose wording has changed between releases of Terraform or the provider.
_KNOWN = {
    "needs to be imported": r"needs to be imported",
    "the group still contains resources": r"Resource Group still contains Resources",
    "inconsistent result after apply": r"produced inconsistent result",
    "inconsistent final plan": r"produced inconsistent final plan",
    "the provider crashed": r"Plugin did not respond|plugin crashed|transport is closing|Request cancelled",
    "the deadline passed": r"context deadline exceeded|timeout while waiting for state",
    "a provisioner failed": r"provisioner error|Error running command",
    "the state is locked": r"Error (acquiring|locking) (the )?state",
    "prevent_destroy forbids it": r"Instance cannot be destroyed",
    "a dependency cycle": r"^Error: Cycle:",
}
_AZURE_CODE = re.compile(r'Code[=:] ?\\?"([A-Za-z]\w+)|with error: ([A-Z]\w+):|"code": ?"([A-Za-z]\w+)"')
_PLACE = re.compile(r"(?: with \S+,)? on [^<>:,]+? line \d+.*| with the provider.*")
_ID = re.compile(r"/subscriptions/[^\s\"'`,)]*|https?://[^\s\"'`,)]*")
_GUID_OR_TIME = re.compile(r"\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\d{4}-\d\d-\d\dT[\d:.]+Z?", re.I)
_PARTICULAR = re.compile(r'"[^"]*"|\([^()]*\)|`|\d+')


def gist_of_error(error: str) -> str:
    """Go wraps a cause in ever more context, and each release wraps differently. The cause comes last."""
    for gist, pattern in _KNOWN.items():
        if re.search(pattern, error):
            return gist
    if code := _AZURE_CODE.search(error):
        return next(filter(None, code.groups()))
    said = _PARTICULAR.sub("", _ID.sub("", _GUID_OR_TIME.sub("", without_place(error))))
    sentence = re.split(r"\. +(?=[A-Z])", said)[0]
    causes = [words for part in sentence.split(": ") if (words := re.findall(r"[a-z_]+", part.lower()))]
    return " ".join(word for word in (causes[-1] if causes else ()) if word != "error")


def without_place(error: str) -> str:
    return _PLACE.sub("", error).removeprefix("Error: ")


def without_particulars(text: str, random_values: Iterable[str]) -> str:
    """Counts and the configuration's own names stay, for a different one is a different behaviour."""
    for value in sorted(random_values, key=len, reverse=True):
        text = re.sub(re.escape(value), "*", text, flags=re.IGNORECASE)
    return one_line(_GUID_OR_TIME.sub("*", text))
