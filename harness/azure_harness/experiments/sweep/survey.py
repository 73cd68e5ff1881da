"""Applies the module cleanly, and then again one resource at a time, to learn whose each write is.

Terraform's parallel order varies. With one resource in flight, a write is the same request every time.
"""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from azure_harness.check import Inputs
from azure_harness.check.failures import explain_failure
from azure_harness.configuration import copy_module
from azure_harness.errors import BadInput, HarnessError
from azure_harness.experiments.sweep.bundle import Bundle, Keys
from azure_harness.experiments.sweep.cells import Write, chosen_addresses, in_order, writes_in
from azure_harness.experiments.sweep.outcomes import Baseline
from azure_harness.results import StepResult
from azure_harness.scenario.runner import Player
from azure_harness.staging import Listener, Settings, Stage
from azure_harness.terraform import State
from azure_harness.toolchain import ToolChoice, Tools

STATE = "terraform.tfstate"


class CleanApplyFailed(HarnessError):
    """There is nothing to sweep."""

    exit_status = 1


@dataclass(frozen=True)
class Snapshot:
    """The cloud, and the working copy with its state, just before one resource is applied."""

    applied: Sequence[str]
    cloud: bytes
    folder: Path


@dataclass(frozen=True)
class Survey:
    tools: Tools
    baseline: Baseline
    writes: Sequence[Write]
    snapshots: Mapping[str, Snapshot]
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
    with replace(settings, roles=()).stage(ToolChoice(), listener) as stage:
        return _Surveyor(inputs, bundle, stage, listener, into).survey(patterns)


class _Surveyor:
    def __init__(self, inputs: Inputs, bundle: Bundle, stage: Stage, listener: Listener, into: Path) -> None:
        self._inputs = inputs
        self._bundle = bundle
        self._stage = stage
        self._listener = listener
        self._into = into
        self._player = Player(bundle.play({}), stage)

    def survey(self, patterns: Sequence[str]) -> Survey:
        for keys in self._bundle.preparation:
            self._play(keys)
        empty = self._stage.cloud.snapshot()
        state, baseline = self._apply_cleanly()
        tools, order = self._player.copies.workspace.tools, in_order(state)
        chosen = chosen_addresses(order, patterns)
        self._stage.cloud.restore(empty)
        self._player = Player(
            self._bundle.play({}), replace(self._stage, folder=self._new_folder(self._stage.folder, "again"))
        )
        writes: list[Write] = []
        snapshots: dict[str, Snapshot] = {}
        for address in chosen:
            before = order[: order.index(address)]
            if not set(before) <= self._player.copies.workspace.state().instances.keys():
                self._apply_only(before, f"what comes before {address}")
            snapshots[address] = self._snapshot(before, f"before-{len(snapshots)}")
            writes += writes_in(address, self._apply_only([address], address).exchanges)
        silent = [each for each in chosen if all(write.address != each for write in writes)]
        return Survey(tools, baseline, writes, snapshots, silent)

    def _apply_cleanly(self) -> tuple[State, Baseline]:
        workspace = self._player.copies.workspace
        step = self._play({"name": "Apply with no fault", "terraform": self._bundle.command("apply")})
        if not step.passed:
            assert step.acted
            errors = [self._inputs.in_their_terms(each, workspace.folder) for each in step.acted.errors]
            step = replace(step, acted=replace(step.acted, errors=errors))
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
        step = self._play({"name": f"Apply {what}", "terraform": self._bundle.command("apply", addresses)})
        if not step.passed:
            lead = f"The module applies as a whole, but not one resource at a time. Is a dependency of {what}"
            raise self._failure(f"{lead} undeclared?", step)
        return step

    def _play(self, keys: Keys) -> StepResult:
        self._listener.step_started(0, keys["name"])
        try:
            return self._player.play(0, self._bundle.step(keys))
        except BadInput as error:
            raise BadInput(self._bundle.in_their_terms(self._player.without_our_paths(error))) from None

    def _failure(self, lead: str, step: StepResult) -> CleanApplyFailed:
        secrets = self._player.secrets
        step = secrets.hide_in_step(step)
        assert step.acted
        findings = explain_failure(step.acted, step.exchanges, step.state)
        return CleanApplyFailed(secrets.hide("\n  ".join([lead, *(each.message for each in findings)])))

    def _snapshot(self, applied: Sequence[str], name: str) -> Snapshot:
        folder = self._player.copies.workspace.folder
        copy = copy_module(folder, self._new_folder(self._into, name))
        if (folder / STATE).exists():
            shutil.copyfile(folder / STATE, copy / STATE)
        return Snapshot(applied, self._stage.cloud.snapshot(), copy)

    @staticmethod
    def _new_folder(parent: Path, name: str) -> Path:
        (parent / name).mkdir(parents=True)
        return parent / name
