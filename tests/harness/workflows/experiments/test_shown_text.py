"""What comes from a user's files stays text in all that an experiment prints, writes and saves."""

import json
import re
from pathlib import Path

import pytest
import yaml
from markupsafe import escape

from azure_harness.reporting.console import Printer
from azure_harness.reporting.experiments.output import Outputs
from azure_harness.reporting.experiments.sweep import failure_panel
from azure_harness.results import ActionResult, RunResult, StepResult, Verdict
from azure_harness.runtime.environment import Settings
from azure_harness.toolchain import Tools
from azure_harness.workflows.check.inputs import Inputs
from azure_harness.workflows.experiments.experiment import Experiment, Run
from azure_harness.workflows.experiments.subject import Subject
from azure_harness.workflows.experiments.sweep.bundle import bundle_up
from azure_harness.workflows.experiments.sweep.outcomes import CellOutcome
from azure_harness.workflows.experiments.sweep.saving import save_cell
from azure_harness.workflows.experiments.sweep.survey import Checkpoint, Survey
from azure_harness.workflows.experiments.trial import run_trials
from tests.support.experiments import REPORTERS, sweep_cell
from tests.support.trees import write_tree

ODD = '[red]a\x1b[2J\udcff\n::error::b ##[error] |c| "><img src=x> ```'
SPELT_OUT = r'[red]a\x1b[2J\udcff\n::error::b ##[error] |c| "><img src=x> ```'
IN_A_LOG = SPELT_OUT.replace("##", "#\\#")


@pytest.fixture(autouse=True)
def _on_github(monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")


def assert_harmless(log):
    assert IN_A_LOG in log
    assert not re.search(r"\x1b\[2J|^\s*::|##\[", log, re.MULTILINE)


@pytest.mark.parametrize("is_terminal", [False, True])
@pytest.mark.parametrize("command", REPORTERS)
def test_in_a_log_and_on_a_terminal(command, is_terminal, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: is_terminal)
    REPORTERS[command](ODD, Outputs(command, None, None))
    assert_harmless(capsys.readouterr().out)


@pytest.mark.parametrize("command", REPORTERS)
def test_on_the_page_and_in_json(command, tmp_path):
    REPORTERS[command](ODD, Outputs(command, tmp_path / "out.json", tmp_path / "out.html"))
    page = (tmp_path / "out.html").read_text()
    assert escape(SPELT_OUT) in page.partition("<main>")[2]
    assert not re.search("<img|\x1b", page)
    assert json.loads((tmp_path / "out.json").read_text())["subject"] == ODD


def test_on_the_page_of_a_sweep_that_could_not_start(tmp_path):
    Outputs("sweep", None, tmp_path / "out.html").write("infra", 1, {}, failure_panel(ODD))
    assert not re.search("<img|\x1b", (tmp_path / "out.html").read_text())


def test_the_columns_of_a_grid_stay_in_line(capsys):
    REPORTERS["sweep"]("a\x1b\x1b\x1b", Outputs("sweep", None, None))
    rows = [line for line in capsys.readouterr().out.splitlines() if "  PUT" in line]
    assert len({row.index("PUT") for row in rows}) == 1 < len(rows)


def test_in_the_progress_and_after_a_resume(capsys):
    def work(listener):
        listener.notice(ODD)
        return CellOutcome("recovers", ODD)

    interrupted = Experiment("demo", Printer(animates=False), jobs=1)
    interrupted.run([Run(ODD, "key", work)], CellOutcome)
    for line in capsys.readouterr().err.splitlines():
        assert_harmless(line)
    with Experiment("demo", Printer(animates=False), jobs=1) as resumed:
        assert resumed.run([Run(ODD, "key", None)], CellOutcome) == [CellOutcome("recovers", ODD)]


@pytest.fixture
def save(tmp_path):
    bundle = bundle_up(Inputs(write_tree(tmp_path / "infra", {"main.tf": ""})), (), tmp_path / "bundle")
    tools = Tools("terraform", "1.15.5", Path("terraform"), {})

    def save(address, detail=""):
        survey = Survey(tools, None, [], {address: Checkpoint([], b"", tmp_path)}, [])
        outcome = CellOutcome("still fails", detail, [{"fails": True}])
        return save_cell(sweep_cell(address), outcome, bundle, survey, Settings(), tmp_path / "saved")

    return save


def test_in_a_saved_cell(save):
    folder = save(f"a.b[{ODD}]", ODD)
    lines = [line for line in (folder / "README.md").read_text().splitlines() if "<img" in line]
    assert len(lines) == 2
    assert all(line.startswith("    ") and SPELT_OUT in line for line in lines), "each is a block of code"
    assert ODD in yaml.safe_load((folder / "scenario.yaml").read_text())["title"]


def test_no_address_leads_a_saved_cell_out_of_its_folder_or_over_another(save, tmp_path):
    keys = ["../../up", "/top", "..", "a\0b", "é", "è", "x" * 500]
    folders = [save(address) for key in keys for address in (key, f'a.b["{key}"]')]
    assert sorted(folders) == sorted((tmp_path / "saved").iterdir())
    assert {each.name for each in tmp_path.iterdir()} == {"infra", "bundle", "saved"}


@pytest.mark.parametrize("lead", ["", "x" * 360], ids=["whole", "where it is cut short"])
def test_no_part_of_a_secret_shows_in_an_outcome(lead, tmp_path, monkeypatch):
    secret = "Sesame-Opens-" * 5
    error = f"Error: {lead} {secret} is too weak"
    acted = ActionResult("terraform apply", True, "exit 1", error, [error])
    step = StepResult(1, None, (), acted, [Verdict(False, "succeeds", "it failed")], (), (), (), None, 0)
    result = RunResult("", [step], 0, 0)
    result.sensitivity.declare(secret)
    monkeypatch.setattr(Subject, "run", lambda *_: result)
    with Experiment("demo", Printer(animates=False), jobs=1) as experiment:
        (trial,) = run_trials(
            experiment, [(Subject(Inputs(write_tree(tmp_path, {"main.tf": ""}))), "a", Settings())]
        )
    assert "is too weak" in trial.outcome.signature
    assert "sesame" not in repr(trial).lower()
