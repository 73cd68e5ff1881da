"""Runs the steps that set a lab up or fix it."""

from azure_harness.errors import BadInput
from azure_harness.results import StepResult
from azure_harness.results.lines import report_step
from azure_harness.results.secrets import Secrets
from azure_harness.runtime.environment import Settings
from azure_harness.toolchain import ToolChoice
from azure_harness.toolchain.choice import Allowances
from azure_harness.workflows.scenario.format import Step
from azure_harness.workflows.scenario.runner import ScenarioRunner

_SECONDS_PER_COMMAND = 900


def settings_for_lab(allowances: Allowances, *roles: str) -> Settings:
    return Settings(ToolChoice(allowances=allowances), timeout=_SECONDS_PER_COMMAND, roles=roles)


def run_step(runner: ScenarioRunner, number: int, step: Step) -> StepResult:
    try:
        return runner.run(number, step)
    except BadInput as error:
        raise BadInput(runner.secrets.hide(f"Step {number}: {runner.without_our_paths(error)}")) from None


def failure_of(step: StepResult, secrets: Secrets) -> str:
    return "\n".join(secrets.hide(line.text) for line in report_step(secrets.hide_in_step(step)))
