"""Writes small scenarios, and plays them in process."""

from textwrap import dedent

from azure_harness.results.lines import report_step
from azure_harness.workflows.scenario.loading import load_runs
from azure_harness.workflows.scenario.runner import run_scenario
from tests.support.trees import write_tree


def write_scenario(folder, text, files=None):
    return write_tree(folder, {"scenario.yaml": dedent(text).lstrip("\n"), **(files or {})})


def write_steps(folder, steps, files=None):
    return write_scenario(folder, "title: A test\nsteps:\n" + dedent(steps).lstrip("\n"), files)


def play_steps(folder, steps, files=None, settings=None):
    return run_scenario(load_runs(write_steps(folder, steps, files))[0], settings)


def told(result):
    return "\n".join(line.text for step in result.steps for line in report_step(step))
