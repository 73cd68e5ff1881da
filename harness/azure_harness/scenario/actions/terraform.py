"""`terraform:` runs one Terraform command in the working copy."""

import shlex
from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

from azure_harness.results import Acted
from azure_harness.scenario.fields import Text
from azure_harness.terraform import Workspace

_TAKES_A_VALUE = {"-var", "-var-file", "-target", "-exclude", "-replace", "-parallelism", "-lock-timeout"}
_ALSO_FOR_A_SAVED_PLAN = {"-parallelism", "-lock", "-lock-timeout", "-compact-warnings"}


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
    verb, *arguments = shlex.split(command)
    label = f"{workspace.tools.engine} {command}"
    if verb == "plan":
        outcome, plan = workspace.plan(*arguments)
        return Acted.of_processes(label, outcome, plan=plan)
    if not with_plan or verb not in ("apply", "destroy"):
        return Acted.of_processes(label, workspace.run(verb, *arguments))

    words = [word for word in _joined(arguments) if _flag(word) != "-auto-approve"]
    if saved := [workspace.folder / word for word in words if not word.startswith("-")]:
        plan = workspace.read_plan(saved[0]) if saved[0].is_file() else None
        return Acted.of_processes(label, workspace.run(verb, *arguments), plan=plan)

    planned, plan = workspace.plan(*words, *(["-destroy"] if verb == "destroy" else []))
    if plan is None:
        return Acted.of_processes(label, planned)
    if verb == "destroy":
        # Applying a saved plan would not print "Destroy complete!".
        return Acted.of_processes(label, workspace.run(verb, *arguments), plan=plan)
    flags = [word for word in words if _flag(word) in _ALSO_FOR_A_SAVED_PLAN]
    return Acted.of_processes(label, planned, workspace.run(verb, *flags, str(plan.file)), plan=plan)


def _joined(arguments: Sequence[str]) -> list[str]:
    """Writes `-flag value` as `-flag=value`, so that a word with no dash can only be a saved plan."""
    words = iter(arguments)
    return [
        f"{word}={next(words, '')}" if "=" not in word and _flag(word) in _TAKES_A_VALUE else word
        for word in words
    ]


def _flag(word: str) -> str:
    return word.partition("=")[0].replace("--", "-", 1)
