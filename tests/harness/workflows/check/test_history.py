"""Findings rest on every exchange of a check, however few the journal keeps."""

from azure_harness.results import Orphan
from azure_harness.workflows.check.history import History, explain_orphans
from fake_azure.core import journal
from tests.support.azure import Azure


def test_an_orphans_request_is_named_after_the_journal_has_dropped_it(monkeypatch):
    monkeypatch.setattr(journal, "MAX_EXCHANGES", 2)
    azure = Azure()
    history, start = History(azure.cloud.journal), azure.cloud.journal.position
    group = azure.add_group("left")
    for _ in range(3):
        azure.get(azure.group)

    exchanges = history.since(start)
    assert [(each.number - start, bool(each.response_body)) for each in exchanges] == [
        (1, False),
        (2, False),
        (3, True),
        (4, True),
    ]
    (change,) = exchanges[0].changes
    (finding,) = explain_orphans([Orphan(group, change.resource_type, "terraform", 2)], {}, exchanges)
    assert (finding.request.method, finding.request.path) == ("PUT", group)
