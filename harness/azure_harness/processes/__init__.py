"""Runs commands so that nothing they start outlives them, or the harness."""

from azure_harness.processes.background import Background
from azure_harness.processes.command import Outcome, run_attached, run_captured
from azure_harness.processes.launcher import write_launcher

__all__ = ["Background", "Outcome", "run_attached", "run_captured", "write_launcher"]
