"""Takes a copy of a module through plan, apply, plan and destroy on a fresh cloud."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from azure_harness.check import verdicts
from azure_harness.check.collateral import find_collateral, intents_of, intents_to_destroy
from azure_harness.check.collisions import find_collisions
from azure_harness.check.commands import Commands
from azure_harness.check.drift import explain_drift
from azure_harness.check.failures import explain_failure, holds_back_a_group, unnoticed_gaps
from azure_harness.check.given import Given, GivenCloud, read_given
from azure_harness.check.harm import by_id, find_harm
from azure_harness.check.history import History
from azure_harness.check.ids import id_in
from azure_harness.check.inputs import Inputs
from azure_harness.check.leftovers import explain_orphans
from azure_harness.check.revision import Revision
from azure_harness.check.roots import nothing_applied
from azure_harness.check.sources import declared_variables, located
from azure_harness.check.upgrade import Upgrade, explain_refusal, explain_upgrade
from azure_harness.check.warnings import cautions_in
from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.results import Acted, Caution, Finding, RunResult, StepResult, Verdict
from azure_harness.results.orphans import OrphanFinder
from azure_harness.sandbox.roles import give_roles
from azure_harness.staging import Listener, Settings, Stage
from azure_harness.terraform.diagnostics import warnings_in
from azure_harness.terraform.reach import advice_on_closed_hosts
from azure_harness.toolchain import ToolChoice
from fake_azure import Cloud, Exchange, SnapshotError, load_cloud

_FULL_DISK = re.compile("no space left on device|disk quota exceeded", re.IGNORECASE)


def check_module(
    inputs: Inputs, settings: Settings | None = None, listener: Listener | None = None
) -> RunResult:
    started, settings, listener = time.monotonic(), settings or Settings(), listener or Listener()
    inputs.verify()
    given = read_given(inputs.given)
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
            for line in inputs.from_environment():
                listener.notice(line)
            check = _Check(inputs, stage, listener)
            check.run()
        except BadInput as error:
            raise inputs.located(error) from None
    seconds, dropped = time.monotonic() - started, stage.cloud.journal.dropped
    result = RunResult(str(inputs.folder), check.steps, dropped, seconds, stage.sandbox.skipped_seconds)
    return replace(result, given=before, sensitivity=stage.sandbox.lookout.found)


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
        self._old_revision: Commands | None = None
        self._orphans = OrphanFinder()
        self._history = History(stage.cloud.journal)
        self._start = stage.cloud.journal.position
        self._given = by_id(stage.cloud.resources())
        self._addresses: dict[str, str] = {}

    def run(self) -> None:
        module, ref, version = self._module, self._inputs.from_ref, self._inputs.upgrade_from
        if version is not None:
            is_planned = self._plan_upgrade(version)
        else:
            is_deployed = ref is None or self._deploy_old_revision(ref) is not None
            is_planned = is_deployed and self._plan("Plan", module)
        if not (is_planned and self._apply("Apply", module)):
            return
        if not self._addresses:
            raise nothing_applied(self._inputs.folder)
        if ref is not None:
            self._release_what_was_removed()
        # A module that does not settle goes on all the same: that may find a second fault.
        if self._plans_more():
            self._apply("Apply again", module)
        self._destroy()

    def _deploy_old_revision(self, ref: str, azurerm: str | None = None) -> Commands | None:
        revision, exported = Revision.find(self._inputs.folder, ref), self._stage.folder / "revision"
        try:
            folder = revision.export(exported)
            variables = self._inputs.arguments(
                only=declared_variables(folder), version_of=lambda file: revision.as_it_was(file, exported)
            )
            old = self._old_revision = Commands(folder, variables, self._inputs, self._stage)
            if azurerm:
                old.use_azurerm(azurerm)
            return self._deploy(old, f"{ref} with azurerm {azurerm}" if azurerm else ref)
        except BadInput as error:
            raise BadInput(f"At {ref}: {str(error).replace(str(exported), str(revision.top))}") from None

    def _deploy(self, old: Commands, label: str) -> Commands | None:
        if not (self._plan(f"Plan {label}", old) and self._apply(f"Apply {label}", old)):
            return None
        self._module.take_state_of(old)
        return old

    def _plan_upgrade(self, version: str) -> bool:
        """Deploys with the old provider, and compares the two versions' plans from that state."""
        inputs, module = self._inputs, self._module
        # The working tree on the old provider, whose plan shows what would change anyway.
        control = Commands(inputs.folder, inputs.arguments(), inputs, self._stage)
        control.use_azurerm(version)
        old_version = control.azurerm or version
        if module.azurerm == old_version:
            raise BadInput(
                f"The upgrade would go from azurerm {old_version} to itself. Choose with --azurerm."
            )
        label = f"with azurerm {old_version}"
        if inputs.from_ref is None:
            old = self._deploy(control, label)
        elif old := self._deploy_old_revision(inputs.from_ref, old_version):
            control.take_state_of(old)
        if not old:
            return False

        step = self._act(f"Plan again {label}", control, control.plan, verdicts.succeeds)
        old_errors = step.acted.errors if step.acted else ()
        if old is not control and not step.passed:
            self._listener.notice(
                f"azurerm {old_version} cannot plan the working tree, so only changes to arguments "
                "that neither revision sets count as the upgrade's."
            )
            control, name = old, f"Plan {inputs.from_ref} again {label}"
            step = self._act(name, old, old.plan, verdicts.succeeds)
        if not self._finish(step, control):
            return False
        baseline, state = control.last_plan(), module.workspace.state()

        step = self._act("Plan the upgrade", module, module.plan, verdicts.succeeds)
        upgrade = Upgrade(old_version, module.azurerm or "none")
        if step.acted and step.acted.failed:
            is_rejected_by_both = set(step.acted.errors) <= set(old_errors)
            if is_rejected_by_both and (fault := inputs.fault_in(step, is_first=False)):
                raise fault
            step = replace(step, findings=explain_refusal(upgrade, step.acted.errors, step.findings))
        else:
            is_same_code = control is not self._old_revision
            findings = explain_upgrade(upgrade, module.last_plan(), baseline, state, is_same_code)
            step = _with(step, verdicts.upgrades_quietly(findings), findings)
        return self._finish(step, module)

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
        if collisions := find_collisions(step.state):
            self._finish(_with(step, verdicts.owns_each_once(collisions), collisions), commands)
            return False  # Whatever came next would only follow from that.
        return self._finish(step, commands)

    def _plans_more(self) -> bool:
        """Whether there is a second plan that changes a resource."""
        module = self._module
        step = self._act("Plan again", module, module.plan_again, verdicts.is_empty)
        plan = step.acted.plan if step.acted else None
        if plan and not plan.is_empty:
            history = self._history.since(self._start)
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
            findings = explain_orphans(orphans, self._addresses, self._history.since(self._start))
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
        if full := next((each for each in acted.errors if _FULL_DISK.search(each)), None):
            raise EnvironmentFault(
                f"The disk is full. Make room in the temporary folder, or set TMPDIR. {full}"
            )
        exchanges, state = self._history.since(position), commands.workspace.state()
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
            warnings=self._new_warnings(acted, exchanges, commands),
        )
        self._stage.sandbox.lookout.review(acted.output)
        return self._orphans.follow(step, "terraform", state, destroys=False)

    def _new_warnings(self, acted: Acted, exchanges: Sequence[Exchange], commands: Commands) -> list[Caution]:
        if commands is not self._module:  # An old revision's are no longer the user's concern.
            return []
        texts = [
            self._inputs.in_their_terms(each, commands.workspace.folder) for each in warnings_in(acted.output)
        ]
        texts += filter(None, ["" if acted.failed else advice_on_closed_hosts(exchanges)])
        told = {each for step in self.steps for each in step.warnings}
        return [each for each in cautions_in(texts) if each not in told]

    def _finish(self, step: StepResult, commands: Commands) -> bool:
        """Returns whether Terraform succeeded."""
        if gaps := unnoticed_gaps(
            step.exchanges, [*(one for each in self.steps for one in each.findings), *step.findings]
        ):
            step = _with(step, verdicts.is_all_modelled(gaps), gaps)
        if commands is not self._old_revision:
            findings = [located(each, self._inputs.folder) for each in step.findings]
            if commands is not self._module:
                lead = f"With azurerm {commands.azurerm}: "
                findings = [replace(each, message=lead + each.message) for each in findings]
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
