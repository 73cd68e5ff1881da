"""What `--har` writes: a page for each step of each run."""

from collections.abc import Sequence

from azure_harness.results.records import Record, Traffic
from fake_azure.embedding import har


def har_of(runs: Sequence[tuple[str, Traffic]]) -> Record:
    pages = [
        har.Page(f"{name}: {number}. {step or ''}".rstrip(". "), exchanges, {"story": index, "step": step})
        for index, (name, traffic) in enumerate(runs)
        for number, (step, exchanges) in enumerate(traffic.steps, start=1)
    ]
    notes = [
        {
            "name": name,
            "tools": each.tools,
            "passed": each.passed,
            "dropped": each.dropped,
            "drawn": each.drawn,
        }
        for name, each in runs
    ]
    return har.archive(pages, {"stories": notes})
