"""What `--html` writes: each run's record, and what each step did to the cloud."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from azure_harness.reporting.views.cloud import View, cloud_view
from azure_harness.reporting.views.page import ASSETS, build_page, map_strings
from azure_harness.reporting.views.requests import request_views, rule_views
from azure_harness.reporting.views.statuses import statuses_view
from azure_harness.results import RunResult, StepResult
from azure_harness.results.records import Record, record_of_run
from azure_harness.results.secrets import Secrets, mask_unseen, secrets_of
from azure_harness.text import without_colour
from fake_azure.embedding import MASK

_LONGEST_OUTPUT = 30_000
_SIGN_IN = re.compile(r"/oauth2/|/metadata/identity/")


def report_page(report: Record, views: list[Record]) -> bytes:
    """`report` is as for `--json`. A run's steps come from its view alone, which is masked."""
    runs = [
        {"name": run["name"], "outcome": run["outcome"], "error": run["error"], "steps": []} | view
        for run, view in zip(report["stories"], views, strict=True)
    ]
    subject = f" {runs[0]['name']}" if len(runs) == 1 else ""
    title = f"fakeazure {report['command']}{subject}"
    data = report | {"stories": runs}
    return build_page(title, ASSETS / "report.js", data, styles=[ASSETS / "report.css"]).content


def run_view(result: RunResult, cause: str | None = None) -> View:
    """A step holds only what differs from the step before it, with None for what is gone."""
    secrets = secrets_of(result)
    record: Record = map_strings(record_of_run(result, (), with_requests=False), mask_unseen)
    given = cloud_view(result.given, secrets)
    drawn = _steps(result, given, secrets)
    return record | {
        "steps": [finished | more for finished, more in zip(record["steps"], drawn, strict=True)],
        "given": given,
        "rules": rule_views(
            result.exchanges, result.rules, cause, *(finding.rule for finding in result.findings)
        ),
    }


def _steps(result: RunResult, cloud: dict[str, View], secrets: Secrets) -> Iterator[View]:
    statuses: dict[str, View] = {}
    once_there = {resource["id"].lower() for resource in result.given}
    for step in result.steps:
        once_there.update(resource["id"].lower() for resource in step.resources)
        earlier_cloud, earlier_statuses = cloud, statuses
        cloud = cloud_view(step.resources, secrets)
        orphans = [orphan.id for orphan in (*step.outside_state, *step.orphans)]
        statuses = statuses_view(step.resources, step.state, secrets, orphans=orphans, once_there=once_there)
        yield {
            "cloud": _difference(earlier_cloud, cloud),
            "standings": _difference(earlier_statuses, statuses),
            "requests": request_views(step.all_exchanges, secrets),
            "ending": step.action and step.action.ending,
            "output": _output(step, secrets),
        }


def _difference(before: Mapping[str, Any], after: Mapping[str, Any]) -> dict[str, Any]:
    return {key: after.get(key) for key in {**before, **after} if before.get(key) != after.get(key)}


def _output(step: StepResult, secrets: Secrets) -> str:
    if not step.action or (step.action.exit_status is None and not step.tools):
        return ""  # A request's answer is in the timeline, masked.
    answers = (each.response_body for each in step.exchanges if not _SIGN_IN.search(each.path))
    if not step.tools and any(MASK in answer for answer in answers):
        return "Withheld, because the command read a secret from Azure and may have printed it."
    text = secrets.mask(without_colour(step.action.output)).strip()
    return text if len(text) <= _LONGEST_OUTPUT else f"(The start is left out.)\n{text[-_LONGEST_OUTPUT:]}"
