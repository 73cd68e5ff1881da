"""Files that release 0.1.0 wrote or read still open whole.

Never write a sample again to make a test pass: users have such files. A new format gets a folder of its own.
"""

import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

from azure_harness.errors import BadInput
from azure_harness.reporting.experiments.output import Outputs
from azure_harness.results import Finding, Orphan, RequestSummary, RunResult, StepResult
from azure_harness.results.records import record_of_run
from azure_harness.runtime.rehearsal.command import watching_plans
from azure_harness.runtime.sandbox.folder import CloudFolder, CloudOptions, read_exchanges
from azure_harness.terraform.arguments import parse_arguments
from azure_harness.terraform.data_dir import data_dir_for, known_roots
from azure_harness.workflows.experiments.diff import read_pairs
from azure_harness.workflows.experiments.experiment import FinishedRuns
from azure_harness.workflows.experiments.sweep.outcomes import CellOutcome
from azure_harness.workflows.experiments.trial import Trial
from azure_harness.workflows.labs.folder import LabFolder
from azure_harness.workflows.labs.grading import Grade, result_of
from azure_harness.workflows.labs.resetting import reset_lab
from azure_harness.workflows.scenario.loading import load_lab, load_runs
from fake_azure import Request, load_cloud
from tests.support import networks
from tests.support.azure import Azure
from tests.support.experiments import REPORTERS
from tests.support.shapes import shape

SAMPLES = Path(__file__).with_name("format-1")


@pytest.fixture
def lab(tmp_path):
    return shutil.copytree(SAMPLES / "lab", tmp_path / "lab")


def names(cloud):
    return [resource["name"] for resource in cloud.resources()]


def writes(exchanges):
    return [(each.method, each.path.rpartition("/")[2], each.status) for each in exchanges if each.changes]


def test_a_saved_cloud():
    """It ends in appended batches, of which one deletes a group."""
    azure = Azure(seed=7)
    cloud = azure.cloud = load_cloud(SAMPLES / "cloud.json")
    assert sorted(names(cloud)) == ["acct", "box", "hub", "main", "nic", "rg", "shop", "table", "web", "word"]
    assert cloud.blob("acct", "box", "b") == b"data"
    keys = azure.ok("POST", azure.id("Microsoft.Storage/storageAccounts/acct/listKeys"))["keys"]
    assert keys[0]["value"].startswith("l33J2vXrWZ3i")
    headers = {"Authorization": azure.authorization("https://vault.azure.net")}
    secret = cloud.handle(
        Request("GET", "https://shop.vault.azure.net/secrets/word?api-version=7.4", headers)
    )
    assert secret.json()["value"] == "sesame"
    in_use = cloud.arm("DELETE", azure.id(networks.TABLE))
    assert in_use.json()["error"]["code"] == "InUseRouteTableCannotBeDeleted"
    body = networks.interface(networks.configuration(azure.id(f"{networks.HUB}/subnets/web")))
    (second,) = azure.put(azure.id(f"{networks.NIC}2"), body)["properties"]["ipConfigurations"]
    assert second["properties"]["privateIPAddress"] == "10.0.1.5"


def test_the_folder_of_exec(lab):
    folder = CloudFolder(lab)
    folder.prepare()
    assert names(folder.open_cloud(CloudOptions())) == ["scratch", "shop"]
    assert writes(read_exchanges(folder.journal)) == [("PUT", "scratch", 201)]
    state = (lab / "terraform.tfstate").read_bytes()
    folder.bring_up_to_date(folder.open_cloud(CloudOptions()), print)
    assert {str(name): file.read_bytes() for name, file in LabFolder(lab).states().items()} == {
        "terraform.tfstate": state
    }
    ((root, data_dir),) = known_roots(folder.path).items()
    assert (root.resolve(), data_dir) == (lab.resolve(), data_dir_for(folder.path, lab))


def test_a_lab_goes_on_and_can_be_reset(lab):
    folder = LabFolder(lab)
    record = folder.read()
    assert (record.name, record.choice.version, record.hints_taken) == ("sizes", "1.15.5", 1)
    _, task, _ = load_lab(folder.scenario / record.scenario_file)
    assert [goal.name for goal in task.goals] == ["The group survives", "It is large"]
    assert writes(read_exchanges(folder.start.journal)) == [("PUT", "shop", 201)]
    (lab / "terraform.tfvars").unlink()
    reset_lab(folder)
    assert (lab / "terraform.tfvars").read_text() == 'size = "small"\n'
    assert (names(load_cloud(folder.cloud.snapshot)), folder.read().resets) == (["shop"], 1)


