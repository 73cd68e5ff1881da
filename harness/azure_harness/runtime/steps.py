"""The one step executor: takes an action, records what it did, and has it judged."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from azure_harness.results import ActionResult, Maker, Observed, RunResult, StepResult, Verdict
from azure_harness.results.answers import rules_that_spoke
from azure_harness.results.orphans import OrphanFinder
from azure_harness.runtime.environment import Environment
from azure_harness.runtime.launching.workspace import Workspace
from azure_harness.terraform.plan import TerraformPlan
from fake_azure import Exchange, all_rules


@dataclass(frozen=True)
class StepRequest:
    number: int
    name: str | None
    workspace: Workspace
    act: Callable[[], ActionResult | None]
    judge: Callable[[Observed], Sequence[Verdict]]
    actor: Maker = "terraform"
    edits: Sequence[str] = ()
    """What was done before the action, in words."""
    reads_an_empty_plan: bool = False
    """Whether `judge` looks into the next plan even if it changes nothing."""
    destroys: Callable[[Observed], bool] = lambda _: False
    """If so, what the run made and the state does not hold is reported as orphans."""


class StepExecutor:
    """Takes the steps of one run, in order. `exchanges_since` stands in for the journal's `since`."""

    def __init__(
        self, environment: Environment, exchanges_since: Callable[[int], Sequence[Exchange]] | None = None
    ) -> None:
        self.orphans = OrphanFinder()
        self.addresses: set[str] = set()
        """Every address that a plan or a state of the run has had."""
        self._cloud = environment.cloud
        self._sandbox = environment.sandbox
        self._since = exchanges_since or environment.cloud.journal.since

    def execute(self, step: StepRequest) -> StepResult:
        started, is_terraform = time.monotonic(), step.actor == "terraform"
        seen = self._observe(step)
        end = self._cloud.journal.position
        verdicts = step.judge(seen)
        later_exchanges = self._since(end)
        self._sandbox.lookout.review(seen.action.output if seen.action and is_terraform else None)
        spoke = rules_that_spoke([*seen.exchanges, *later_exchanges], self._cloud.rules)
        result = StepResult(
            number=step.number,
            name=step.name,
            edits=step.edits,
            action=seen.action,
            verdicts=verdicts,
            exchanges=seen.exchanges,
            later_exchanges=later_exchanges,
            resources=seen.resources,
            tools=step.workspace.tools.describe() if is_terraform else None,
            seconds=time.monotonic() - started,
            own_rules={name: rule for name, rule in spoke.items() if name not in all_rules()},
        )
        self._sandbox.secrets.learn_step(replace(result, state=seen.state))
        return self.orphans.follow(result, step.actor, seen.state, destroys=step.destroys(seen))

    def _observe(self, step: StepRequest) -> Observed:
        cloud, workspace = self._cloud, step.workspace
        state_before, resources_before, start = workspace.state(), cloud.resources(), cloud.journal.position
        action = step.act()
        state = workspace.state()
        self.addresses.update(state.instances, action.plan.changes if action and action.plan else ())
        return Observed(
            action=action,
            exchanges=self._since(start),
            history=self._since(0),
            resources=cloud.resources(),
            resources_before=resources_before,
            state=state,
            state_before=state_before,
            addresses=self.addresses,
            make_plan=lambda: plan_next(workspace, even_if_empty=step.reads_an_empty_plan),
        )


def plan_next(workspace: Workspace, *, even_if_empty: bool) -> ActionResult:
    """Reading a plan starts the provider once more, so an empty one is read only if it is wanted."""
    if even_if_empty:
        outcome, plan = workspace.plan()
        return ActionResult.of_processes(f"{workspace.tools.engine} plan", outcome, plan=plan)
    convergence = workspace.is_converged()
    plan = TerraformPlan() if convergence else convergence.plan
    return ActionResult.of_processes("plan", convergence.outcome, plan=plan)


def result_of_run(
    name: str, steps: Sequence[StepResult], environment: Environment, started: float
) -> RunResult:
    """`started` is by the monotonic clock."""
    sandbox, dropped = environment.sandbox, environment.cloud.journal.dropped
    seconds = time.monotonic() - started
    return RunResult(
        name, steps, dropped, seconds, sandbox.skipped_seconds, sensitivity=sandbox.lookout.found
    )
