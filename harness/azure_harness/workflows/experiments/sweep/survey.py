"""A sweep's runs: a clean apply, one resource at a time to learn whose each write is, and then each cell.

Terraform's parallel order varies. With one resource in flight, a write is the same request every time.
"""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from azure_harness.errors import BadInput, HarnessError
from azure_harness.results import StepResult
from azure_harness.results.listener import Listener
from azure_harness.runtime.environment import Environment, Settings
from azure_harness.terraform.configuration import copy_module
from azure_harness.terraform.state import State
from azure_harness.toolchain import ToolChoice, Tools
from azure_harness.workflows.check.failures import explain_failure
from azure_harness.workflows.check.inputs import Inputs
from azure_harness.workflows.experiments.sweep.bundle import Bundle, Keys
from azure_harness.workflows.experiments.sweep.cells import Cell, Write, chosen_addresses, in_order, writes_in
from azure_harness.workflows.experiments.sweep.outcomes import Baseline, CellOutcome, classify
from azure_harness.workflows.scenario.copies import FIRST_PERSON, WorkingCopies
from azure_harness.workflows.scenario.runner import ScenarioRunner

STATE = "terraform.tfstate"


class CleanApplyFailed(HarnessError):
    """There is nothing to sweep."""

    exit_status = 1


@dataclass(frozen=True)
class Checkpoint:
    """The cloud, and the working copy with its state, just before one resource is applied."""

    applied: Sequence[str]
    cloud: bytes
    folder: Path


@dataclass(frozen=True)
class Survey:
    tools: Tools
    baseline: Baseline
    writes: Sequence[Write]
    snapshots: Mapping[str, Checkpoint]
    """By the address that comes next."""
    silent: Sequence[str]
    """The chosen resources that send no write."""


def take_survey(
    inputs: Inputs,
    bundle: Bundle,
    patterns: Sequence[str],
    settings: Settings,
    listener: Listener,
    into: Path,
) -> Survey:
    # The bundle's own steps give the roles, after what is given has been made.
    with replace(settings, roles=()).environment(ToolChoice(), listener) as environment:
        return _Surveyor(inputs, bundle, environment, listener, into).survey(patterns)


