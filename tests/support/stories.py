"""Stories that are told without Terraform, on a cloud in process, and their HTML reports."""

from azure_harness.reporting.html import run_view
from azure_harness.reporting.publishing import Reports
from azure_harness.results import RunResult, StepResult
from azure_harness.results.records import record_of_run
from azure_harness.terraform.state import State


def state_of(*ids, tainted=(), **attributes):
    """Holds `test.NAME` for each id."""
    resources = [
        {
            "mode": "managed",
            "type": "test",
            "name": each.rsplit("/", 1)[-1],
            "instances": [
                {"attributes": {"id": each, **attributes}, "status": each in tainted and "tainted"}
            ],
        }
        for each in ids
    ]
    return State.from_json({"resources": resources})


class ReportedRun:
    def __init__(self, azure, cause=None):
        self.cloud, self.cause, self.steps, self._position = azure.cloud, cause, [], 0

    def step(self, name, acted=None, verdicts=(), **more):
        """Whatever was asked of the cloud since the last step."""
        journal, number = self.cloud.journal, len(self.steps) + 1
        exchanges, self._position = journal.since(self._position), journal.position
        resources = self.cloud.resources()
        self.steps.append(
            StepResult(number, name, (), acted, verdicts, exchanges, (), resources, None, 0, **more)
        )

    def write(self, file, name="story"):
        result = RunResult(name, self.steps, 0, 0)
        with Reports("run", None, None, print, file) as reports:
            record = record_of_run(result, (), with_requests=False)
            reports.add(name, None, record, [], {"cause": self.cause} | run_view(result, self.cause))
        return file
