"""Each experiment's result, made with no Terraform. `text` stands wherever a user's words could."""

import json
from pathlib import Path

from azure_harness.reporting.console import Printer
from azure_harness.reporting.experiments import bisect as bisect_report
from azure_harness.reporting.experiments import matrix as matrix_report
from azure_harness.reporting.experiments import sweep as sweep_report
from azure_harness.reporting.experiments.diff import publish
from azure_harness.workflows.experiments.bisect import Search
from azure_harness.workflows.experiments.lineup import Release
from azure_harness.workflows.experiments.matrix import Matrix
from azure_harness.workflows.experiments.outcome import Outcome
from azure_harness.workflows.experiments.sweep import outcomes
from azure_harness.workflows.experiments.sweep.cells import Cell, Write
from azure_harness.workflows.experiments.sweep.sweeping import CellResult, Sweep
from azure_harness.workflows.experiments.trial import Trial
from azure_harness.workflows.experiments.wire.comparing import compare
from azure_harness.workflows.experiments.wire.recording import Call, Recording, Step

_GROUPS = "/subscriptions/s/resourceGroups"


def sweep_cell(address):
    return Cell(Write(address, 1, {"method": "PUT", "type": "Microsoft.Resources/resourceGroups"}, 1), "lost")


def _recordings(text):
    """Calls are added, dropped and changed, and so are fields."""

    def call(method, body, version="1"):
        return Call(method, "management.azure.com", f"{_GROUPS}/{text}", {"api-version": version}, body, 200)

    before = [call("PUT", json.dumps({"tags": {text: "a"}})), call("DELETE", "")]
    after = [call("PUT", json.dumps({"tags": {text: text}, "name": text}), text), call("GET", None)]
    return [Recording(text, [Step(text, each), Step("Look", [])], passed=False) for each in (before, after)]


def _matrix(text, outputs):
    provider, engine = Release("azurerm", "4.0.0"), Release("terraform", f"/{text}")
    grid = Matrix([provider], [engine], {(provider, engine): Trial(Outcome("failed", text, text), text)})
    Printer(animates=False).say(matrix_report.report_matrix(grid))
    outputs.write(text, 1, matrix_report.matrix_record(grid), matrix_report.matrix_panels(grid))


def _bisect(text, outputs):
    search = Search([], [Release("terraform", "1.5.7"), Release("terraform", f"/{text}")], [])
    for index, recording in enumerate(_recordings(text)):
        search.trials[index] = Trial(Outcome("failed", str(index), text), text, recording)
        search.bisection.outcomes[index] = search.trials[index].outcome
    Printer(animates=False).say(bisect_report.report_search(search))
    outputs.write(text, 0, bisect_report.search_record(search), bisect_report.search_panels(search))


def _diff(text, outputs):
    publish(text, dict.fromkeys([text, "other"], compare(*_recordings(text))), outputs)


def _sweep(text, outputs):
    results = [
        CellResult(sweep_cell(text), outcomes.CellOutcome("still fails", text), Path(text)),
        CellResult(sweep_cell("a.b"), outcomes.CellOutcome("needs import", text)),
    ]
    found = Sweep(text, ["lost"], results, [text])
    Printer(animates=False).say(sweep_report.report_sweep(found))
    outputs.write(text, 0, sweep_report.sweep_record(found), sweep_report.sweep_panels(found))


REPORTERS = {"matrix": _matrix, "bisect": _bisect, "diff": _diff, "sweep": _sweep}
"""Each prints its result and writes it to `outputs`."""
