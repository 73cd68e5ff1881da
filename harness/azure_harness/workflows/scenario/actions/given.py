"""`given:` makes what must already exist, as `check --given` does."""

from pathlib import Path

from pydantic import Field

from azure_harness.errors import BadInput
from azure_harness.results import ActionResult
from azure_harness.runtime.environment import Environment
from azure_harness.workflows.check.given import GivenCloud, read_given
from azure_harness.workflows.check.inputs import Inputs
from azure_harness.workflows.check.provisioning import provide
from azure_harness.workflows.scenario.fields import FilePath, Keys, OneOrMore, Text
from fake_azure import SnapshotError, load_cloud


class Given(Keys):
    """Something that exists before the configuration does, and is no part of its state."""

    path: FilePath
    """A root module, a .tf file, an ARM template, a list of resources or a saved cloud."""
    group: Text | None = None
    """The resource group for a template."""
    var: OneOrMore[Text] = Field(default_factory=list)
    """Each NAME=VALUE, for a module that lacks a variable."""
    var_file: OneOrMore[FilePath] = Field(default_factory=list)
    """Files of variables, for a module that lacks one."""


def make_given(environment: Environment, scenario: Path, given: Given) -> ActionResult:
    path = scenario / given.path
    (found,) = read_given([f"{given.group}={path}" if given.group else str(path)])
    if isinstance(found, GivenCloud):
        try:
            environment.cloud.restore(load_cloud(found.path).snapshot())
        except SnapshotError as error:
            raise BadInput(str(error)) from None
    provide(found, environment, Inputs(scenario, given.var, [scenario / name for name in given.var_file]))
    return ActionResult(f"given {given.path}", failed=False, ending="made", output="")
