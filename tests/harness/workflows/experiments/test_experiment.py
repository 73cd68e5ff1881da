import json
from dataclasses import dataclass, replace

import pytest

from azure_harness.errors import EnvironmentFault
from azure_harness.reporting.console import Printer
from azure_harness.runtime.environment import Settings
from azure_harness.toolchain import ToolChoice
from azure_harness.workflows.experiments.experiment import Experiment, Run, key_of
from azure_harness.workflows.experiments.subject import find_subject


@pytest.fixture(autouse=True)
def state(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return tmp_path / "state"


@dataclass
class Made:
    round: int
    is_final: bool
    verdict = "made"


def run(round_number, *, stops_at=None, error=KeyboardInterrupt, fresh=False, jobs=1):
    """Which round made each of three runs. The result of the run "b" is never final."""

    def named(name):
        def work(_listener):
            if name == stops_at:
                raise error
            return Made(round_number, is_final=name != "b")

        return Run(name, name, work)

    with Experiment("demo", Printer(animates=False), jobs, fresh) as experiment:
        return [made.round for made in experiment.run([*map(named, "abc")], Made)]


def interrupt():
    with pytest.raises(KeyboardInterrupt):
        run(1, stops_at="c")


def test_only_an_interrupted_experiment_is_resumed(capsys, state):
    interrupt()
    assert "1 run finished. The same command resumes." in capsys.readouterr().err
    assert run(2, jobs=2) == [1, 2, 2]
    assert "--fresh" in capsys.readouterr().err
    assert not list(state.rglob("*.json"))
    assert run(3) == [3, 3, 3]


def test_fresh_starts_over():
    interrupt()
    assert run(2, fresh=True) == [2, 2, 2]


@pytest.mark.parametrize(
    "content",
    [
        "{",
        "[]",
        json.dumps({"format": 99, "cell": {"round": 0, "is_final": True}}),
        json.dumps({"format": 1, "cell": {"round": "one"}}),
    ],
)
def test_a_run_that_cannot_be_read_runs_again(state, content):
    interrupt()
    next(state.rglob("a.json")).write_text(content)
    assert run(2) == [2, 2, 2]


def test_a_workers_error_ends_the_experiment():
    with pytest.raises(EnvironmentFault, match="no room"):
        run(1, stops_at="b", error=EnvironmentFault("no room"), jobs=2)


def test_nowhere_to_keep_runs_is_only_a_notice(state, capsys):
    state.write_text("a file")
    assert run(1) == [1, 1, 1]
    assert capsys.readouterr().err.count("Cannot write") == 1


def test_the_key_follows_everything_that_decides_a_result(tmp_path):
    root, child, values = tmp_path / "root", tmp_path / "child", tmp_path / "a.tfvars"
    for folder, text in ((root, 'module "c" { source = "../child" }'), (child, "")):
        folder.mkdir()
        (folder / "main.tf").write_text(text)
    values.write_text("")

    def key(variables=(), **settings):
        subject = find_subject(str(root), variables, [values])
        return key_of(replace(Settings(), **settings), subject.fingerprint)

    keys = [key(), key(["a=1"]), key(seed=1), key(choice=ToolChoice(providers={"azurerm": "3.0.1"}))]
    (root / "terraform.tfstate").write_text("{}")
    assert key() == keys[0]
    for file in (child / "main.tf", values):
        file.write_text("# changed")
        keys.append(key())
    assert len(set(keys)) == len(keys)
