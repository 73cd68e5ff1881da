"""A lab whose own files are damaged is refused, and the learner's work stays where it is."""

import shutil
from pathlib import Path

import pytest

from azure_harness.errors import BadInput
from azure_harness.workflows.labs.folder import LabFolder
from azure_harness.workflows.labs.resetting import reset_lab

SAMPLE = Path(__file__).parents[3] / "formats" / "format-1" / "lab"
DAMAGE = {
    "start/files": shutil.rmtree,
    "start/journal.jsonl": Path.unlink,
    "start/cloud.json": lambda file: file.write_text("{"),
    "lab.json": lambda file: file.write_text(file.read_text().replace('"resets": 0', '"resets": "none"')),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_reset_names_the_file_and_moves_nothing(tmp_path, name):
    lab = shutil.copytree(SAMPLE, tmp_path / "lab")
    (lab / "main.tf").write_text("# mine")
    DAMAGE[name](lab / ".fakeazure-lab" / name)
    with pytest.raises(BadInput, match=f"{name}.* Start the lab again"):
        reset_lab(LabFolder(lab))
    assert (lab / "main.tf").read_text() == "# mine"
