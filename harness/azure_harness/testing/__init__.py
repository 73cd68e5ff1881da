"""What the pytest plugin's fixtures give to a test. The names listed here are its whole public interface."""

from azure_harness.testing.azure import Azure
from azure_harness.testing.outcomes import CommandFailed, Plan, Result, raises
from azure_harness.testing.snapshots import Snapshot
from azure_harness.testing.workspace import Workspace

__all__ = ["Azure", "CommandFailed", "Plan", "Result", "Snapshot", "Workspace", "raises"]
