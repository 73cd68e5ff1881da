"""A start is mostly imports, so these pin what a command leaves out. `make bench` does the timing."""

import subprocess
import sys

import pytest

from azure_harness.cli.commands import COMMANDS
from azure_harness.scenario.loading import load_lab, load_plays
from azure_harness.scenario.shipped import Summary, shipped_scenarios, summary_of
from tests.support.cli import fakeazure
from tests.support.trees import write_tree

# Notes the modules when the server is told that Terraform is on its way, or else at the end.
WATCHED = """
import atexit, pathlib, sys
from azure_harness.cli import main

def note():
    if not (file := pathlib.Path("imported")).exists():
        file.write_text(" ".join(sys.modules))

if sys.argv[1] != "list":
    from fake_azure import Server
    Server.prepare = lambda _: note()
atexit.register(note)
main()
"""
WITH_A_GROUP = """
import sys, types, typer
from azure_harness.cli import commands, main
from azure_harness.container import running

lab = sys.modules["azure_harness.cli.example"] = types.SimpleNamespace(app=typer.Typer())

@lab.app.command()
def start(name: str, note: str = "", quick: bool = typer.Option(False, "--quick")):
    print("started", name, note)

running.run_in_container = lambda invocation, _: print(invocation)
commands.COMMANDS["example"] = commands.Command("example:app")
main()
"""
TERRAFORM = '#!/bin/sh\necho "$1" >> "$0.calls"\necho Terraform v1.9.8\n'
SCENARIO = """
title: It names a rule and a fault
cause: arm.group-location-known
faults: {slow: {match: {method: PUT}, delay: 1}}
steps: [{terraform: init}, {terraform: init, faults: slow}]
"""
NEEDED_BY_NONE = {"aiohttp", "docker", "jwt", "rattler", "requests", "rich", "fake_azure.services"}


def python(script, *words, cwd=None):
    command = [sys.executable, "-c", script, *words]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=120, check=False)


def imported_by(folder, name, *words):
    done = python(WATCHED, name, *words, cwd=folder)
    assert "Traceback" not in done.stderr
    modules = set((folder / "imported").read_text().split())
    assert {each for each in COMMANDS if f"azure_harness.cli.{each}" in modules} == {name}
    return modules


@pytest.mark.parametrize(
    ("typed", "unneeded"),
    [
        ("exec terraform init", {"azure_harness.scenario", "azure_harness.check", "azure_harness.jobs"}),
        ("check .", {"azure_harness.scenario", "fake_azure.faults.description"}),
        ("run .", {"azure_harness.check"}),
    ],
)
def test_little_comes_before_the_first_terraform_command(tmp_path, typed, unneeded):
    write_tree(tmp_path, {"main.tf": "", "scenario.yaml": SCENARIO, "bin/terraform": TERRAFORM})
    (tmp_path / "bin/terraform").chmod(0o755)
    name, *words = typed.split()
    modules = imported_by(tmp_path, name, "--terraform", "bin/terraform", "--unconfined", *words)
    assert not modules & (NEEDED_BY_NONE | unneeded)
    calls = (tmp_path / "bin/terraform.calls").read_text().split()
    assert calls.count("version") == 1 < len(calls)


def test_list_needs_neither_the_format_nor_the_cloud(tmp_path):
    assert not imported_by(tmp_path, "list") & (NEEDED_BY_NONE | {"fake_azure", "jmespath"})


def test_what_list_shows_unchecked_is_what_a_run_would_load():
    for folder in shipped_scenarios().values():
        base, *variants = load_plays(folder)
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
