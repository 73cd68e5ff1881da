"""The page that `--html` writes."""

from azure_harness.reports.records import Record
from azure_harness.views.page import ASSETS, build_page


def report_page(report: Record, views: list[Record]) -> bytes:
    """`report` is as for `--json`. A story's steps come from its view alone, which is masked."""
    stories = [
        {"name": story["name"], "outcome": story["outcome"], "error": story["error"], "steps": []} | view
        for story, view in zip(report["stories"], views, strict=True)
    ]
    subject = f" {stories[0]['name']}" if len(stories) == 1 else ""
    title = f"fakeazure {report['command']}{subject}"
    data = report | {"stories": stories}
    return build_page(title, ASSETS / "report.js", data, styles=[ASSETS / "report.css"]).content
