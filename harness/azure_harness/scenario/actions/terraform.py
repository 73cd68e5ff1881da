"""`terraform:` runs one Terraform command in the working copy."""

import shlex
from typing import Annotated

from pydantic import AfterValidator

from azure_harness.processes import Outcome
from azure_harness.results import Acted
from azure_harness.scenario.fields import Text
from azure_harness.terraform import Plan, Workspace
from azure_harness.terraform.arguments import parse_arguments

_NOT_FOR_A_PLAN = {"auto-approve", "backup", "state-out"}
_ALSO_FOR_A_SAVED_PLAN = {"parallelism", "lock", "lock-timeout", "compact-warnings", "backup", "state-out"}


def _valid_command(command: str) -> str:
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise ValueError(f"This command cannot be split into words: {str(error).lower()}.") from None
    if words[0] in ("terraform", "tofu"):
        raise ValueError(f"Leave out the word '{words[0]}' here. The engine is chosen under 'tools'.")
    if words[0].startswith("-chdir"):
        raise ValueError("-chdir is not supported here. Use a 'run' step.")
    return command


TerraformCommand = Annotated[Text, AfterValidator(_valid_command)]


def run_terraform(workspace: Workspace, command: str, *, with_plan: bool) -> Acted:
    """With `with_plan`, the plan behind an apply or a destroy is read too."""
    words = shlex.split(command)
    label = f"{workspace.tools.engine} {command}"
    if words[0] == "plan":
        outcome, plan = workspace.plan(*words[1:])
        return Acted.of_processes(label, outcome, plan=plan)
    if with_plan and words[0] in ("apply", "destroy"):
        return _apply_known_plan(workspace, label, words)
    return Acted.of_processes(label, workspace.run(*words))


def is_destroy(command: str) -> bool:
    words = shlex.split(command)
    return words[:1] == ["destroy"] or (words[:1] == ["apply"] and "-destroy" in words)


def plan_next(workspace: Workspace, *, even_if_empty: bool) -> Acted:
    """Reading a plan starts the provider once more, so an empty one is read only if it is wanted."""
    if even_if_empty:
        return run_terraform(workspace, "plan", with_plan=True)
    convergence = workspace.is_converged()
    return Acted.of_processes("plan", convergence.outcome, plan=Plan() if convergence else convergence.plan)


def plan_behind(workspace: Workspace, words: list[str]) -> tuple[Outcome | None, Plan | None]:
    """The plan that an apply or a destroy would follow, and how making it went unless it was a saved one."""
    arguments = parse_arguments(words, workspace.folder, {})
    if arguments.operands:
        saved = workspace.folder / arguments.operands[0]
        return None, workspace.read_plan(saved) if saved.is_file() else None
    flags = [f"-{name}={value}" for name, value in arguments.options if name not in _NOT_FOR_A_PLAN]
    return workspace.plan(*flags, *(["-destroy"] if words[0] == "destroy" else []))


def _apply_known_plan(workspace: Workspace, label: str, words: list[str]) -> Acted:
    planned, plan = plan_behind(workspace, words)
    if planned and plan is None:
        return Acted.of_processes(label, planned)
    # Applying a destroy's saved plan would not print "Destroy complete!".
    if planned is None or plan is None or words[0] == "destroy":
        return Acted.of_processes(label, workspace.run(*words), plan=plan)
    options = parse_arguments(words, workspace.folder, {}).options
    flags = [f"-{name}={value}" for name, value in options if name in _ALSO_FOR_A_SAVED_PLAN]
    return Acted.of_processes(label, planned, workspace.run("apply", *flags, str(plan.file)), plan=plan)
