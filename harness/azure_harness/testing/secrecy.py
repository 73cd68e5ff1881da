"""Keeps sensitive values out of what pytest prints and writes. A test's own objects still hold them."""

import pytest

from azure_harness.results.secrets import Secrets

_SECRETS = pytest.StashKey[list[Secrets]]()


def keep_secret(node: pytest.Item | pytest.Collector, secrets: Secrets) -> None:
    """For the reports of `node` and of the tests inside it."""
    node.stash.setdefault(_SECRETS, []).append(secrets)


def hide_in_report(item: pytest.Item, report: pytest.TestReport) -> None:
    """A traceback quotes the test's own source and values too, so the report is masked as a whole."""
    for secrets in (each for node in item.listchain() for each in node.stash.get(_SECRETS, [])):
        report.sections = [(title, secrets.hide(text)) for title, text in report.sections]
        text = report.longreprtext if report.failed else ""
        if (hidden := secrets.hide(text)) != text:
            report.longrepr = hidden
