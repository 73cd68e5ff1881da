"""`given:` makes what must already exist, as `check --given` does."""

from pathlib import Path

from pydantic import Field

from azure_harness.errors import BadInput
from azure_harness.results import Acted
from azure_harness.scenario.fields import FilePath, Keys, OneOrMore, Text
from azure_harness.staging import Stage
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


def make_given(stage: Stage, scenario: Path, given: Given) -> Acted:
    from azure_harness.check.given import GivenCloud, read_given
    from azure_harness.check.inputs import Inputs
    from azure_harness.check.provisioning import provide

    path = scenario / given.path
    (found,) = read_given([f"{given.group}={path}" if given.group else str(path)])
    if isinstance(found, GivenCloud):
        try:
            stage.cloud.restore(load_cloud(found.path).snapshot())
        except SnapshotError as error:
            raise BadInput(str(error)) from None
    provide(found, stage, Inputs(scenario, given.var, [scenario / name for name in given.var_file]))
    return Acted(f"given {given.path}", failed=False, ending="made", output="")
