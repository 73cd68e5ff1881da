"""Plays one variant of a scenario on a fresh cloud. It prints nothing and shares nothing, so many can run."""

import time
from collections.abc import Iterator
from dataclasses import replace

from azure_harness.errors import BadInput
from azure_harness.results import Acted, Maker, RunResult, StepResult
from azure_harness.results.orphans import OrphanFinder
from azure_harness.sandbox.roles import give_roles
from azure_harness.scenario.actions.azure import call_azure
from azure_harness.scenario.actions.command import run_command
from azure_harness.scenario.actions.given import make_given
from azure_harness.scenario.actions.kill import run_until_killed
from azure_harness.scenario.actions.state_storage import make_state_storage
from azure_harness.scenario.actions.terraform import is_destroy, plan_next, run_terraform
from azure_harness.scenario.copies import FIRST_PERSON, WorkingCopies
from azure_harness.scenario.expectations import judge
from azure_harness.scenario.expectations.observed import Observed
from azure_harness.scenario.faults import StepFaults
from azure_harness.scenario.format import Step
from azure_harness.scenario.loading import Play
from azure_harness.staging import Listener, Settings, Stage
from azure_harness.staging.placeholders import Placeholders
from azure_harness.text.wording import listed, shown
from fake_azure.core.masking import MASK


def run_play(play: Play, settings: Settings | None = None, listener: Listener | None = None) -> RunResult:
    """Stops at the first step that fails, for the steps after it rest on it."""
    started, listener = time.monotonic(), listener or Listener()
    steps: list[StepResult] = []
    settings = settings or Settings()
    faults = {name: each for name, each in play.faults.items() if name not in settings.without_rules}
    with settings.ignoring_faults(play.faults).stage(play.choice, listener) as stage:
        player = Player(replace(play, faults=faults), stage)
        for number, step in enumerate(play.steps, start=1):
            listener.step_started(number, step.name or step.terraform or "")
            try:
                steps.append(player.play(number, step))
            except BadInput as error:
                raise BadInput(f"{play.name}, step {number}: {player.without_our_paths(error)}") from None
            listener.step_finished(steps[-1])
            if not steps[-1].passed:
                break
    seconds = time.monotonic() - started
    result = RunResult(play.name, steps, stage.cloud.journal.dropped, seconds, stage.sandbox.skipped_seconds)
    return replace(result, sensitivity=stage.sandbox.lookout.found)


