"""Puts a lab's folder as it is at the start."""

import filecmp
import re
import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path

from azure_harness.errors import EnvironmentFault
from azure_harness.runtime.rehearsal.files import RehearsalFiles
from azure_harness.runtime.sandbox.control import ask
from azure_harness.terraform.configuration.files import LAB_GUARD
from azure_harness.terraform.data_dir import copy_set_up, data_dir_for
from azure_harness.terraform.sensitive import Sensitivity
from azure_harness.workflows.labs.folder import LabFolder, guard
from fake_azure.files.writing import write_atomically

_TERRAFORM_READS = re.compile(r".*\.(tf|tofu|tfvars)(\.json)?|.*\.tfstate(\..*)?|\.terraform\.lock\.hcl")


def reset_lab(lab: LabFolder) -> Path | None:
    """Returns the folder to which the learner's work was moved, if there was any."""
    record = lab.read()
    lab.start.open_cloud()  # Nothing is moved unless there is a start to go back to.
    lab.cloud.prepare()
    attempt = _set_work_aside(lab)
    lay_out_start(lab)
    lab.write(replace(record, resets=record.resets + 1))
    return attempt


def lay_out_start(lab: LabFolder) -> None:
    lab.cloud.prepare()
    _restore_cloud(lab)
    write_atomically(lab.cloud.journal, b"")
    Sensitivity.noted_in(lab.start.path).append_to(lab.cloud.path)
    files = RehearsalFiles(lab.cloud.path)
    files.forget()
    for original in filter(Path.is_file, lab.start.files.rglob("*")):
        folder = files.make_folder(lab.root) if _is_state(original) else lab.root
        if not (file := folder / original.relative_to(lab.start.files)).exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(original, file)
    shutil.rmtree(data_dir_for(lab.cloud.path, lab.root))
    copy_set_up(lab.start.data_dir, data_dir_for(lab.cloud.path, lab.root))
    lab.cloud.bring_up_to_date(lab.start.open_cloud(), lambda _: None)
    guard(lab.root)


def _is_state(path: Path) -> bool:
    return path.match("*.tfstate*")


def _restore_cloud(lab: LabFolder) -> None:
    with lab.cloud.claim() as is_ours:
        if is_ours:
            write_atomically(lab.cloud.snapshot, lab.start.cloud.read_bytes())
        elif not ask(lab.cloud.path, "restore", file=str(lab.start.cloud)):
            raise EnvironmentFault(
                f"Another fakeazure holds {lab.cloud.path} and does not answer. Try again."
            )


def _set_work_aside(lab: LabFolder) -> Path | None:
    """Moves what would be overwritten or would change a plan. Notes and the like stay where they are."""
    originals = {
        file.relative_to(lab.start.files) for file in lab.start.files.rglob("*") if not _is_state(file)
    }
    folders = {Path(), *(each for each in originals if (lab.start.files / each).is_dir())}
    attempt = next(path for number in count(1) if not (path := lab.attempts / str(number)).exists())
    for folder in sorted(folders):
        for path in sorted((lab.root / folder).glob("*")):
            name = folder / path.name
            if (
                _differs(path, lab.start.files / name)
                if name in originals
                else _TERRAFORM_READS.fullmatch(path.name) and not path.name.endswith(LAB_GUARD)
            ):
                (attempt / folder).mkdir(parents=True, exist_ok=True)
                path.rename(attempt / name)
    for name, state in lab.states().items():
        is_changed = not (lab.start.files / name).exists() or _differs(state, lab.start.files / name)
        if is_changed and not (attempt / name).exists():
            (attempt / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(state, attempt / name)
    return attempt if attempt.exists() else None


def _differs(path: Path, original: Path) -> bool:
    if path.is_symlink() or path.is_dir() != original.is_dir():
        return True
    return not path.is_dir() and not filecmp.cmp(path, original, shallow=False)
