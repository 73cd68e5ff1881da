"""One test's fake Azure."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict, Unpack

from azure_harness.results import Verdict
from azure_harness.runtime.environment import Environment
from azure_harness.testing.judging import RequestKeys, expectation, observe, require, require_requests
from azure_harness.testing.outcomes import Result, checked
from azure_harness.testing.snapshots import Snapshot
from azure_harness.testing.workspace import Workspace
from azure_harness.workflows.scenario.actions import AzureRequest, call_azure
from azure_harness.workflows.scenario.expectations.cloud import judge_cloud
from fake_azure import Cloud

__tracebackhide__ = True


class _ResourceKeys(TypedDict, total=False):
    type: str
    name: str
    group: str
    names: list[str]
    count: int
    has: dict[str, Any]
    same_as: dict[str, dict[str, str]]
    differs_from: dict[str, dict[str, str]]


class Azure:
    """A served cloud, and the workspaces that point at it."""

    def __init__(self, environment: Environment, home: Path) -> None:
        self.cloud: Cloud = environment.cloud
        self._environment = environment
        self._home = home
        self._workspaces: list[Workspace] = []
        self._fault_numbers = count(1)
        self._restored_at = 0

    def __repr__(self) -> str:
        return f"<Azure with seed {self.cloud.seed}>"

    def workspace(self, module: str | PathLike[str], *, vars: Mapping[str, Any] | None = None) -> Workspace:
        """Terraform on a new copy of a root module. A relative path starts from the test file's folder."""
        self._workspaces.append(
            Workspace(self._environment, self._home / module, self._environment.new_folder(), vars or {})
        )
        return self._workspaces[-1]

    def send(self, method: str, path: str, body: Any = None) -> Result:
        """One request behind Terraform's back. A path with no leading slash lies under the subscription."""
        request = AzureRequest.model_validate(
            {method.lower(): path} | ({} if body is None else {"body": body})
        )
        position = self.cloud.journal.position
        return checked(self._environment, call_azure(self.cloud, request), position)

    def assert_holds(self, **keys: Unpack[_ResourceKeys]) -> None:
        """The cloud has such resources now, whatever Terraform believes."""
        require(
            judge_cloud(observe(self.cloud, resources=self.cloud.resources()), expectation(cloud=keys).cloud)
        )

    def assert_requests(self, **keys: Unpack[RequestKeys]) -> None:
        """Such a request was sent, or exactly `count` of them, since the start or the last `restore`."""
        require_requests(self.cloud, self.cloud.journal.since(self._restored_at), keys)

    @contextmanager
    def fault(self, **description: Any) -> Iterator[None]:
        """Arms a fault for the block, in which it must strike."""
        name = f"fault-{next(self._fault_numbers)}"
        fault = self.cloud.faults.arm(name, description)
        try:
            yield
        finally:
            self.cloud.faults.clear(name)
        require([Verdict(fault.strikes > 0, f"the fault strikes: {description}", "it never did")])

    def snapshot(self) -> Snapshot:
        """The cloud, and each workspace's state, files and variables."""
        return Snapshot(self._environment, self._workspaces, self._environment.new_folder())

    def restore(self, snapshot: Snapshot) -> None:
        """Goes back to a snapshot, as often as you like. Armed faults stay armed."""
        if snapshot._environment is not self._environment:
            raise ValueError("This snapshot is of another cloud. Tests share one through `module_azure`.")
        snapshot._restore(self._workspaces)
        self._restored_at = self.cloud.journal.position
