"""What a command leaves for a test to look at: a result, a plan or a failure."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Unpack

from azure_harness.results import ActionResult, Observed, Verdict
from azure_harness.results.answers import explain_answers, explain_faults
from azure_harness.results.secrets import Secrets
from azure_harness.runtime.environment import Environment
from azure_harness.terraform.diagnostics import last_lines, unwrapped
from azure_harness.terraform.plan import TerraformPlan as ParsedPlan
from azure_harness.terraform.plan_text import describe_plan
from azure_harness.testing.judging import (
    RequestKeys,
    as_text,
    expectation,
    observe,
    require,
    require_requests,
)
from azure_harness.text import listed
from azure_harness.workflows.scenario.expectations import journal, outcome
from azure_harness.workflows.scenario.expectations.plan import judge_plan
from azure_harness.workflows.scenario.expectations.values import matches
from fake_azure import Cloud, Exchange

__tracebackhide__ = True


class Result:
    """One command that has ended."""

    def __init__(self, cloud: Cloud, action: ActionResult, requests: Sequence[Exchange]) -> None:
        self.output = action.output
        self.requests = requests
        self._cloud = cloud
        self._action = action

    def __repr__(self) -> str:
        return f"<{self._action.command}: {self._action.ending}>"

    def assert_counts(
        self,
        *,
        added: int | None = None,
        changed: int | None = None,
        destroyed: int | None = None,
        imported: int | None = None,
    ) -> None:
        """The apply or destroy reported these counts. Those left out are not checked."""
        expect = expectation(added=added, changed=changed, destroyed=destroyed, imported=imported)
        require(outcome.judge_counts(self._seen(), expect.model_dump(exclude_unset=True)))

    def assert_requests(self, **keys: Unpack[RequestKeys]) -> None:
        """The command sent such a request, or exactly `count` of them."""
        require_requests(self._cloud, self.requests, keys)

    def assert_effects(self, rule: str, names: Sequence[str]) -> None:
        """The rule changed exactly these resources as a side effect of the command."""
        effects = expectation(effects={rule: names if isinstance(names, str) else list(names)}).effects
        require(journal.judge_effects(self._seen(), effects))

    def _seen(self) -> Observed:
        return observe(self._cloud, action=self._action, exchanges=self.requests)

    def _explanation(self) -> list[str]:
        action = self._action
        return [
            f"{action.command} failed ({action.ending})",
            *(action.errors or last_lines(action.output)),
            *explain_faults(self.requests),
            *explain_answers(self.requests, self._cloud.rules),
        ]


class Plan:
    """A saved plan, which `Workspace.apply` takes. `json` is Terraform's own description of it."""

    def __init__(self, result: Result, parsed: ParsedPlan) -> None:
        self.json: Mapping[str, Any] = parsed.raw
        self._result = result
        self._parsed = parsed

    def __repr__(self) -> str:
        return f"<plan: {describe_plan(self._parsed)}>"

    def assert_empty(self) -> None:
        require(judge_plan(self._result._seen(), "empty", {}))

    def assert_actions(self, actions: Mapping[str, str | Mapping[str, Any]]) -> None:
        """Each address has its action, as under a scenario's `plan`. Addresses left out are not checked."""
        verdicts = judge_plan(self._result._seen(), expectation(plan=dict(actions)).plan, {})
        require(verdicts, f"The plan: {describe_plan(self._parsed)}".splitlines())

    def assert_counts(
        self,
        *,
        to_add: int | None = None,
        to_change: int | None = None,
        to_destroy: int | None = None,
        to_import: int | None = None,
    ) -> None:
        """The plan has these counts. Those left out are not checked."""
        expect = expectation(to_add=to_add, to_change=to_change, to_destroy=to_destroy, to_import=to_import)
        require(judge_plan(self._result._seen(), None, expect.model_dump(exclude_unset=True)))


class CommandFailed(AssertionError):
    """Its text gives the errors, what Azure really answered, and the rule."""

    def __init__(self, result: Result, secrets: Secrets) -> None:
        super().__init__(as_text(map(secrets.hide, result._explanation())))
        self.result = result


@contextmanager
def raises(text: str | None = None, *, code: str | None = None, rule: str | None = None) -> Iterator[None]:
    """A command in the block must fail: with this text, on this error code of Azure's, by this rule.

    A timeout never counts, and a gap in the fake counts only if `text` or `code` names it.
    """
    expect = expectation(fails=True if text is None else text, refused_by=rule)
    try:
        yield
    except CommandFailed as failure:
        result = failure.result
    else:
        raise AssertionError("\nexpected: a command fails\nactual:   none in the block did")
    seen, codes = result._seen(), _error_codes(result)
    verdicts = list(journal.judge_refusals(seen, expect.refused_by))
    if code is not None:
        held = any(matches(each, code) for each in codes)
        verdicts.append(Verdict(held, f"Azure answers {code}", f"its error codes were: {listed(codes)}"))
    if code is None or text is not None or result._action.timed_out:
        verdicts += outcome.judge_ending(seen, None, expect.fails)
    require(verdicts, result._explanation())


def _error_codes(result: Result) -> list[str]:
    """Without the 404s by which a provider learns that a name is free. A failed operation answers 200."""
    errors = " ".join(result._action.errors) or unwrapped(result.output)
    codes: list[str] = []
    for each in result.requests:
        is_routine = each.status == 404 and not each.is_write and (each.error_code or "") not in errors
        if not is_routine and (each.status >= 400 or '"Failed"' in each.response_body):
            codes += filter(None, [each.error_code, *re.findall(r'"code": ?"([^"]+)"', each.response_body)])
    return list(dict.fromkeys(codes))


def checked(environment: Environment, action: ActionResult, position: int) -> Result:
    """The result of a command that began when the journal stood at `position`, unless it failed."""
    result = Result(environment.cloud, action, environment.cloud.journal.since(position))
    environment.sandbox.lookout.review(action.output)
    if action.plan:
        environment.sandbox.lookout.found.add_plan(action.plan)
    if action.failed:
        raise CommandFailed(result, environment.sandbox.secrets)
    return result
