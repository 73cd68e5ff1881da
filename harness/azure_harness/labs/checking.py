"""Grades a learner's folder, on copies of its files and its cloud."""

from collections.abc import Sequence
from typing import Any

from azure_harness.configuration.copying import is_left_behind
from azure_harness.confinement.allowances import Allowances
from azure_harness.errors import BadInput
from azure_harness.labs.copying import copy_source
from azure_harness.labs.folder import LabFolder, now
from azure_harness.labs.grading import Grade, Grader
from azure_harness.labs.playing import settings_for_lab
from azure_harness.paths import write_inside
from azure_harness.sandbox.journal_file import read_exchanges
from azure_harness.scenario.format import Lab
from azure_harness.staging import Listener
from azure_harness.terraform.data_dir import copy_set_up, data_dir_for
from fake_azure import SnapshotError, load_cloud

_RESULT_FORMAT = 1


def check_lab(folder: LabFolder, lab: Lab, listener: Listener, allowances: Allowances) -> list[Grade]:
    record = folder.read()
    folder.open()
    try:
        cloud = load_cloud(folder.cloud.snapshot)
    except SnapshotError as error:
        raise BadInput(f"{error} Start over with `fakeazure lab reset`.") from error
    folder.cloud.bring_up_to_date(cloud, listener.notice)
    exchanges = read_exchanges(folder.cloud.journal)
    with settings_for_lab(allowances, *record.roles).stage(record.choice, listener, cloud) as stage:
        copy = stage.folder / folder.root.name
        copy_source(folder.root, copy, lambda path: is_left_behind(path.name))
        for name, state in folder.states().items():
            write_inside(copy, copy / name, state.read_bytes())
        workspace = stage.workspace(copy, folder.root)
        copy_set_up(data_dir_for(folder.cloud.path, folder.root), workspace.data_dir)
        grader = Grader(folder, lab.goals, cloud, workspace, exchanges, stage.sandbox.lookout)
        return [grader.grade(goal) for goal in lab.goals]


def result_of(folder: LabFolder, lab: Lab, grades: Sequence[Grade]) -> dict[str, Any]:
    record = folder.read()
    return {
        "format": _RESULT_FORMAT,
        "lab": record.name,
        "solved": all(grade.met for grade in grades),
        "goals": [{"name": grade.name, "met": grade.met, "reasons": grade.reasons} for grade in grades],
        "hints_taken": record.hints_taken,
        "hints_available": len(lab.hints),
        "solution_seen": record.solution_seen,
        "resets": record.resets,
        "started_at": record.started_at,
        "checked_at": now(),
    }
