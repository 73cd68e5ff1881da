"""A scenario file as tests: one for each variant, with its report as the failure."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from azure_harness.errors import HarnessError
from azure_harness.reporting.console import Doing, Message, Reporter
from azure_harness.results import RunResult
from azure_harness.results.lines import Line, report_ending
from azure_harness.testing.fixtures import keep_secret, plain_errors, refuse_gaps_if_strict
from azure_harness.testing.judging import as_text
from azure_harness.testing.options import SCENARIO_FAULTS, settings_for, tool_choices
from azure_harness.toolchain import ToolChoice
from azure_harness.workflows.scenario.loading import ScenarioRun, load_runs
from azure_harness.workflows.scenario.runner import run_scenario


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            runs = load_runs(self.path)
        except HarnessError as error:
            raise self.CollectError(as_text(str(error).splitlines())) from None
        self.config.stash.setdefault(SCENARIO_FAULTS, set()).update(runs[0].faults)
        # One variant proves each cause: the first that names it.
        blaming = {run.cause: run for run in reversed(runs) if run.cause}
        for run in runs:
            for tools, choice in tool_choices(self.config, {}).items():
                name = run.variant + (f"[{tools}]" if tools else "")
                yield Variant.from_parent(self, name=name, run=run, choice=choice)
                if self.config.getoption("fakeazure_causes") and blaming.get(run.cause or "") is run:
                    yield Cause.from_parent(self, name=f"without-cause-{name}", run=run, choice=choice)


class Variant(pytest.Item):
    def __init__(self, *, run: ScenarioRun, choice: ToolChoice, **rest: Any) -> None:
        super().__init__(**rest)
        self.add_marker("fakeazure")
        self.extra_keyword_matches.update(run.tags)
        self._scenario = run
        self._choice = choice
        self._report: list[Line] = []

    def runtest(self) -> None:
        result = self._run()
        if not result.passed:
            self._fail()
        refuse_gaps_if_strict(self.config, result.exchanges)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._scenario.step_lines[0] - 1, f"scenario {self._scenario.scenario}: {self.name}"

    def _run(self, *rules_off: str) -> RunResult:
        self._report = [Line(f"{self._scenario.name}: {self._scenario.title}")]
        with plain_errors():
            settings = settings_for(self, self._choice, self._scenario.faults)
            settings = replace(settings, without_rules=[*settings.without_rules, *rules_off])
            reporter = Reporter(self._hear)
            result = run_scenario(self._scenario, settings, reporter)
        keep_secret(self, reporter.secrets)
        self._report += report_ending(result)
        if not result.passed:
            self._report.append(
                Line(f"{self.location[0]}:{self._scenario.step_lines[len(result.steps) - 1]}")
            )
        return result

    def _hear(self, message: Message) -> None:
        if not isinstance(message, Doing):
            self._report += message

    def _fail(self, *heading: str) -> None:
        pytest.fail(as_text([*heading, *(line.text for line in self._report)]), pytrace=False)


class Cause(Variant):
    def runtest(self) -> None:
        cause = self._scenario.cause or ""
        result = self._run(cause)
        if result.passed:
            self._fail(f"It holds without {cause}, so that is not its cause.")
        if any(step.action and step.action.timed_out for step in result.steps):
            self._fail(f"It timed out without {cause}, which proves nothing.")
