"""`terraform:`, `kill:` and `run:`, the actions that start a command in the working copy."""

import shlex
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from azure_harness.results import ActionResult, ProcessResult
from azure_harness.runtime.launching.workspace import Workspace
from azure_harness.runtime.sandbox.sandbox import Sandbox
from azure_harness.terraform.arguments import parse_arguments
from azure_harness.terraform.plan import TerraformPlan
from azure_harness.text import listed
from azure_harness.workflows.scenario.expectations.values import Selection
from azure_harness.workflows.scenario.fields import Method, OneOrMore, Text
from fake_azure import Cloud, Hold, Match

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


def run_terraform(workspace: Workspace, command: str, *, with_plan: bool) -> ActionResult:
    """With `with_plan`, the plan behind an apply or a destroy is read too."""
    words = shlex.split(command)
    label = f"{workspace.tools.engine} {command}"
    if words[0] == "plan":
        outcome, plan = workspace.plan(*words[1:])
        return ActionResult.of_processes(label, outcome, plan=plan)
    if with_plan and words[0] in ("apply", "destroy"):
        return _apply_known_plan(workspace, label, words)
    return ActionResult.of_processes(label, workspace.run(*words))


def is_destroy(command: str) -> bool:
    words = shlex.split(command)
    return words[:1] == ["destroy"] or (words[:1] == ["apply"] and "-destroy" in words)


def plan_behind(workspace: Workspace, words: list[str]) -> tuple[ProcessResult | None, TerraformPlan | None]:
    """The plan that an apply or a destroy would follow, and how making it went unless it was a saved one."""
    arguments = parse_arguments(words, workspace.folder, {})
    if arguments.operands:
        saved = workspace.folder / arguments.operands[0]
        return None, workspace.read_plan(saved) if saved.is_file() else None
    flags = [f"-{name}={value}" for name, value in arguments.options if name not in _NOT_FOR_A_PLAN]
    return workspace.plan(*flags, *(["-destroy"] if words[0] == "destroy" else []))


def _apply_known_plan(workspace: Workspace, label: str, words: list[str]) -> ActionResult:
    planned, plan = plan_behind(workspace, words)
    if planned and plan is None:
        return ActionResult.of_processes(label, planned)
    # Applying a destroy's saved plan would not print "Destroy complete!".
    if planned is None or plan is None or words[0] == "destroy":
        return ActionResult.of_processes(label, workspace.run(*words), plan=plan)
    options = parse_arguments(words, workspace.folder, {}).options
    flags = [f"-{name}={value}" for name, value in options if name in _ALSO_FOR_A_SAVED_PLAN]
    return ActionResult.of_processes(
        label, planned, workspace.run("apply", *flags, str(plan.file)), plan=plan
    )


_FILTERS = ("method", "type", "name", "group", "host", "query")


class Kill(Selection):
    """The request at which Terraform and its providers are killed."""

    method: OneOrMore[Method] = Field(default_factory=list)
    host: Text | None = None
    query: dict[Text, Text] = Field(default_factory=dict)
    """Parameters that the URL must have."""
    occurrence: Annotated[int, Field(strict=True, gt=0)] = 1
    """Which of the command's matching requests is meant."""
    when: Literal["before", "after"] = "before"
    """Whether Terraform dies before the request takes effect, or after, with the answer on its way."""

    @model_validator(mode="after")
    def _names_a_request(self) -> Self:
        if not self.given(*_FILTERS):
            raise ValueError(f"Say which request is meant, with any of: {listed(_FILTERS)}.")
        return self

    def hold(self) -> Hold:
        return Hold(Match(**self.model_dump(exclude={"when"})), when=self.when)

    def describe(self) -> str:
        words = [
            self.when,
            " or ".join(self.method) or "request",
            f"number {self.occurrence}" if self.occurrence > 1 else "",
            f"to {super().describe()}" if self.given("type", "name", "group") else "",
            f"on {self.host}" if self.host else "",
            *(f"with {name}={value}" for name, value in self.query.items()),
            "takes effect",
        ]
        return " ".join(word for word in words if word)


def run_until_killed(
    cloud: Cloud, workspace: Workspace, command: str, kill: Kill, *, with_plan: bool
) -> ActionResult:
    """What the harness runs for itself comes first, so that only the command's own requests are counted."""
    words = shlex.split(command)
    label = f"{workspace.tools.engine} {command}"
    if words[0] != "init" and (failure := workspace.initialise_once()):
        return ActionResult.of_processes(label, failure)
    plan = plan_behind(workspace, words)[1] if with_plan and words[0] in ("apply", "destroy") else None
    with cloud.faults.armed(kill.hold()) as hold:
        outcome = workspace.run(*words, kill_on=hold.reached)
        hold.drop()
    action = ActionResult.of_processes(label, outcome, plan=plan)
    return replace(action, ending="killed", killed=True) if hold.reached.done() else action


def run_command(sandbox: Sandbox, workspace: Workspace, command: str) -> ActionResult:
    outcome = sandbox.run(["sh", "-ec", command], cwd=workspace.folder, env=workspace.exported_variables)
    return ActionResult.of_processes(command.strip(), outcome)
