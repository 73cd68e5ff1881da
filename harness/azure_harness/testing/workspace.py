"""Terraform on a copy of a module."""

import shlex
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from azure_harness.results import ActionResult
from azure_harness.runtime.environment import Environment
from azure_harness.runtime.steps import plan_next
from azure_harness.terraform.configuration import copy_module, use_local_backend
from azure_harness.testing.judging import expectation, observe, require
from azure_harness.testing.outcomes import Plan, Result, checked
from azure_harness.workflows.scenario.actions import run_terraform
from azure_harness.workflows.scenario.expectations.plan import judge_convergence
from azure_harness.workflows.scenario.expectations.state import judge_state

__tracebackhide__ = True


class Workspace:
    """`folder` and `vars` may be edited between commands. A command that fails raises `CommandFailed`."""

    def __init__(
        self, environment: Environment, module: Path, top: Path, variables: Mapping[str, Any]
    ) -> None:
        self.folder = copy_module(module, top)
        self.vars = dict(variables)
        self._top = top
        self._environment = environment
        self._cloud = environment.cloud
        self._inner = environment.workspace(self.folder, module)
        self._addresses: set[str] = set()
        self._prepare()
        environment.sandbox.lookout.read_module(self._inner.folder, (), self._inner.exported_variables)

    def __repr__(self) -> str:
        return f"<Workspace {self.folder}>"

    def plan(self, *args: str) -> Plan:
        result = self.run("plan", *args)
        assert result._action.plan is not None
        return Plan(result, result._action.plan)

    def apply(self, *args: str | Plan) -> Result:
        return self.run(
            "apply", *(each if isinstance(each, str) else str(each._parsed.file) for each in args)
        )

    def destroy(self, *args: str) -> Result:
        return self.run("destroy", *args)

    def run(self, command: str, *args: str) -> Result:
        """Any Terraform command, unattended. `init` runs when it is needed."""
        self._prepare()
        position = self._cloud.journal.position
        return self._checked(
            run_terraform(self._inner, shlex.join([command, *args]), with_plan=False), position
        )

    @property
    def state(self) -> dict[str, Mapping[str, Any]]:
        """The attributes of each instance, by address."""
        return {address: each.attributes for address, each in self._inner.state().instances.items()}

    @property
    def outputs(self) -> dict[str, Any]:
        return dict(self._inner.state().outputs)

    def assert_state(self, instances: Mapping[str, str | Mapping[str, Any]]) -> None:
        """Each address is present, absent, tainted or untainted, or has these values."""
        expected = expectation(state=dict(instances)).state
        absent = {address for address, wanted in instances.items() if wanted == "absent"}
        if not absent <= self._addresses:
            # Only a plan can tell an address that was never created from a misspelt one.
            self._prepare()
            _, plan = self._inner.plan("-refresh=false", "-lock=false")
            self._addresses.update(plan.changes if plan else ())
        require(
            judge_state(observe(self._cloud, state=self._inner.state(), addresses=self._addresses), expected)
        )

    def assert_converged(self) -> None:
        """The next plan is empty."""
        self._prepare()
        position = self._cloud.journal.position
        planned = plan_next(self._inner, even_if_empty=False)
        if planned.plan is None:
            self._checked(planned, position)
        require(judge_convergence(observe(self._cloud, make_plan=lambda: planned), True))

    def _prepare(self) -> None:
        """An azurerm backend can reach only the fake. Any other might hold real state."""
        use_local_backend(self.folder, unless="azurerm")
        self._inner.variables = self.vars

    def _checked(self, action: ActionResult, position: int) -> Result:
        self._addresses.update(self._inner.state().instances, action.plan.changes if action.plan else ())
        if action.errors and self._cloud.journal.position == position:
            self._inner.require_loadable(action.errors)
        return checked(self._environment, action, position)
