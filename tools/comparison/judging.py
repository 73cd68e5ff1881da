"""Plays each scenario under several settings, all side by side, and says whether its runs agree."""

import argparse
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import psutil

from azure_harness.errors import HarnessError
from azure_harness.results.lines import report_step
from azure_harness.results.listener import Watcher
from azure_harness.runtime.environment import Settings
from azure_harness.runtime.jobs import Send, job_count, run_jobs
from azure_harness.workflows.scenario.library import select_runs
from azure_harness.workflows.scenario.loading import ScenarioRun
from azure_harness.workflows.scenario.runner import run_scenario
from tools.arguments import positive
from tools.comparison.fingerprints import differences, final_cloud, outcomes, writes


@dataclass(frozen=True)
class Run:
    passed: bool
    fingerprint: list[str]
    failure: list[str]  # A rare failure must explain itself the first time.


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("scenarios", nargs="*", help="all that ship by default")
    parser.add_argument("--jobs", type=positive, help="as cores and memory allow by default")
    return parser


def compare(arguments: argparse.Namespace, settings: Sequence[Settings], *, jobs_per_core: int = 1) -> int:
    """Returns an exit status, which is 0 if every run passed and was like the others of its scenario."""
    try:
        plays = select_runs(arguments.scenarios)
    except HarnessError as error:
        print(f"error: {error}", file=sys.stderr)
        return error.exit_status
    tasks = [partial(_play, play, each) for play in plays for each in settings]
    judge = _Judge(plays, len(settings))
    started = time.monotonic()
    psutil.cpu_percent()  # The next call gives the mean since this one.
    run_jobs(tasks, job_count(arguments.jobs, len(tasks), per_core=jobs_per_core), judge)
    print(
        f"In all, {judge.passed} of {len(tasks)} runs passed, and {judge.alike} of {len(plays)} plays were "
        f"alike, in {(time.monotonic() - started) / 60:.1f} minutes. "
        f"The machine's {psutil.cpu_count()} cores were {psutil.cpu_percent():.0f}% busy."
    )
    return 0 if (judge.passed, judge.alike) == (len(tasks), len(plays)) else 1


def _play(play: ScenarioRun, settings: Settings, _send: Send) -> Run:
    result = run_scenario(play, settings)
    failure = [line.text for step in result.steps if not step.passed for line in report_step(step)]
    return Run(result.passed, [*outcomes(result), *writes(result), *final_cloud(result)], failure)


class _Judge(Watcher):
    """Speaks of a scenario as soon as its last run has ended."""

    def __init__(self, plays: Sequence[ScenarioRun], runs_each: int) -> None:
        self.passed = self.alike = 0
        self._plays = plays
        self._runs_each = runs_each
        self._ended: list[dict[int, Run | HarnessError]] = [{} for _ in plays]

    def ended(self, index: int, outcome: Run | HarnessError) -> None:
        number = index // self._runs_each
        ended = self._ended[number]
        ended[index] = outcome
        if len(ended) == self._runs_each:
            self._judge(self._plays[number], [ended.pop(each) for each in sorted(ended)])

    def _judge(self, play: ScenarioRun, ended: Sequence[Run | HarnessError]) -> None:
        runs = [each for each in ended if isinstance(each, Run)]
        faults = [f"error: {each}" for each in ended if isinstance(each, HarnessError)]
        if unlike := [run for run in runs if run.fingerprint != runs[0].fingerprint]:
            faults += differences(runs[0].fingerprint, unlike[0].fingerprint)
        passed = sum(run.passed for run in runs)
        verdict = f"{play.name}: {passed} of {len(ended)} passed, {'NOT ' if faults else ''}all alike"
        failure = next((run.failure for run in runs if not run.passed), [])
        print(verdict, *faults, *failure, sep="\n", flush=True)
        self.passed += passed
        self.alike += not faults
