"""Takes a copy of a module through plan, apply, plan and destroy on a fresh cloud."""

import time
from collections.abc import Callable
from dataclasses import replace

from azure_harness.check.inputs import Inputs
from azure_harness.configuration import copy_module, use_local_backend
from azure_harness.errors import BadInput
from azure_harness.reports.diagnostics import resources_line
from azure_harness.reports.plans import describe_counts, describe_plan
from azure_harness.results import Acted, RunResult, StepResult, Verdict
from azure_harness.staging import Listener, Settings, Stage
from azure_harness.toolchain import ToolChoice


def check_module(
    inputs: Inputs, settings: Settings | None = None, listener: Listener | None = None
) -> RunResult:
    started, listener = time.monotonic(), listener or Listener()
    inputs.verify()
    with (settings or Settings()).stage(ToolChoice(), listener) as stage:
        try:
            check = _Check(inputs, stage, listener)
            check.run()
        except BadInput as error:
            raise inputs.located(error) from None
    return RunResult(str(inputs.folder), check.steps, stage.cloud.journal.dropped, time.monotonic() - started)


class _Check:
    def __init__(self, inputs: Inputs, stage: Stage, listener: Listener) -> None:
        copy = copy_module(inputs.folder, stage.folder)
        use_local_backend(copy)
        self.steps: list[StepResult] = []
        self._inputs = inputs
        self._cloud = stage.cloud
        self._workspace = stage.sandbox.workspace(copy)
        self._listener = listener

    def run(self) -> None:
        variables = self._inputs.arguments()
        plan = self._step("Plan", _succeeds, "plan", *variables).plan
        if plan is None or self._step("Apply", _succeeds, "apply", str(plan.file)).failed:
            return
        # A module that does not settle is destroyed all the same: that may find a second fault.
        self._step("Plan again", _is_empty, "plan", *variables)
        self._step("Destroy", _succeeds, "destroy", *variables)

    def _step(self, name: str, judge: Callable[[Acted], Verdict], verb: str, *arguments: str) -> Acted:
        number, started, position = len(self.steps) + 1, time.monotonic(), self._cloud.journal.position
        self._listener.step_started(number, name)
        acted = self._terraform(verb, *arguments)
        step = StepResult(
            number=number,
            name=name,
            edits=(),
            acted=acted,
            verdicts=[judge(acted)],
            exchanges=self._cloud.journal.since(position),
            later_exchanges=(),
            resources=self._cloud.resources(),
            tools=self._workspace.tools.describe(),
            seconds=time.monotonic() - started,
        )
        if not self.steps and (fault := self._inputs.fault_in(step)):
            raise fault
        self.steps.append(step)
        self._listener.step_finished(step)
        return acted

    def _terraform(self, verb: str, *arguments: str) -> Acted:
        workspace = self._workspace
        outcome, plan = (
            workspace.plan(*arguments) if verb == "plan" else (workspace.run(verb, *arguments), None)
        )
        acted = Acted.of_processes(f"{workspace.tools.engine} {verb}", outcome, plan=plan)
        return replace(
            acted, errors=[self._inputs.in_their_terms(each, workspace.folder) for each in acted.errors]
        )


def _succeeds(acted: Acted) -> Verdict:
    if acted.failed:
        return Verdict(False, "succeeds", f"it failed ({acted.ending})")
    counts = describe_counts(acted.plan) if acted.plan else resources_line(acted.output)
    return Verdict(True, f"succeeds: {counts}" if counts else "succeeds", acted.ending)


def _is_empty(acted: Acted) -> Verdict:
    if acted.plan is None:
        return Verdict(False, "plans no changes", f"it failed ({acted.ending})")
    return Verdict(acted.plan.is_empty, "plans no changes", describe_plan(acted.plan))
