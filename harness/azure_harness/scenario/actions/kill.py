"""`kill:` ends Terraform and its providers with SIGKILL at a chosen request, as when a build agent dies."""

import shlex
from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from azure_harness.results import Acted
from azure_harness.scenario.actions.terraform import plan_behind
from azure_harness.scenario.expectations.selection import Selection
from azure_harness.scenario.fields import Method, OneOrMore, Text
from azure_harness.terraform import Workspace
from azure_harness.text.wording import listed
from fake_azure import Cloud, Hold, Match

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
) -> Acted:
    """What the harness runs for itself comes first, so that only the command's own requests are counted."""
    words = shlex.split(command)
    label = f"{workspace.tools.engine} {command}"
    if words[0] != "init" and (failure := workspace.initialise_once()):
        return Acted.of_processes(label, failure)
    plan = plan_behind(workspace, words)[1] if with_plan and words[0] in ("apply", "destroy") else None
    with cloud.faults.armed(kill.hold()) as hold:
        outcome = workspace.run(*words, kill_on=hold.reached)
        hold.drop()
    acted = Acted.of_processes(label, outcome, plan=plan)
    return replace(acted, ending="killed", killed=True) if hold.reached.done() else acted
