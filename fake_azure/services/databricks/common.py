"""What every part of the Databricks service shares."""

from fake_azure.core.evidence import source
from fake_azure.core.resource import Resource
from fake_azure.services.members import choice

WORKSPACE = "Microsoft.Databricks/workspaces"
RECORDING = source(
    "Azure/azure-cli-extensions",
    "src/databricks/azext_databricks/tests/latest/recordings/test_databricks.yaml",
)
OWN_ERROR = "Azure's answer is not on record, so the status, the code and the message are the fake's own."


def parameter(workspace: Resource, name: str) -> str:
    return workspace.read(f"properties.parameters.{name}.value", str) or ""


def is_on(workspace: Resource, name: str) -> bool:
    return bool(workspace.read(f"properties.parameters.{name}.value", bool))


def is_injected(workspace: Resource) -> bool:
    """Whether its clusters run in the caller's virtual network."""
    return bool(parameter(workspace, "customVirtualNetworkId"))


def is_serverless(workspace: Resource) -> bool:
    """Whether it runs nothing in the caller's subscription, and so has no managed group."""
    return choice(workspace, "properties.computeMode") == "serverless"