def test_a_report_and_a_har_file_of_one_run():
    ((name, report, archive),) = read_pairs(SAMPLES / "report.json", SAMPLES / "run.har")
    assert (name, report.passed, archive.passed) == ("story", False, False)
    assert report.steps == archive.steps
    assert [step.name for step in report.steps] == ["Make it", "Move it"]
    made, moved = report.calls
    assert json.loads(made.body) == {"location": "eastus", "tags": {"tier": "gold"}}
    assert (moved.method, moved.status, moved.code) == ("PUT", 409, "InvalidResourceGroupLocation")


def test_a_har_file_of_a_served_clouds_journal():
    ((_, journal, _),) = read_pairs(SAMPLES / "journal.har", SAMPLES / "journal.har")
    assert [(call.status, json.loads(call.body)) for call in journal.calls] == [(201, {"location": "eastus"})]


def test_a_saved_plan_can_still_be_applied(tmp_path):
    project = shutil.copytree(SAMPLES / "saved-plan", tmp_path / "project")
    home, apply = project / ".fakeazure", parse_arguments(["apply", "saved.tfplan"], project, {})
    with watching_plans(home, apply):
        (project / "saved.tfplan").write_text("another plan")
    with pytest.raises(BadInput, match="was not made against"), watching_plans(home, apply):
        pass


def finished_run(file, result_type):
    runs = FinishedRuns("sample")
    runs.folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(file, runs.folder)
    return runs.read(file.stem, result_type)


@pytest.mark.parametrize(
    ("command", "result_type"), [("matrix", Trial), ("diff", Trial), ("sweep", CellOutcome)]
)
def test_a_finished_run_of_an_experiment(command, result_type):
    """A run of bisect is stored as one of diff is."""
    (file,) = (SAMPLES / "finished-runs" / command).iterdir()
    assert asdict(finished_run(file, result_type)).items() >= json.loads(file.read_text())["cell"].items()


def test_a_finished_run_that_lacks_a_key_is_run_again():
    assert finished_run(SAMPLES / "finished-run.json", CellOutcome) is None


def lacking(report, sample):
    """The keys of the sample that the report has lost, or whose type it has changed."""
    return shape(json.loads((SAMPLES / "json" / f"{sample}.json").read_text())) - shape(report)


@pytest.mark.parametrize("command", REPORTERS)
def test_the_json_of_an_experiment(command, tmp_path):
    REPORTERS[command]("shop", Outputs(command, tmp_path / "out.json", None))
    assert lacking(json.loads((tmp_path / "out.json").read_text()), command) == set()


@pytest.mark.parametrize(("sample", "key"), [("check", "findings"), ("run-with-orphan", "orphans")])
def test_the_json_of_findings_and_orphans(sample, key):
    """The rest of a report is held to its keys in tests/harness/reporting."""
    finding = Finding("refused", "No", "a.b", "/id", "main.tf", 1, RequestSummary("PUT", "/id", 404, "Gone"))
    step = StepResult(
        1, None, (), None, (), (), (), (), None, 0, [Orphan("/id", "a/b", "azure", 1)], [finding]
    )
    report = {"stories": [record_of_run(RunResult("", [step], 0, 0), (), with_requests=False)]}
    assert any(f".{key}[]" in path for path, _ in lacking({}, sample))
    assert [path for path, _ in lacking(report, sample) if f".{key}[]" in path] == []


def test_the_json_of_a_labs_check(lab):
    folder = LabFolder(lab)
    _, task, _ = load_lab(folder.scenario / folder.read().scenario_file)
    assert lacking(result_of(folder, task, [Grade("A goal", ["A reason"])]), "lab-check") == set()


def test_a_scenario():
    base, older = load_runs(SAMPLES / "story.yaml")
    assert (base.cause, base.variables) == ("arm.group-location-fixed", {"region": "eastus"})
    assert (len(base.steps), older.steps) == (7, base.steps)
    assert [play.choice.providers["azurerm"] for play in (base, older)] == ["4.74.0", "3.62.1"]


def test_a_catalog_file():
    azure = Azure(catalogs=[SAMPLES / "widgets.yaml"])
    widget = azure.id("Contoso.Widgets/widgets/Blue")
    azure.put(widget, networks.located(password="sesame"))
    assert azure.get(widget)["properties"] == {
        "tier": "Basic",
        "endpoint": "https://blue.widgets.example",
        "provisioningState": "Succeeded",
    }
    assert list(azure.ok("POST", f"{widget}/listKeys")) == ["primaryKey"]
    assert azure.exists(f"{widget}/settings/default")
