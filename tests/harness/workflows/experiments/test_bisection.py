"""The search, over rows of versions written a letter each. `-` cannot run."""

import math

import pytest

from azure_harness.errors import BadInput
from azure_harness.reporting.experiments.bisect import report_search, search_record
from azure_harness.workflows.experiments.bisect import Bisection, Search, most_runs
from azure_harness.workflows.experiments.lineup import Release
from azure_harness.workflows.experiments.outcome import Outcome
from azure_harness.workflows.experiments.trial import Trial
from azure_harness.workflows.experiments.wire.recording import Call, Recording, Step


def outcome(mark):
    kind = {"P": "passed", "-": "cannot-run", "?": "does-not-parse", "_": "fake-lacks"}.get(mark, "failed")
    return Outcome(kind, mark, f"does {mark}")


def bisected(row, width=1):
    bisection, ran = Bisection(len(row)), []
    bisection.run(lambda indexes: ran.extend(indexes) or [outcome(row[each]) for each in indexes], width)
    assert len(ran) == len(set(ran))
    return bisection


def releases(tool, count):
    return [Release(tool, f"1.{minor}.0") for minor in range(count)]


def searched(row):
    search = Search(releases("azurerm", len(row)), [], [])
    search.bisection = bisected(row)
    search.trials = {index: Trial(each) for index, each in search.bisection.outcomes.items()}
    return search, [line.text for line in report_search(search)]


@pytest.mark.parametrize(("old", "new"), ["PF", "FP", "FG"])
@pytest.mark.parametrize("width", [1, 3])
def test_every_boundary_is_found_within_the_promised_runs(old, new, width):
    for count in (2, 3, 4, 9, 49):
        assert most_runs(count) == 2 + math.ceil(math.log2(count - 1))
        for first in range(1, count):
            bisection = bisected(old * first + new * (count - first), width)
            assert bisection.boundary == (first - 1, first)
            assert len(bisection.outcomes) <= most_runs(count, width)


def test_any_version_may_be_unable_to_run():
    for pattern in range(2**8):
        for first in range(1, 10):
            row = list("P" * first + "F" * (10 - first))
            row[1:9] = ["-" if pattern >> bit & 1 else mark for bit, mark in enumerate(row[1:9])]
            text = "".join(row)
            assert bisected(text).boundary == (text.rindex("P"), text.index("F")), text


@pytest.mark.parametrize(
    "row", ["?" * 30 + "P" + "F" * 19, "P" * 19 + "F" + "?" * 30, "?" * 15 + "P" + "F" * 14 + "_" * 20]
)
def test_long_stretches_at_the_ends_are_skipped_by_halving(row):
    bisection = bisected(row)
    assert bisection.boundary == (row.rindex("P"), row.index("F"))
    assert len(bisection.outcomes) <= 2 * most_runs(len(row))


def test_the_last_line_names_both_sides():
    search, lines = searched("-PPPFF")
    assert lines[-2:] == [
        "The search starts at 1.1.0, since the older ones that ran were skipped.",
        "The behaviour changes between azurerm 1.3.0 and 1.4.0.",
    ]
    assert search.exit_status == 0


def test_skipped_versions_leave_the_boundary_uncertain():
    search, lines = searched("PP?_FF")
    assert "uncertain" in lines[-2]
    assert lines[-2].endswith("1.2.0, 1.3.0.")
    assert search_record(search)["boundary"] == {
        "before": "1.1.0",
        "after": "1.4.0",
        "skipped": ["1.2.0", "1.3.0"],
    }


def test_a_third_behaviour_is_the_first_change_and_points_to_the_next():
    _, lines = searched("PPGGGGFFF")
    assert lines[-2].endswith("bisect with --azurerm 1.2.0..1.8.0.")
    assert lines[-1].endswith("between azurerm 1.1.0 and 1.2.0.")


def test_the_wire_diff_leaves_out_steps_that_only_one_side_reached():
    def trial(mark, *steps):
        path = "/subscriptions/s/resourceGroups/g"
        calls = {name: [Call(name, "management.azure.com", path, {}, "{}", 200)] for name in steps}
        recording = Recording(mark, [Step(str(number), each) for number, each in enumerate(calls.values())])
        return Trial(outcome(mark), recording=recording)

    search = Search(releases("azurerm", 2), [], [])
    search.bisection = bisected("PF")
    search.trials = {0: trial("P", "PUT", "GET", "DELETE"), 1: trial("F", "PUT", "PATCH")}
    assert {call.method for call in search.wire.calls} == {"GET", "PATCH"}


def test_ends_that_behave_alike_take_two_runs():
    search, lines = searched("PPPFPP")
    assert (len(search.trials), search.exit_status) == (2, 1)
    assert "later undone" in lines[-2]
    assert lines[-1] == "No change found: azurerm 1.0.0 and 1.5.0 behave alike."


@pytest.mark.parametrize(("row", "status"), [("?" * 49, 2), ("-" * 49, 3), ("???P", 2), ("_P", 3)])
def test_too_few_versions_run(row, status):
    search, lines = searched(row)
    assert search.exit_status == status
    assert len(search.trials) <= most_runs(49)
    assert lines[-1].startswith("Nothing to compare")


@pytest.mark.parametrize(
    ("counts", "message"),
    [((0, 0, 0), "Name a range"), ((1, 1, 0), "give only"), ((2, 2, 0), "Only one"), ((2, 1, 1), "not both")],
)
def test_exactly_one_tool_has_a_range(counts, message):
    with pytest.raises(BadInput, match=message):
        Search(*map(releases, ("azurerm", "terraform", "tofu"), counts))
