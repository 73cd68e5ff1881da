"""The table of commands: the help, groups of subcommands, and what `list` shows."""

import subprocess
import sys

from azure_harness.cli.app import COMMANDS
from azure_harness.workflows.scenario.loading import load_lab, load_runs
from azure_harness.workflows.scenario.shipped import Summary, shipped_scenarios, summary_of
from tests.support.cli import fakeazure

WITH_A_GROUP = """
import typer
from azure_harness.cli import app, main
from azure_harness.runtime.container import running

example = app.COMMANDS["example"] = typer.Typer()

@example.command()
def start(name: str, note: str = "", quick: bool = typer.Option(False, "--quick")):
    print("started", name, note)

running.run_in_container = lambda invocation, _: print(invocation)
main()
"""


def python(script, *words, cwd=None):
    command = [sys.executable, "-c", script, *words]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=120, check=False)


def test_what_list_shows_unchecked_is_what_a_run_would_load():
    for folder in shipped_scenarios().values():
        base, *variants = load_runs(folder)
        has_lab = "\nlab:" in base.file.read_text()
        lab_title = load_lab(folder)[2].title if has_lab else None
        names = [play.variant for play in variants]
        assert summary_of(folder) == Summary(base.title, base.tags, names, lab_title)


def test_the_help_and_a_suggestion_know_every_command():
    shown = fakeazure("--help").stdout
    assert all(f" {name} " in shown for name in COMMANDS)
    assert "<bool>" not in shown + fakeazure("check", "--help").stdout
    assert "Did you mean 'check'" in fakeazure("chek").stderr


def test_a_command_may_be_a_group():
    assert (
        python(WITH_A_GROUP, "example", "start", "a", "--note", "--docker").stdout == "started a --docker\n"
    )
    assert "['start', 'a']" in python(WITH_A_GROUP, "example", "start", "--docker", "a").stdout
    shown = python(WITH_A_GROUP, "example", "start", "-h").stdout
    assert "--quick" in shown
    assert "<bool>" not in shown
