"""`fakeazure lab`: training labs."""

import os
import shlex
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from azure_harness.cli.groups import with_groups
from azure_harness.cli.options import ConfinementOptions, JsonOption
from azure_harness.text import for_terminal, notify

if TYPE_CHECKING:
    from azure_harness.workflows.labs.folder import LabFolder
    from azure_harness.workflows.scenario.format import Lab

app = typer.Typer(help="Meet a failure with your own hands, and have your fix graded.")

_TARGET = "A lab that ships, or the path of a scenario with a `lab` key."


@app.command("list")
def list_labs() -> None:
    """List the labs that ship."""
    from azure_harness.workflows.scenario.shipped import shipped_labs

    labs = shipped_labs()
    width = max(map(len, labs), default=0)
    for name, title in labs.items():
        print(f"{name:<{width}}  {title}")


@app.command()
@with_groups
def start(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_TARGET)],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    *,
    confinement: ConfinementOptions,
) -> None:
    """Play a scenario up to the trouble, and leave it in a folder."""
    from azure_harness.results.listener import Progress
    from azure_harness.workflows.labs.starting import locate, start_lab

    lab = start_lab(locate(name), folder, Progress(notify), confinement.allowances())
    _print_brief(lab)
    enter = "" if lab.root == Path.cwd() else f"  cd {shlex.quote(str(folder))}\n"
    _say(f"\nThe lab is ready, and BRIEF.md repeats this. Next:\n{enter}  fakeazure lab shell")


@app.command(context_settings={"allow_interspersed_args": False})
@with_groups
def shell(
    command: Annotated[
        list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="Run this in place of a shell.")
    ] = None,
    *,
    confinement: ConfinementOptions,
) -> None:
    """Open a shell in which `terraform` and `az` reach the lab's cloud."""
    from azure_harness.cli.cloud import run_in_session
    from azure_harness.runtime.sandbox.control import ask
    from azure_harness.runtime.sandbox.folder import CloudOptions
    from azure_harness.runtime.sandbox.variables import HOME_VARIABLE
    from azure_harness.toolchain import ToolChoice
    from azure_harness.workflows.labs.folder import LabFolder
    from azure_harness.workflows.labs.shell import shell_command

    lab = LabFolder.current()
    lab.open()
    choice = ToolChoice(allowances=confinement.allowances())
    is_interactive = not command and sys.stdin.isatty()
    if is_interactive and os.environ.get(HOME_VARIABLE) == str(lab.cloud.path):
        notify("You are in this lab's shell already. `exit` leaves it.")
        return

    def welcome() -> None:
        if dashboard := ask(lab.cloud.path, "dashboard"):
            notify(f"Watch the cloud at {dashboard['url']}")
        if is_interactive:
            print("Here `terraform` and `az` reach the lab's cloud, not Azure. The task is in BRIEF.md.")
            print("`lab check` grades it, `lab hint` helps, and `exit` leaves.", flush=True)

    if is_interactive:
        os.chdir(lab.root)  # where the configuration is
    words = command or shell_command(lab)
    outcome = run_in_session(words, lab, CloudOptions(), choice, welcome=welcome, explains=not is_interactive)
    if is_interactive:
        print("The lab is saved. `fakeazure lab shell` goes on with it.")
    raise typer.Exit(0 if is_interactive else outcome.exit_status)


@app.command()
@with_groups
def check(
    json_file: JsonOption = None,
    *,
    confinement: ConfinementOptions,
) -> None:
    """Say which goals are met. Exits with 1 until all are."""
    from azure_harness.reporting.files import writable, write_json
    from azure_harness.results.listener import Notices
    from azure_harness.workflows.labs.folder import LabFolder
    from azure_harness.workflows.labs.grading import check_lab, result_of

    folder = LabFolder.current()
    lab, json_file = _lab_of(folder), writable(json_file, "--json")
    if sys.stderr.isatty():
        notify("Grading a copy of your files and the cloud.")
    grades = check_lab(folder, lab, Notices(notify), confinement.allowances())
    for grade in grades:
        _print_finding(grade.met, grade.name, *grade.reasons)
    met = sum(grade.met for grade in grades)
    if met == len(grades):
        print("\nSolved. `fakeazure lab solution` explains the cause.")
    else:
        print(f"\nNot solved yet: {met} of {len(grades)} goals met. `fakeazure lab hint` gives a hint.")
    if json_file:
        write_json(json_file, result_of(folder, lab, grades))
    raise typer.Exit(met < len(grades))


