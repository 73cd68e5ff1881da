"""Judges a lab's goals from the cloud, the state, the next plan and the journal."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from azure_harness.errors import BadInput
from azure_harness.paths import write_inside
from azure_harness.results import ActionResult, Observed, Verdict
from azure_harness.results.listener import Listener
from azure_harness.results.secrets import Secrets
from azure_harness.runtime.launching.workspace import Workspace
from azure_harness.runtime.sandbox.folder import read_exchanges
from azure_harness.runtime.steps import plan_next
from azure_harness.terraform.configuration.copying import is_left_behind
from azure_harness.terraform.data_dir import copy_set_up, data_dir_for
from azure_harness.terraform.lookout import Lookout
from azure_harness.terraform.sensitive import Sensitivity
from azure_harness.terraform.state import State
from azure_harness.text import name_of
from azure_harness.toolchain.choice import Allowances
from azure_harness.workflows.labs.folder import LabFolder, copy_source, now
from azure_harness.workflows.labs.starting import settings_for_lab
from azure_harness.workflows.placeholders import Placeholders
from azure_harness.workflows.scenario.actions import AzureRequest, call_azure
from azure_harness.workflows.scenario.expectations import judge
from azure_harness.workflows.scenario.expectations.values import Selection
from azure_harness.workflows.scenario.format import Goal, Lab
from fake_azure import Cloud, Exchange, SnapshotError, load_cloud

_PLAN_COUNTS = re.compile(r"\d+ to (add|import)")
_START_OVER = "That cannot be undone, here as in Azure. `fakeazure lab reset` starts over."


@dataclass(frozen=True)
class Grade:
    name: str
    reasons: Sequence[str]

    @property
    def met(self) -> bool:
        return not self.reasons


class Grader:
    """It runs Terraform, so `cloud` and `workspace` must be copies. `exchanges` are the learner's."""

    def __init__(
        self,
        lab: LabFolder,
        goals: Sequence[Goal],
        cloud: Cloud,
        workspace: Workspace,
        exchanges: Sequence[Exchange],
        lookout: Lookout,
    ) -> None:
        resources_before = lab.start.open_cloud().resources()
        self._cloud = cloud
        self._workspace = workspace
        self._reads_plan = any(goal.expect and goal.expect.looks_at_the_plan for goal in goals)
        self._unreadable: str | None = None
        try:
            # Before any plan, whose `init` might migrate the state and so do the learner's work.
            state, self._blob = workspace.state(), workspace.remote_state
        except BadInput as error:
            state, self._blob, self._unreadable = State(), None, self._plainly(error)
        self._lookout, self._secrets = lookout, Secrets(lookout.found)
        learn_secrets(lab, lookout)
        lookout.found.add_state(state)
        lookout.read_module(workspace.folder, (), {})
        self._seen = Observed(
            action=None,
            exchanges=exchanges,
            history=[*read_exchanges(lab.start.journal), *exchanges],
            resources=cloud.resources(),
            resources_before=resources_before,
            state=state,
            state_before=State.from_file(lab.start.state),
            addresses={*lab.read().addresses, *state.instances},
            make_plan=lambda: self._plan(even_if_empty=self._reads_plan),
        )

    def grade(self, goal: Goal) -> Grade:
        goal = Placeholders(self._cloud.identity).filled_in(goal)
        losses = [reason for selection in goal.keeps for reason in self._losses(selection)]
        found = [*losses, *self._shortfalls(goal)]  # A plan may show more secrets, so none is masked sooner.
        reasons = list(dict.fromkeys(map(self._secrets.mask, found)))
        if reasons:
            reasons += filter(None, [goal.why and goal.why.strip(), _START_OVER if losses else None])
        return Grade(goal.name, reasons)

    def _shortfalls(self, goal: Goal) -> Iterator[str]:
        needs_state = goal.given("manages", "remote_state") or (
            goal.expect and goal.expect.given("state", "outputs")
        )
        if self._unreadable and needs_state:
            yield f"The state cannot be read: {self._unreadable}"
            return
        yield from self._unmanaged(goal.manages)
        if goal.remote_state not in (None, bool(self._blob), self._blob):
            yield f"The state is in {f'the blob {self._blob}' if self._blob else 'a local file'}."
        for verdict in judge(goal.expect, self._seen):
            if not verdict.held:
                yield _worded(verdict, goal)

    def _losses(self, selection: Selection) -> Iterator[str]:
        deleted_by = {
            change.resource_id.lower(): exchange
            for exchange in reversed(self._seen.exchanges)
            for change in exchange.changes
            if change.action == "deleted"
        }
        present = {each["id"].lower() for each in self._seen.resources}
        for resource in _pick(selection, self._seen.resources_before):
            key = resource["id"].lower()
            if exchange := deleted_by.get(key):
                is_direct = exchange.path.lower() == key
                how = "" if is_direct else f" by the {exchange.method} of '{name_of(exchange.path)}'"
                again = " The one that is there now is a new one." if key in present else ""
                yield f"{_named(resource)} was deleted{how}.{again}"
            elif key not in present:
                yield f"{_named(resource)} is gone."

    def _unmanaged(self, selections: Sequence[Selection]) -> Iterator[str]:
        managed, owners = self._seen.state.managed, self._seen.state.owners
        blocks = {found: each.address for each in managed for found in _ids_of_blocks(each.attributes)}
        inline: list[dict[str, Any]] = []
        for selection in selections:
            if not (resources := _pick(selection, self._seen.resources)):
                yield f"Azure holds no {selection.describe()}."
            for resource in resources:
                if owner := owners.get(resource["id"].lower()):
                    if owner.tainted:
                        yield f"{owner.address} is tainted, so the next apply would replace it."
                elif resource["id"].lower() in blocks:
                    inline.append(resource)
                else:
                    yield f"{_named(resource)} is in Azure, and not in Terraform's state."
        if inline:
            noticing = self._would_notice_loss_of(inline)
            for resource in inline:
                if noticing is not None and blocks[resource["id"].lower()] not in noticing:
                    yield f"{_named(resource)} is in Azure, and Terraform would not miss it."

    def _would_notice_loss_of(self, children: Sequence[dict[str, Any]]) -> set[str] | None:
        """A parent's state lists its children whether or not it declares them, so only a trial can tell.

        Returns the addresses that then plan a change, or None if there can be no trial.
        """
        before = self._cloud.snapshot()
        try:
            refused = [call_azure(self._cloud, AzureRequest(delete=each["id"])).failed for each in children]
            plan = None if all(refused) else self._plan(even_if_empty=False).plan
        finally:
            self._cloud.restore(before)
        return (
            None
            if plan is None
            else {address for address, each in plan.changes.items() if not each.is_nothing}
        )

    def _plan(self, *, even_if_empty: bool) -> ActionResult:
        try:
            planned = plan_next(self._workspace, even_if_empty=even_if_empty)
        except BadInput as error:
            return ActionResult("plan", failed=True, ending="not run", output=self._plainly(error))
        self._lookout.review(planned.output)
        if planned.plan:
            self._lookout.found.add_plan(planned.plan)
        return planned

    def _plainly(self, error: BadInput) -> str:
        return str(error).replace(f"{self._workspace.folder}/", "")


