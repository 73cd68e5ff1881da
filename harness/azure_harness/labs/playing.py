"""Plays the steps that set a lab up or fix it."""

from azure_harness.confinement.allowances import Allowances
from azure_harness.errors import BadInput
from azure_harness.reports.story import tell_step
from azure_harness.results import StepResult
from azure_harness.results.secrets import Secrets
from azure_harness.scenario.format import Step
from azure_harness.scenario.runner import Player
from azure_harness.staging import Settings
from azure_harness.toolchain import ToolChoice

_SECONDS_PER_COMMAND = 900


def settings_for_lab(allowances: Allowances, *roles: str) -> Settings:
    return Settings(ToolChoice(allowances=allowances), timeout=_SECONDS_PER_COMMAND, roles=roles)


def play_step(player: Player, number: int, step: Step) -> StepResult:
    try:
        return player.play(number, step)
    except BadInput as error:
        raise BadInput(player.secrets.hide(f"Step {number}: {player.without_our_paths(error)}")) from None


def failure_of(step: StepResult, secrets: Secrets) -> str:
    return "\n".join(secrets.hide(line.text) for line in tell_step(secrets.hide_in_step(step)))
