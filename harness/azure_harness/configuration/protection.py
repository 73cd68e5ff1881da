"""Lifts `prevent_destroy` in a working copy. Override files do it, so no line of the module moves."""

import json
import os
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from azure_harness.configuration.editing import last_override
from azure_harness.configuration.files import module_files, parse_file
from azure_harness.configuration.model import Engine
from azure_harness.configuration.reader import MANIFEST, installed_modules
from azure_harness.paths import real_path, write_inside

_OVERRIDE = "fakeazure_destroy_override.tf"


@contextmanager
def without_prevent_destroy(root: Path, top: Path, data_dir: Path, engine: Engine) -> Iterator[None]:
    """For `root` and every installed module. Nothing is written outside `top` and `data_dir`."""
    modules = {key: real_path(each) for key, each in {**installed_modules(root, data_dir), "": root}.items()}
    with ExitStack() as stack:
        moved: dict[Path, Path] = {}
        for folder in dict.fromkeys(modules.values()):
            if not (folder.is_dir() and (text := _override_for(folder, engine))):
                continue
            owner = next((each for each in (top, data_dir) if folder.is_relative_to(each)), None)
            if owner is None:  # An absolute path or a link leads to the user's own folder.
                moved[folder] = _stand_in_for(folder, data_dir)
            file = last_override(moved.get(folder, folder), _OVERRIDE)
            write_inside(owner or data_dir, file, text.encode())
            stack.callback(file.unlink, missing_ok=True)
        if moved:
            places = {key: moved[folder] for key, folder in modules.items() if folder in moved}
            stack.enter_context(_installed_at(places, data_dir))
        yield


def _override_for(folder: Path, engine: Engine) -> str:
    """It covers every resource of a file that has the word, for an outline may leave out a lifecycle."""
    files = (each for each in module_files(folder, engine) if b"prevent_destroy" in each.read_bytes())
    resources = {block.labels for file in files for block in parse_file(file, folder).children("resource")}
    return "".join(
        f'resource "{labels[0]}" "{labels[1]}" {{\n  lifecycle {{\n    prevent_destroy = false\n  }}\n}}\n'
        for labels in sorted(resources)
        if len(labels) == 2
    )


def _stand_in_for(folder: Path, data_dir: Path) -> Path:
    """A folder of ours with links to all that is in `folder`, and beside it."""
    parent = data_dir / f"unprotected-{uuid.uuid4().hex}"
    (parent / folder.name).mkdir(parents=True)
    beside = (
        [each for each in folder.parent.iterdir() if each != folder]
        if os.access(folder.parent, os.R_OK)
        else []
    )
    for each in (*beside, *folder.iterdir()):
        (parent / each.relative_to(folder.parent)).symlink_to(each)
    return parent / folder.name


@contextmanager
def _installed_at(places: dict[str, Path], data_dir: Path) -> Iterator[None]:
    before = (data_dir / MANIFEST).read_bytes()
    manifest = json.loads(before)
    for entry in manifest["Modules"]:
        entry["Dir"] = str(places.get(entry["Key"], entry["Dir"]))
    write_inside(data_dir, data_dir / MANIFEST, json.dumps(manifest).encode())
    try:
        yield
    finally:
        write_inside(data_dir, data_dir / MANIFEST, before)