class Player:
    """Given `copies`, it goes on from them as they are."""

    def __init__(self, play: Play, stage: Stage, copies: WorkingCopies | None = None) -> None:
        self._stage = stage
        self._folder = play.folder
        self.addresses: set[str] = set()
        self.secrets = stage.sandbox.secrets
        self._orphans = OrphanFinder()
        self.placeholders = Placeholders(stage.cloud.identity)
        self._faults = StepFaults(stage.cloud, self.placeholders.filled_in(dict(play.faults)))
        self._last_step = len(play.steps)
        self.copies = copies or WorkingCopies(stage, play.folder, play.steps[0].person or FIRST_PERSON)
        if copies:
            return
        self.copies.lay_over_for_provider(".")
        for folder in play.files:
            self.copies.lay_over(folder)
        self.copies.workspace.variables.update(self.placeholders.filled_in(dict(play.variables)))

    def without_our_paths(self, error: BadInput) -> str:
        return str(error).replace(f"{self.copies.workspace.folder}/", "")

    def play(self, number: int, step: Step) -> StepResult:
        started, cloud = time.monotonic(), self._stage.cloud
        step = self.placeholders.filled_in(step)
        edits = [*self._edit(step), *self._set_variables(step), *self._faults.before(step)]
        self.copies.replace_foreign_backend()
        workspace = self.copies.workspace
        state_before, resources_before, start = workspace.state(), cloud.resources(), cloud.journal.position
        acted = self._act(step)
        strikes = self._faults.after(step, is_last=number == self._last_step)
        state, end = workspace.state(), cloud.journal.position
        self.addresses.update(state.instances, acted.plan.changes if acted and acted.plan else ())
        seen = Observed(
            acted=acted,
            exchanges=cloud.journal.since(start),
            history=cloud.journal.since(0),
            resources=cloud.resources(),
            resources_before=resources_before,
            state=state,
            state_before=state_before,
            addresses=self.addresses,
            make_plan=lambda: plan_next(workspace, even_if_empty=step.looks_at_the_plan),
        )
        verdicts = [*strikes, *judge(step.expect, seen, step.kill.describe() if step.kill else None)]
        if acted and all(verdict.held for verdict in verdicts):
            verdicts += self.placeholders.capture(step.capture, acted.output)
        later_exchanges = cloud.journal.since(end)
        self._stage.sandbox.lookout.review(acted.output if acted and step.terraform else None)
        if step.terraform and acted and acted.errors and not all(verdict.held for verdict in verdicts):
            workspace.require_loadable(acted.errors)
        result = StepResult(
            number=number,
            name=step.name,
            edits=edits,
            acted=acted,
            verdicts=verdicts,
            exchanges=seen.exchanges,
            later_exchanges=later_exchanges,
            resources=seen.resources,
            tools=workspace.tools.describe() if step.terraform else None,
            seconds=time.monotonic() - started,
        )
        self.secrets.learn_step(replace(result, state=state))
        actor: Maker = "terraform" if step.terraform else "command" if step.run else "out-of-band"
        # A script or a saved plan does not say that it destroys, but it empties the state.
        emptied = bool(state_before.instances) and not state.instances
        return self._orphans.follow(
            result, actor, state, destroys=emptied or is_destroy(step.terraform or "")
        )

    def _edit(self, step: Step) -> Iterator[str]:
        """Makes the step's edits, and words each one."""
        copies = self.copies
        if step.person:
            copies.switch_to(step.person)
            yield f"as {step.person}"
        if step.fresh_agent:
            copies.switch_to_fresh_agent()
            yield "on a fresh agent, with no local state"
        if step.tools:
            copies.switch_tools(choice := step.tools.choice())
            versions = [(choice.engine, choice.version), *choice.providers.items()]
            yield "switch to " + listed(f"{name} {version}" for name, version in versions if version)
        for name in step.remove:
            copies.remove(name)
            yield f"remove {name}"
        for name in step.files:
            copies.lay_over(name)
            yield f"take the files in {name}"
        for name, text in step.write.items():
            copies.write(name, text)
            yield f"write {name}"
        if step.role:
            give_roles(self._stage.cloud, step.role)
            yield f"with the role {listed(step.role)}"

    def _set_variables(self, step: Step) -> Iterator[str]:
        """Even a step that runs no Terraform may show a sensitive variable."""
        workspace = self.copies.workspace
        workspace.variables.update(step.vars)
        declared = self._stage.sandbox.lookout.read_module(workspace.folder, (), workspace.exported_variables)
        values = {
            name: MASK if f"var.{name}" in declared.references else each for name, each in step.vars.items()
        }
        if values:
            yield "set " + listed(f"{name} = {shown(value)}" for name, value in values.items())

    def _act(self, step: Step) -> Acted | None:
        workspace = self.copies.workspace
        if step.terraform and step.kill:
            return run_until_killed(
                self._stage.cloud, workspace, step.terraform, step.kill, with_plan=step.looks_at_the_plan
            )
        if step.terraform:
            return run_terraform(workspace, step.terraform, with_plan=step.looks_at_the_plan)
        if step.azure:
            return call_azure(self._stage.cloud, step.azure)
        if step.state_storage:
            return make_state_storage(self._stage.cloud, step.state_storage)
        if step.existing:
            return make_given(self._stage, self._folder, step.existing)
        if step.run:
            return run_command(self._stage.sandbox, workspace, step.run)
        return None
