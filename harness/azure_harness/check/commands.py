"""The Terraform commands of a check, run on a copy, with errors that name the user's own files."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from azure_harness.check.inputs import Inputs
from azure_harness.configuration import copy_module, use_local_backend
from azure_harness.configuration.copying import Variables
from azure_harness.configuration.protection import without_prevent_destroy
from azure_harness.processes import Outcome
from azure_harness.results import Acted
from azure_harness.staging import Stage
from azure_harness.terraform import Plan
from azure_harness.terraform.arguments import parse_arguments
from azure_harness.terraform.diagnostics import errors_in
from azure_harness.toolchain import ToolChoice

_IN_A_FILE = re.compile(r" on .+ line \d+")


class Commands:
    """`source` is the module to copy: the one that `inputs` names, or an old revision of it."""

    _plan_file: Path

    def __init__(self, source: Path, variables: Sequence[str], inputs: Inputs, stage: Stage) -> None:
        given = Variables(parse_arguments(["plan", *variables], source, {}).options, os.environ)
        copy = copy_module(source, stage.new_folder(), given)
        use_local_backend(copy)
        self.workspace = stage.workspace(copy, source)
        self.workspace.select(inputs.workspace)
        self.workspace.variables.update(inputs.exported)
        self._variables = variables
        self._inputs = inputs
        self._plan: Plan | None = None

    @property
    def azurerm(self) -> str | None:
        provider = self.workspace.tools.providers.get("azurerm")
        return provider.version if provider else None

    def use_azurerm(self, version: str) -> None:
        self.workspace.choice = ToolChoice(providers={"azurerm": version}).over(self.workspace.choice)

    def take_state_of(self, other: "Commands") -> None:
        self.workspace.take_state_of(other.workspace)

    def plan(self) -> Acted:
        outcome, self._plan_file = self.workspace.save_plan(self._variables)
        self._plan = None
        # Terraform reports a variable file that does not parse, plans without it, and exits with 0.
        if outcome.succeeded and any(map(_IN_A_FILE.search, errors_in(outcome.output))):
            outcome = replace(outcome, exit_status=1)
        return self._acted("plan", outcome)

    def plan_again(self) -> Acted:
        convergence = self.workspace.is_converged(*self._variables)
        if convergence.plan and convergence.plan.file:
            self._plan, self._plan_file = convergence.plan, convergence.plan.file
            return self._acted("plan", replace(convergence.outcome, exit_status=0), self._plan)
        return self._acted("plan", convergence.outcome, Plan() if convergence else None)

    def last_plan(self) -> Plan:
        """Reading a plan takes one more Terraform command, so ask only when something needs explaining."""
        self._plan = self._plan or self.workspace.read_plan(self._plan_file)
        return self._plan

    def apply(self) -> Acted:
        return self._acted("apply", self.workspace.run("apply", str(self._plan_file)))

    def destroy(self) -> Acted:
        """This destroy is the check's own idea, so `prevent_destroy` has no say in it."""
        workspace = self.workspace
        with without_prevent_destroy(
            workspace.folder, workspace.copy.top, workspace.data_dir, workspace.tools.engine
        ):
            outcome = workspace.run("destroy", *self._variables)
        return self._acted("destroy", outcome)

    def _acted(self, verb: str, outcome: Outcome, plan: Plan | None = None) -> Acted:
        acted = Acted.of_processes(f"{self.workspace.tools.engine} {verb}", outcome, plan=plan)
        errors = [self._inputs.in_their_terms(each, self.workspace.folder) for each in acted.errors]
        return replace(acted, errors=errors)
