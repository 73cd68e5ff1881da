"""Plays a scenario up to the trouble, and leaves a folder for the learner."""

import json
import re
import shutil
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from azure_harness.confinement.allowances import Allowances
from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.labs.copying import copy_source
from azure_harness.labs.folder import BRIEF, NAME, LabFolder, LabRecord
from azure_harness.labs.playing import failure_of, play_step, settings_for_lab
from azure_harness.labs.resetting import lay_out_start
from azure_harness.labs.variables import write_variables
from azure_harness.sandbox.journal_file import append_exchanges
from azure_harness.scenario.format import Lab, Scenario
from azure_harness.scenario.loading import Play, load_lab
from azure_harness.scenario.runner import Player
from azure_harness.staging import Listener, Stage
from azure_harness.terraform.data_dir import copy_set_up
from azure_harness.text.escaping import printable
from fake_azure import save_cloud

_HOW_TO = """\
Run `terraform` and `az` only inside `fakeazure lab shell`. Outside it, `az` would reach real Azure.

| Command | Does |
|---|---|
| `fakeazure lab shell` | Opens a shell where `terraform` and `az` reach this lab's cloud |
| `fakeazure lab check` | Says which goals are met |
| `fakeazure lab hint` | Gives the next hint |
| `fakeazure lab solution` | Explains the cause |
| `fakeazure lab reset` | Starts over |
"""


def start_lab(source: Path, into: Path, listener: Listener, allowances: Allowances) -> LabFolder:
    """Nothing appears in `into` until the whole lab is ready."""
    into = into.resolve()
    scenario, lab, play = load_lab(source)
    _require_room(into)
    with TemporaryDirectory(prefix="fakeazure-") as temporary:
        draft = LabFolder(Path(temporary))
        with settings_for_lab(allowances).stage(play.choice, listener) as stage:
            player = _play(play, stage, listener)
            _require_something_to_keep(lab, stage)
            _keep_files(draft, player, _spoilers(scenario, lab, play))
            _keep_start_and_record(draft, player, play, stage)
        _write_brief(draft, play.title, player.placeholders.filled_in(lab.brief))
        _require_room(into)
        shutil.copytree(draft.root / NAME, into / NAME)
    lay_out_start(folder := LabFolder(into))
    return folder


def _write_brief(draft: LabFolder, title: str, brief: str) -> None:
    """The instructor's Markdown is kept, and escape codes are spelt out, since learners `cat` the file."""
    lines = map(printable, [f"# {title.strip()}", "", *brief.strip().splitlines(), ""])
    (draft.start.files / BRIEF).write_text("\n".join(lines) + "\n" + _HOW_TO, encoding="utf-8")


def _require_room(into: Path) -> None:
    if (into / NAME).is_dir():
        raise BadInput(
            f"{into} holds a lab already. There, `fakeazure lab shell` goes on with it, "
            "and `fakeazure lab reset` starts it over."
        )
    if into.exists() and (not into.is_dir() or any(into.iterdir())):
        raise BadInput(f"{into} is not an empty folder, and is left as it is. Name a new one.")
    if outer := LabFolder.around(into):
        raise BadInput(f"{into} lies inside the lab in {outer.root}. Name a folder outside it.")


def _play(play: Play, stage: Stage, listener: Listener) -> Player:
    player = Player(play, stage)
    if player.copies.reaches_outside:
        raise BadInput(
            f"{play.file}: a lab must hold all its files, and this one uses some above its folder."
        )
    for number, step in enumerate(play.steps, start=1):
        listener.step_started(number, f"Setting up the lab: step {number} of {len(play.steps)}.")
        if not (result := play_step(player, number, step)).passed:
            kind = EnvironmentFault if result.acted and result.acted.timed_out else BadInput
            failure = failure_of(result, player.secrets)
            raise kind(f"The lab cannot be set up, for a step of {play.file} failed:\n{failure}")
    return player


def _require_something_to_keep(lab: Lab, stage: Stage) -> None:
    resources = stage.cloud.resources()
    for goal in lab.goals:
        for kept in goal.keeps:
            if not any(kept.picks(each["id"], each["type"]) for each in resources):
                raise BadInput(
                    f"The goal '{goal.name}' keeps {kept.describe()}, and the lab starts with none."
                )


def _spoilers(scenario: Scenario, lab: Lab, play: Play) -> set[str]:
    """What belongs to the scenario and not to its configuration."""
    overlays = [*scenario.variants.values(), lab]
    steps = [*scenario.steps, *(step for overlay in overlays for step in overlay.steps or ())]
    steps += [step for fix in lab.fixes.values() for step in fix.steps]
    folders = [
        *(name for each in overlays for name in each.files),
        *(name for each in steps for name in each.files),
    ]
    by_major = [each.name for each in play.folder.iterdir() if re.fullmatch(r"azurerm-\d+", each.name)]
    labs = [str(each.parent.relative_to(play.folder)) for each in play.folder.rglob(NAME)]
    return {play.file.name, "README.md", *by_major, *labs, *(str(PurePosixPath(name)) for name in folders)}


def _keep_files(draft: LabFolder, player: Player, spoilers: set[str]) -> None:
    workspace = player.copies.workspace
    copy_source(
        workspace.folder, draft.start.files, lambda path: str(path.relative_to(workspace.folder)) in spoilers
    )
    for folder in sorted(filter(Path.is_dir, draft.start.files.rglob("*")), reverse=True):
        if not any(folder.iterdir()):
            folder.rmdir()
    # In a scenario, too, a terraform.tfvars wins over `vars`.
    write_variables(draft.start.files, workspace.variables, overwrite=False)


def _keep_start_and_record(draft: LabFolder, player: Player, play: Play, stage: Stage) -> None:
    workspace, start = player.copies.workspace, draft.start
    copy_source(play.folder, draft.scenario, lambda path: (path / NAME).is_dir())
    copy_set_up(workspace.data_dir, start.data_dir)
    save_cloud(stage.cloud, start.cloud)
    append_exchanges(start.journal, stage.cloud.journal.since(0))
    start.state.write_text(json.dumps(workspace.state().raw))
    stage.sandbox.lookout.found.append_to(start.path)
    tools = workspace.tools
    draft.write(
        LabRecord(
            name=play.scenario,
            scenario_file=play.file.name,
            engine=tools.engine,
            version=tools.version,
            providers={
                **play.choice.providers,
                **{name: each.version for name, each in tools.providers.items()},
            },
            az=play.choice.az,
            roles=next((step.role for step in reversed(play.steps) if step.role), []),
            addresses=sorted(player.addresses),
        )
    )
