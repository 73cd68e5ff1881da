"""`fakeazure lab`: training labs."""

import os
import shlex
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from azure_harness.cli import options
from azure_harness.confinement.allowances import Allowances
from azure_harness.text.escaping import for_terminal

if TYPE_CHECKING:
    from azure_harness.labs.folder import LabFolder
    from azure_harness.scenario.format import Lab

app = typer.Typer(help="Meet a failure with your own hands, and have your fix graded.")

_TARGET = "A lab that ships, or the path of a scenario with a `lab` key."


@app.command("list")
def list_labs() -> None:
    """List the labs that ship."""
    from azure_harness.labs.library import shipped_labs

    labs = shipped_labs()
    width = max(map(len, labs), default=0)
    for name, title in labs.items():
        print(f"{name:<{width}}  {title}")


@app.command()
def start(
    name: Annotated[str, typer.Argument(metavar="NAME", help=_TARGET)],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    allow_read: options.AllowReadOption = None,
    pass_env: options.PassEnvOption = None,
    unconfined: options.UnconfinedOption = False,
) -> None:
    """Play a scenario up to the trouble, and leave it in a folder."""
    from azure_harness.labs.library import locate
    from azure_harness.labs.progress import Progress
    from azure_harness.labs.starting import start_lab

    lab = start_lab(
        locate(name), folder, Progress(options.notify), Allowances.given(pass_env, allow_read, unconfined)
    )
    _print_brief(lab)
    enter = "" if lab.root == Path.cwd() else f"  cd {shlex.quote(str(folder))}\n"
    _say(f"\nThe lab is ready, and BRIEF.md repeats this. Next:\n{enter}  fakeazure lab shell")


@app.command(context_settings={"allow_interspersed_args": False})
def shell(
    command: Annotated[
        list[str] | None, typer.Argument(metavar="[-- COMMAND...]", help="Run this in place of a shell.")
    ] = None,
    allow_read: options.AllowReadOption = None,
    pass_env: options.PassEnvOption = None,
    unconfined: options.UnconfinedOption = False,
) -> None:
    """Open a shell in which `terraform` and `az` reach the lab's cloud."""
    from azure_harness.cli.exec import run_in_session
    from azure_harness.labs.folder import LabFolder
    from azure_harness.labs.shell import shell_command
    from azure_harness.sandbox.control import ask
    from azure_harness.sandbox.environment import HOME_VARIABLE
    from azure_harness.sandbox.folder import CloudOptions
    from azure_harness.toolchain import ToolChoice

    lab = LabFolder.current()
    lab.open()
    choice = ToolChoice(allowances=Allowances.given(pass_env, allow_read, unconfined))
    is_interactive = not command and sys.stdin.isatty()
    if is_interactive and os.environ.get(HOME_VARIABLE) == str(lab.cloud.path):
        options.notify("You are in this lab's shell already. `exit` leaves it.")
        return

    def welcome() -> None:
        if dashboard := ask(lab.cloud.path, "dashboard"):
            options.notify(f"Watch the cloud at {dashboard['url']}")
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
def check(
    json_file: options.JsonOption = None,
    allow_read: options.AllowReadOption = None,
    pass_env: options.PassEnvOption = None,
    unconfined: options.UnconfinedOption = False,
) -> None:
    """Say which goals are met. Exits with 1 until all are."""
    from azure_harness.labs.checking import check_lab, result_of
    from azure_harness.labs.folder import LabFolder
    from azure_harness.labs.progress import Notices
    from azure_harness.reports.files import writable, write_json

    folder = LabFolder.current()
    lab, json_file = _lab_of(folder), writable(json_file, "--json")
    if sys.stderr.isatty():
        options.notify("Grading a copy of your files and the cloud.")
    grades = check_lab(
        folder, lab, Notices(options.notify), Allowances.given(pass_env, allow_read, unconfined)
    )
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
    from azure_harness.labs.folder import LabFolder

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
    from azure_harness.labs.folder import LabFolder

    folder = LabFolder.current()
    lab, record = _lab_of(folder), folder.read()
    record.solution_seen = True
    folder.write(record)
    _say(lab.solution.strip())


@app.command()
def reset() -> None:
    """Start over. The files that you changed are set aside, not deleted."""
    from azure_harness.labs.folder import LabFolder
    from azure_harness.labs.resetting import reset_lab

    attempt = reset_lab(LabFolder.current())
    print("The cloud, the state and the configuration are back at the start.")
    if attempt:
        names = ", ".join(sorted(each.name for each in attempt.iterdir()))
        _say(f"Your versions of {names} are now in {os.path.relpath(attempt)}.")


@app.command()
def prove(
    targets: Annotated[list[str] | None, typer.Argument(metavar="[NAME or PATH]...", help=_TARGET)] = None,
    allow_read: options.AllowReadOption = None,
    pass_env: options.PassEnvOption = None,
    unconfined: options.UnconfinedOption = False,
) -> None:
    """For instructors: show that a lab starts unsolved, and that its fixes pass or fail as they say."""
    from azure_harness.labs.library import locate, shipped_labs
    from azure_harness.labs.progress import Notices
    from azure_harness.labs.proving import prove_lab

    all_held = True
    for target, source in {each: locate(each) for each in targets or shipped_labs()}.items():
        _say(target)
        for proof in prove_lab(
            source, Notices(options.notify), Allowances.given(pass_env, allow_read, unconfined)
        ):
            _print_finding(proof.held, proof.claim, *proof.faults)
            all_held &= proof.held
    raise typer.Exit(not all_held)


def _lab_of(folder: "LabFolder") -> "Lab":
    from azure_harness.scenario.loading import load_lab
    from azure_harness.staging.placeholders import Placeholders
    from fake_azure import Cloud

    return Placeholders(Cloud().identity).filled_in(
        load_lab(folder.scenario / folder.read().scenario_file)[1]
    )


def _say(text: str) -> None:
    """For whatever holds a lab's own words, or the names of its files."""
    print(for_terminal(text), flush=True)


def _print_brief(lab: "LabFolder") -> None:
    from azure_harness.labs.folder import BRIEF

    _say("\n" + (lab.root / BRIEF).read_text(encoding="utf-8").rpartition("\n\n")[0].removeprefix("# "))


def _print_finding(held: bool, claim: str, *details: str) -> None:
    mark = typer.style("ok  ", fg="green") if held else typer.style("FAIL", fg="red", bold=True)
    typer.echo(f"  {mark}  {for_terminal(claim)}", color=False if os.environ.get("NO_COLOR") else None)
    for detail in details:
        print(textwrap.indent(for_terminal(detail), " " * 8), flush=True)