def learn_secrets(lab: LabFolder, lookout: Lookout) -> None:
    """They stay in the cloud and the journal, whatever the learner does to the state and the variables."""
    for folder in (lab.start.path, lab.cloud.path):
        lookout.found.add_all(Sensitivity.noted_in(folder))
    lookout.found.add_state(State.from_file(lab.start.state))
    lookout.read_module(lab.start.files, (), {})


def _worded(verdict: Verdict, goal: Goal) -> str:
    """A plan's attributes are left to `terraform plan`, which shows them better."""
    lines = verdict.actual.splitlines()
    if lines and _PLAN_COUNTS.match(lines[0]):
        lines = [line for line in lines if not line.startswith(" ")]
    found = "Found:  " + "\n        ".join(lines)
    return found if verdict.expected.lower() == goal.name.lower() else f"Wanted: {verdict.expected}\n{found}"


def _ids_of_blocks(attributes: Any) -> Iterator[str]:
    for blocks in attributes.values():
        for block in blocks if isinstance(blocks, list) else ():
            if isinstance(block, dict) and isinstance(block.get("id"), str):
                yield block["id"].lower()


def _pick(selection: Selection, resources: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    return [each for each in resources if selection.picks(each["id"], each["type"])]


def _named(resource: dict[str, Any]) -> str:
    return f"'{name_of(resource['id'])}' ({resource['type']})"


_RESULT_FORMAT = 1


def check_lab(folder: LabFolder, lab: Lab, listener: Listener, allowances: Allowances) -> list[Grade]:
    record = folder.read()
    folder.open()
    try:
        cloud = load_cloud(folder.cloud.snapshot, as_of=record.as_of)
    except SnapshotError as error:
        raise BadInput(f"{error} Start over with `fakeazure lab reset`.") from error
    folder.cloud.bring_up_to_date(cloud, listener.notice)
    exchanges = read_exchanges(folder.cloud.journal)
    with settings_for_lab(allowances, record.as_of, *record.roles).environment(
        record.choice, listener, cloud
    ) as environment:
        copy = environment.folder / folder.root.name
        copy_source(folder.root, copy, lambda path: is_left_behind(path.name))
        for name, state in folder.states().items():
            write_inside(copy, copy / name, state.read_bytes())
        workspace = environment.workspace(copy, folder.root)
        copy_set_up(data_dir_for(folder.cloud.path, folder.root), workspace.data_dir)
        grader = Grader(folder, lab.goals, cloud, workspace, exchanges, environment.sandbox.lookout)
        return [grader.grade(goal) for goal in lab.goals]


def result_of(folder: LabFolder, lab: Lab, grades: Sequence[Grade]) -> dict[str, Any]:
    record = folder.read()
    return {
        "format": _RESULT_FORMAT,
        "lab": record.name,
        "solved": all(grade.met for grade in grades),
        "goals": [{"name": grade.name, "met": grade.met, "reasons": grade.reasons} for grade in grades],
        "hints_taken": record.hints_taken,
        "hints_available": len(lab.hints),
        "solution_seen": record.solution_seen,
        "resets": record.resets,
        "started_at": record.started_at,
        "checked_at": now(),
    }
