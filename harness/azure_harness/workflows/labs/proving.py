"""Proves a lab: it starts unsolved, each right fix passes, and each wrong one misses its goals."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from azure_harness.errors import BadInput
from azure_harness.results.listener import Listener
from azure_harness.runtime.environment import Environment
from azure_harness.terraform.data_dir import copy_set_up
from azure_harness.toolchain.choice import Allowances
from azure_harness.workflows.labs.folder import LabFolder
from azure_harness.workflows.labs.grading import Grader, learn_secrets
from azure_harness.workflows.labs.starting import (
    failure_of,
    run_step,
    settings_for_lab,
    start_lab,
    write_variables,
)
from azure_harness.workflows.scenario.copies import FIRST_PERSON, WorkingCopies
from azure_harness.workflows.scenario.format import Fix, Lab
from azure_harness.workflows.scenario.loading import ScenarioRun, load_lab
from azure_harness.workflows.scenario.runner import ScenarioRunner


@dataclass(frozen=True)
class Proof:
    claim: str
    faults: Sequence[str]

    @property
    def held(self) -> bool:
        return not self.faults


def prove_lab(source: Path, listener: Listener, allowances: Allowances) -> Iterator[Proof]:
    """The lab is started once, and each fix gets a copy of that start."""
    _, lab, run = load_lab(source)
    if all(fix.misses for fix in lab.fixes.values()):
        raise BadInput(
            f"{run.file}: nothing shows that the lab can be solved. Add a right fix under 'fixes'."
        )
    with TemporaryDirectory(prefix="fakeazure-") as temporary:
        folder = start_lab(source, Path(temporary), listener, allowances)
        record = folder.read()
        with settings_for_lab(allowances, record.as_of, *record.roles).environment(
            record.choice, listener
        ) as environment:
            yield _Attempt(folder, lab, run, environment).prove_unsolved()
            for name, fix in lab.fixes.items():
                yield _Attempt(folder, lab, run, environment).prove(name, fix)


class _Attempt:
    def __init__(self, folder: LabFolder, lab: Lab, run: ScenarioRun, environment: Environment) -> None:
        self._folder, self._lab, self._run = folder, lab, run
        self._environment = replace(
            environment, folder=environment.folder / str(len(list(environment.folder.iterdir())))
        )
        self._environment.folder.mkdir()
        environment.cloud.restore(folder.start.cloud.read_bytes())
        self._position = environment.cloud.journal.position
        self._copies = WorkingCopies(self._environment, run.folder, FIRST_PERSON, folder.start.files)
        # A working copy leaves the state out.
        shutil.copytree(folder.start.files, self._copies.workspace.folder, dirs_exist_ok=True)
        copy_set_up(folder.start.data_dir, self._copies.workspace.data_dir)

    def prove_unsolved(self) -> Proof:
        grader, cheapest_first = self._grader(), sorted(self._lab.goals, key=lambda goal: goal.needs_a_plan)
        is_solved = all(grader.grade(goal).met for goal in cheapest_first)
        return Proof(
            "it starts unsolved", ["Every goal is met before the learner acts."] if is_solved else []
        )

    def prove(self, name: str, fix: Fix) -> Proof:
        claim = f"{name} misses: {'; '.join(fix.misses)}" if fix.misses else f"{name} solves it"
        runner = ScenarioRunner(
            replace(self._run, steps=fix.steps, faults={}), self._environment, self._copies
        )
        learn_secrets(self._folder, self._environment.sandbox.lookout)
        for number, step in enumerate(fix.steps, start=1):
            write_variables(
                self._copies.workspace.folder, runner.placeholders.filled_in(step.vars), overwrite=True
            )
            try:
                result = run_step(runner, number, step.model_copy(update={"vars": {}}))
            except BadInput as error:
                return Proof(claim, [str(error)])
            if not result.passed:
                return Proof(claim, [failure_of(result, runner.secrets)])
        grader = self._grader()
        if fix.misses:
            grades = [grader.grade(goal) for goal in self._lab.goals if goal.name in fix.misses]
            return Proof(claim, [f"It meets '{grade.name}'." for grade in grades if grade.met])
        unmet = [grade for grade in map(grader.grade, self._lab.goals) if not grade.met]
        return Proof(claim, ["\n".join([f"It misses '{grade.name}':", *grade.reasons]) for grade in unmet])

    def _grader(self) -> Grader:
        cloud = self._environment.cloud
        exchanges = cloud.journal.since(self._position)
        return Grader(
            self._folder,
            self._lab.goals,
            cloud,
            self._copies.workspace,
            exchanges,
            self._environment.sandbox.lookout,
        )
