"""Plays one cell from a snapshot, with the very steps that its saved scenario has."""

import shutil
from dataclasses import replace
from itertools import count

from azure_harness.experiments.sweep.bundle import Bundle, Keys
from azure_harness.experiments.sweep.cells import Cell
from azure_harness.experiments.sweep.outcomes import Outcome, classify
from azure_harness.experiments.sweep.survey import STATE, Survey
from azure_harness.results import StepResult
from azure_harness.scenario.copies import FIRST_PERSON, WorkingCopies
from azure_harness.scenario.runner import Player
from azure_harness.staging import Listener, Settings
from azure_harness.toolchain import ToolChoice


def steps_of(cell: Cell, bundle: Bundle) -> list[Keys]:
    """The struck apply, the next apply and a plan."""
    target = bundle.command("apply", [cell.write.address])
    return [
        {"name": cell.title, "terraform": target, **cell.strike()},
        {"name": "Apply again", "terraform": bundle.command("apply")},
        {"name": "Plan once more", "terraform": bundle.command("plan")},
    ]


def strike(cell: Cell, bundle: Bundle, survey: Survey, settings: Settings, listener: Listener) -> Outcome:
    if cell.obstacle:
        return Outcome("n/a", cell.obstacle)
    snapshot, cloud = survey.snapshots[cell.write.address], settings.new_cloud()
    cloud.restore(snapshot.cloud)
    with settings.stage(ToolChoice(), listener, cloud) as stage:
        copies = WorkingCopies(stage, bundle.root, FIRST_PERSON, start=snapshot.folder)
        if (snapshot.folder / STATE).exists():
            shutil.copyfile(snapshot.folder / STATE, copies.workspace.folder / STATE)
        copies.workspace.variables.update(bundle.variables)
        player, secrets = Player(bundle.play(cell.faults()), stage, copies), stage.sandbox.secrets
        numbers = count(1)

        def play(keys: Keys) -> StepResult:
            listener.step_started(next(numbers), keys["name"])
            # A failure that is not expected would cost a command, to see if the configuration loads.
            step = player.play(0, bundle.step(keys if "kill" in keys else keys | {"expect": {"fails": True}}))
            return secrets.hide_in_step(step)

        struck, again, plan = steps_of(cell, bundle)
        outcome = classify(play(struck), lambda: play(again), lambda: play(plan), survey.baseline)
    return replace(outcome, detail=secrets.mask(outcome.detail))
