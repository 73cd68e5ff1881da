"""Stops plain Terraform in a lab's folder, before it can sign in to a real subscription."""

import os
from pathlib import Path

from azure_harness.configuration.copying import is_left_behind
from azure_harness.configuration.editing import last_override
from azure_harness.configuration.files import LAB_GUARD, SUFFIXES

# Every command loads the configuration first, and quotes the line that it cannot take. But `init` sets up
# the backend before it tells of that, so the backend is overridden too.
_GUARD = """\
# Plain Terraform would use your real Azure login, so this file stops it. The lab's own never reads it.
terraform {
  backend "local" {}
}

this_is_a_lab "Run Terraform inside `fakeazure lab shell`" {}
"""


def guard(root: Path) -> None:
    """Puts the file in each folder that has Terraform files, since any of them can be run as a root."""
    for name, folders, files in os.walk(root):
        folders[:] = [each for each in folders if not is_left_behind(each)]
        earlier = {Path(name, each) for each in files if each.endswith(LAB_GUARD)}
        if sum(each.endswith(SUFFIXES) for each in files) > len(earlier):
            file = last_override(Path(name), LAB_GUARD)
            if not file.is_file() or file.read_bytes() != _GUARD.encode():
                file.write_text(_GUARD)
            earlier.discard(file)
        for each in earlier:
            each.unlink()