@app.command()
def hint() -> None:
    """Give the next hint, after those already taken."""
    from azure_harness.workflows.labs.folder import LabFolder

    folder = LabFolder.current()
    hints, record = _lab_of(folder).hints, folder.read()
    record.hints_taken = min(record.hints_taken + 1, len(hints))
    folder.write(record)
    taken = enumerate(hints[: record.hints_taken], start=1)
    _say("\n\n".join(f"Hint {number} of {len(hints)}: {text.strip()}" for number, text in taken))
    if record.hints_taken == len(hints):
        print("\nThat is the last hint. `fakeazure lab solution` gives the answer.")


@app.command()
def solution() -> None:
    """Explain the cause and the way out. The fix is still yours to make."""
    from azure_harness.workflows.labs.folder import LabFolder

    folder = LabFolder.current()
    lab, record = _lab_of(folder), folder.read()
    record.solution_seen = True
    folder.write(record)
    _say(lab.solution.strip())


@app.command()
def reset() -> None:
    """Start over. The files that you changed are set aside, not deleted."""
    from azure_harness.workflows.labs.folder import LabFolder
    from azure_harness.workflows.labs.resetting import reset_lab

    attempt = reset_lab(LabFolder.current())
    print("The cloud, the state and the configuration are back at the start.")
    if attempt:
        names = ", ".join(sorted(each.name for each in attempt.iterdir()))
        _say(f"Your versions of {names} are now in {os.path.relpath(attempt)}.")


@app.command()
@with_groups
def prove(
    targets: Annotated[list[str] | None, typer.Argument(metavar="[NAME or PATH]...", help=_TARGET)] = None,
    *,
    confinement: ConfinementOptions,
) -> None:
    """For instructors: show that a lab starts unsolved, and that its fixes pass or fail as they say."""
    from azure_harness.results.listener import Notices
    from azure_harness.workflows.labs.proving import prove_lab
    from azure_harness.workflows.labs.starting import locate
    from azure_harness.workflows.scenario.shipped import shipped_labs

    all_held = True
    for target, source in {each: locate(each) for each in targets or shipped_labs()}.items():
        _say(target)
        for proof in prove_lab(source, Notices(notify), confinement.allowances()):
            _print_finding(proof.held, proof.claim, *proof.faults)
            all_held &= proof.held
    raise typer.Exit(not all_held)


def _lab_of(folder: "LabFolder") -> "Lab":
    from azure_harness.workflows.placeholders import Placeholders
    from azure_harness.workflows.scenario.loading import load_lab
    from fake_azure import Cloud

    return Placeholders(Cloud().identity).filled_in(
        load_lab(folder.scenario / folder.read().scenario_file)[1]
    )


def _say(text: str) -> None:
    """For whatever holds a lab's own words, or the names of its files."""
    print(for_terminal(text), flush=True)


def _print_brief(lab: "LabFolder") -> None:
    from azure_harness.workflows.labs.folder import BRIEF

    _say("\n" + (lab.root / BRIEF).read_text(encoding="utf-8").rpartition("\n\n")[0].removeprefix("# "))


def _print_finding(held: bool, claim: str, *details: str) -> None:
    mark = typer.style("ok  ", fg="green") if held else typer.style("FAIL", fg="red", bold=True)
    typer.echo(f"  {mark}  {for_terminal(claim)}", color=False if os.environ.get("NO_COLOR") else None)
    for detail in details:
        print(textwrap.indent(for_terminal(detail), " " * 8), flush=True)
