"""Takes a copy of a module through plan, apply, plan and destroy on a fresh cloud."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from azure_harness.check.inputs import Inputs
from azure_harness.configuration import copy_module, use_local_backend
from azure_harness.errors import BadInput
from azure_harness.orphans import OrphanFinder
from azure_harness.processes import Outcome
from azure_harness.reports.diagnostics import resources_line
from azure_harness.reports.plans import describe_counts, describe_plan
from azure_harness.results import Acted, RunResult, StepResult, Verdict
from azure_harness.staging import Listener, Settings, Stage
from azure_harness.terraform import Plan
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
    seconds, dropped = time.monotonic() - started, stage.cloud.journal.dropped
    return RunResult(str(inputs.folder), check.steps, dropped, seconds, stage.sandbox.skipped_seconds)


class _Check:
    _plan_file: Path

    def __init__(self, inputs: Inputs, stage: Stage, listener: Listener) -> None:
        copy = copy_module(inputs.folder, stage.folder)
        use_local_backend(copy)
        self.steps: list[StepResult] = []
        self._inputs = inputs
        self._cloud = stage.cloud
        self._workspace = stage.sandbox.workspace(copy)
        self._listener = listener
        self._orphans = OrphanFinder()

    def run(self) -> None:
        variables = self._inputs.arguments()
        if self._step("Plan", _succeeds, lambda: self._plan(variables)).failed:
            return
        if self._step("Apply", _succeeds, lambda: self._run("apply", str(self._plan_file))).failed:
            return
        # A module that does not settle is destroyed all the same: that may find a second fault.
        self._step("Plan again", _is_empty, lambda: self._plan_again(variables))
        self._step("Destroy", _succeeds, lambda: self._run("destroy", *variables), destroys=True)

    def _step(
        self,
        name: str,
        judge: Callable[[Acted], Verdict],
        act: Callable[[], Acted],
        *,
        destroys: bool = False,
    ) -> Acted:
        number, started, position = len(self.steps) + 1, time.monotonic(), self._cloud.journal.position
        self._listener.step_started(number, name)
        acted = act()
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
        step = self._orphans.follow(step, "terraform", self._workspace.state(), destroys=destroys)
        self.steps.append(step)
        self._listener.step_finished(step)
        return acted

    def _plan(self, variables: Sequence[str]) -> Acted:
        outcome, self._plan_file = self._workspace.save_plan(variables)
        return self._acted("plan", outcome)

    def _plan_again(self, variables: Sequence[str]) -> Acted:
        """Only a plan that has changes is read, which takes one more Terraform command."""
        convergence = self._workspace.is_converged(*variables)
        outcome = replace(convergence.outcome, exit_status=0) if convergence.plan else convergence.outcome
        return self._acted("plan", outcome, Plan() if convergence else convergence.plan)

    def _run(self, verb: str, *arguments: str) -> Acted:
        return self._acted(verb, self._workspace.run(verb, *arguments))

    def _acted(self, verb: str, outcome: Outcome, plan: Plan | None = None) -> Acted:
        workspace = self._workspace
        acted = Acted.of_processes(f"{workspace.tools.engine} {verb}", outcome, plan=plan)
        return replace(
            acted, errors=[self._inputs.in_their_terms(each, workspace.folder) for each in acted.errors]
        )


def _succeeds(acted: Acted) -> Verdict:
    if acted.failed:
        return Verdict(False, "succeeds", f"it failed ({acted.ending})")
    counts = resources_line(acted.output) or _planned_counts(acted.output)
    return Verdict(True, f"succeeds: {counts}" if counts else "succeeds", acted.ending)


def _planned_counts(output: str) -> str:
    """Terraform leaves its summary line out of a plan that changes no resource."""
    summaries = re.findall(r"^Plan: (\d+ to .*)\.$", output, re.MULTILINE)
    return summaries[-1] if summaries else describe_counts(Plan())


def _is_empty(acted: Acted) -> Verdict:
    if acted.plan is None:
        return Verdict(False, "plans no changes", f"it failed ({acted.ending})")
    return Verdict(acted.plan.is_empty, "plans no changes", describe_plan(acted.plan))