class _Surveyor:
    def __init__(
        self, inputs: Inputs, bundle: Bundle, environment: Environment, listener: Listener, into: Path
    ) -> None:
        self._inputs = inputs
        self._bundle = bundle
        self._environment = environment
        self._listener = listener
        self._into = into
        self._runner = ScenarioRunner(bundle.run({}), environment)

    def survey(self, patterns: Sequence[str]) -> Survey:
        for keys in self._bundle.preparation:
            self._run(keys)
        empty = self._environment.cloud.snapshot()
        state, baseline = self._apply_cleanly()
        tools, order = self._runner.copies.workspace.tools, in_order(state)
        chosen = chosen_addresses(order, patterns)
        self._environment.cloud.restore(empty)
        self._runner = ScenarioRunner(
            self._bundle.run({}),
            replace(self._environment, folder=self._new_folder(self._environment.folder, "again")),
        )
        writes: list[Write] = []
        snapshots: dict[str, Checkpoint] = {}
        for address in chosen:
            before = order[: order.index(address)]
            if not set(before) <= self._runner.copies.workspace.state().instances.keys():
                self._apply_only(before, f"what comes before {address}")
            snapshots[address] = self._snapshot(before, f"before-{len(snapshots)}")
            writes += writes_in(address, self._apply_only([address], address).exchanges)
        silent = [each for each in chosen if all(write.address != each for write in writes)]
        return Survey(tools, baseline, writes, snapshots, silent)

    def _apply_cleanly(self) -> tuple[State, Baseline]:
        workspace = self._runner.copies.workspace
        step = self._run({"name": "Apply with no fault", "terraform": self._bundle.command("apply")})
        if not step.passed:
            assert step.action
            errors = [self._inputs.in_their_terms(each, workspace.folder) for each in step.action.errors]
            step = replace(step, action=replace(step.action, errors=errors))
            has_begun = step.state.instances or any(each.is_write for each in step.exchanges)
            fault = None if has_begun else self._inputs.fault_in(step, is_first=True)
            raise fault or self._failure("The apply fails with no fault, so there is nothing to sweep:", step)
        settles = bool(workspace.is_converged(*self._bundle.flags))
        if not settles:
            self._listener.notice(
                "The module does not settle even with no fault, so no cell is judged on that."
            )
        return step.state, Baseline.of(step, settles=settles)

    def _apply_only(self, addresses: Sequence[str], what: str) -> StepResult:
        step = self._run({"name": f"Apply {what}", "terraform": self._bundle.command("apply", addresses)})
        if not step.passed:
            lead = f"The module applies as a whole, but not one resource at a time. Is a dependency of {what}"
            raise self._failure(f"{lead} undeclared?", step)
        return step

    def _run(self, keys: Keys) -> StepResult:
        self._listener.step_started(0, keys["name"])
        try:
            return self._runner.run(0, self._bundle.step(keys))
        except BadInput as error:
            raise BadInput(self._bundle.in_their_terms(self._runner.without_our_paths(error))) from None

    def _failure(self, lead: str, step: StepResult) -> CleanApplyFailed:
        secrets = self._runner.secrets
        step = secrets.hide_in_step(step)
        assert step.action
        findings = explain_failure(step.action, step.exchanges, step.state)
        return CleanApplyFailed(secrets.hide("\n  ".join([lead, *(each.message for each in findings)])))

    def _snapshot(self, applied: Sequence[str], name: str) -> Checkpoint:
        folder = self._runner.copies.workspace.folder
        copy = copy_module(folder, self._new_folder(self._into, name))
        if (folder / STATE).exists():
            shutil.copyfile(folder / STATE, copy / STATE)
        return Checkpoint(applied, self._environment.cloud.snapshot(), copy)

    @staticmethod
    def _new_folder(parent: Path, name: str) -> Path:
        (parent / name).mkdir(parents=True)
        return parent / name


def steps_of(cell: Cell, bundle: Bundle) -> list[Keys]:
    """The struck apply, the next apply and a plan."""
    target = bundle.command("apply", [cell.write.address])
    return [
        {"name": cell.title, "terraform": target, **cell.strike()},
        {"name": "Apply again", "terraform": bundle.command("apply")},
        {"name": "Plan once more", "terraform": bundle.command("plan")},
    ]


def strike(cell: Cell, bundle: Bundle, survey: Survey, settings: Settings, listener: Listener) -> CellOutcome:
    if cell.obstacle:
        return CellOutcome("n/a", cell.obstacle)
    snapshot, cloud = survey.snapshots[cell.write.address], settings.new_cloud()
    cloud.restore(snapshot.cloud)
    with settings.environment(ToolChoice(), listener, cloud) as environment:
        copies = WorkingCopies(environment, bundle.root, FIRST_PERSON, start=snapshot.folder)
        if (snapshot.folder / STATE).exists():
            shutil.copyfile(snapshot.folder / STATE, copies.workspace.folder / STATE)
        copies.workspace.variables.update(bundle.variables)
        runner, secrets = (
            ScenarioRunner(bundle.run(cell.faults()), environment, copies),
            environment.sandbox.secrets,
        )
        numbers = count(1)

        def run(keys: Keys) -> StepResult:
            listener.step_started(next(numbers), keys["name"])
            # A failure that is not expected would cost a command, to see if the configuration loads.
            step = runner.run(0, bundle.step(keys if "kill" in keys else keys | {"expect": {"fails": True}}))
            return secrets.hide_in_step(step)

        struck, again, plan = steps_of(cell, bundle)
        outcome = classify(run(struck), lambda: run(again), lambda: run(plan), survey.baseline)
    return replace(outcome, detail=secrets.mask(outcome.detail))
