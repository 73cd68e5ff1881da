"""Takes a copy of a module through plan, apply, plan and destroy on a fresh cloud."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from azure_harness.check import verdicts
from azure_harness.check.collateral import find_collateral, intents_of, intents_to_destroy
from azure_harness.check.commands import Commands
from azure_harness.check.drift import explain_drift
from azure_harness.check.failures import explain_failure, holds_back_a_group
from azure_harness.check.given import Given, GivenCloud, read_given
from azure_harness.check.harm import by_id, find_harm
from azure_harness.check.ids import id_in
from azure_harness.check.inputs import Inputs
from azure_harness.check.leftovers import explain_orphan
from azure_harness.check.revision import Revision
from azure_harness.check.sources import declared_variables, located
from azure_harness.errors import BadInput
from azure_harness.orphans import OrphanFinder
from azure_harness.results import Acted, Finding, RunResult, StepResult, Verdict
from azure_harness.roles import give_roles
from azure_harness.staging import Listener, Settings, Stage
from azure_harness.terraform.sensitive import sensitive_values
from azure_harness.toolchain import ToolChoice
from fake_azure import Cloud, SnapshotError, load_cloud


def check_module(
    inputs: Inputs, settings: Settings | None = None, listener: Listener | None = None
) -> RunResult:
    started, settings, listener = time.monotonic(), settings or Settings(), listener or Listener()
    inputs.verify()
    given = read_given(inputs.given)
    sensitive = sensitive_values(inputs.folder, {}, ["plan", *inputs.arguments()])
    # What is given was made by somebody else, whom --role does not limit.
    with replace(settings, roles=()).stage(ToolChoice(), listener, _saved_cloud(given, settings)) as stage:
        for each in given:
            from azure_harness.check.provisioning import provide  # It brings in pydantic.

            listener.step_started(0, f"Given {each.path}")
            provide(each, stage, inputs)
            listener.notice(f"given {each.path}")
        give_roles(stage.cloud, settings.roles)
        before = stage.cloud.resources()
        try:
            check = _Check(inputs, stage, listener)
            check.run()
        except BadInput as error:
            from azure_harness.views.secrets import without_values

            raise without_values(inputs.located(error), sensitive) from None
    seconds, dropped = time.monotonic() - started, stage.cloud.journal.dropped
    result = RunResult(str(inputs.folder), check.steps, dropped, seconds, stage.sandbox.skipped_seconds)
    return replace(result, given=before, sensitive_values=sensitive)


def _saved_cloud(given: Sequence[Given], settings: Settings) -> Cloud | None:
    saved = next((each for each in given if isinstance(each, GivenCloud)), None)
    try:
        return (
            load_cloud(saved.path, without_rules=settings.without_rules, catalogs=settings.catalogs)
            if saved
            else None
        )
    except SnapshotError as error:
        raise BadInput(str(error)) from None


class _Check:
    def __init__(self, inputs: Inputs, stage: Stage, listener: Listener) -> None:
        self.steps: list[StepResult] = []
        self._inputs = inputs
        self._stage = stage
        self._listener = listener
        self._module = Commands(inputs.folder, inputs.arguments(), inputs, stage)
        self._orphans = OrphanFinder()
        self._start = stage.cloud.journal.position
        self._given = by_id(stage.cloud.resources())
        self._addresses: dict[str, str] = {}

    def run(self) -> None:
        module, ref = self._module, self._inputs.from_ref
        if ref is not None and not self._deploy_old_revision(ref):
            return
        if not (self._plan("Plan", module) and self._apply("Apply", module)):
            return
        if ref is not None:
            self._release_what_was_removed()
        # A module that does not settle goes on all the same: that may find a second fault.
        if self._plans_more():
            self._apply("Apply again", module)
        self._destroy()

    def _deploy_old_revision(self, ref: str) -> bool:
        revision, exported = Revision.find(self._inputs.folder, ref), self._stage.folder / "revision"
        try:
            folder = revision.export(exported)
            variables = self._inputs.arguments(
                only=declared_variables(folder), version_of=lambda file: revision.as_it_was(file, exported)
            )
            old = Commands(folder, variables, self._inputs, self._stage)
            is_deployed = self._plan(f"Plan {ref}", old) and self._apply(f"Apply {ref}", old)
        except BadInput as error:
            raise BadInput(f"At {ref}: {str(error).replace(str(exported), str(revision.top))}") from None
        self._module.take_state_of(old)
        return is_deployed

    def _release_what_was_removed(self) -> None:
        """A `removed` block leaves a resource in the cloud on purpose."""
        if self._orphans.outside(self.steps[-1], self._module.workspace.state()):
            intents = intents_of(self._module.last_plan(), self._module.workspace.state())
            self._orphans.release(each.id for each in intents if each.action == "forget")

    def _plan(self, name: str, commands: Commands) -> bool:
        step = self._act(name, commands, commands.plan, verdicts.succeeds)
        if fault := self._inputs.fault_in(step, is_first=not self.steps):
            raise fault
        return self._finish(step, commands)

    def _apply(self, name: str, commands: Commands) -> bool:
        before = self.steps[-1].resources
        step = self._act(name, commands, commands.apply, verdicts.succeeds)
        collateral: list[Finding] = []
        if harms := find_harm(before, step.resources, step.exchanges):
            intents = intents_of(commands.last_plan(), commands.workspace.state())
            collateral = find_collateral(harms, intents, before)
        if collateral or (before and step.passed):
            step = _with(step, verdicts.does_no_harm(collateral), collateral)
        return self._finish(step, commands)

    def _plans_more(self) -> bool:
        """Whether there is a second plan that changes a resource."""
        module = self._module
        step = self._act("Plan again", module, module.plan_again, verdicts.is_empty)
        plan = step.acted.plan if step.acted else None
        if plan and not plan.is_empty:
            history = self._stage.cloud.journal.since(self._start)
            step = replace(step, findings=explain_drift(plan, module.workspace.state(), history))
        self._finish(step, module)
        return bool(plan and any(plan.counts.values()))

    def _destroy(self) -> None:
        module, before = self._module, self.steps[-1].resources
        intents = intents_to_destroy(module.workspace.state())
        step = self._act("Destroy", module, module.destroy, verdicts.succeeds)
        # After any other failure, what is left may simply not have had its turn.
        if step.acted and (not step.acted.failed or holds_back_a_group(step.acted)):
            orphans = self._orphans.outside(step, module.workspace.state())
            history = self._stage.cloud.journal.since(self._start)
            findings = [explain_orphan(orphan, self._addresses, history) for orphan in orphans]
            step = _with(replace(step, orphans=orphans), verdicts.leaves_nothing(orphans), findings)
        harms = find_harm(before, step.resources, step.exchanges)
        harms = [harm for harm in harms if harm.id.lower() in self._given]
        if collateral := find_collateral(harms, intents, before):
            step = _with(step, verdicts.does_no_harm(collateral), collateral)
        self._finish(step, module)

    def _act(
        self, name: str, commands: Commands, act: Callable[[], Acted], judge: Callable[[Acted], Verdict]
    ) -> StepResult:
        cloud = self._stage.cloud
        number, started, position = len(self.steps) + 1, time.monotonic(), cloud.journal.position
        self._listener.step_started(number, name)
        acted = act()
        exchanges, state = cloud.journal.since(position), commands.workspace.state()
        for instance in state.instances.values():
            if instance.is_managed:
                self._addresses.setdefault(id_in(instance.attributes).lower(), instance.address)
        step = StepResult(
            number=number,
            name=name,
            edits=(),
            acted=acted,
            verdicts=[judge(acted)],
            exchanges=exchanges,
            later_exchanges=(),
            resources=cloud.resources(),
            tools=commands.workspace.tools.describe(),
            seconds=time.monotonic() - started,
            findings=explain_failure(acted, exchanges, state) if acted.failed else (),
        )
        return self._orphans.follow(step, "terraform", state, destroys=False)

    def _finish(self, step: StepResult, commands: Commands) -> bool:
        """Returns whether Terraform succeeded."""
        if commands is self._module:
            findings = [located(each, self._inputs.folder) for each in step.findings]
        else:  # The old revision's lines are not those of the user's files.
            lead = f"At {self._inputs.from_ref}: "
            findings = [
                replace(each, message=lead + each.message, file=None, line=None) for each in step.findings
            ]
        self.steps.append(replace(step, findings=findings))
        self._listener.step_finished(self.steps[-1])
        return bool(step.acted and not step.acted.failed)


def _with(step: StepResult, verdict: Verdict, findings: Sequence[Finding]) -> StepResult:
    return replace(step, verdicts=[*step.verdicts, verdict], findings=[*step.findings, *findings])
