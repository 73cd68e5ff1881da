"""Runs Terraform: one command in, one typed outcome out."""

from azure_harness.terraform.launch import Launch, Launcher
from azure_harness.terraform.plan import Plan, ResourceChange
from azure_harness.terraform.state import Instance, State
from azure_harness.terraform.workspace import Convergence, Workspace

__all__ = [
    "Convergence",
    "Instance",
    "Launch",
    "Launcher",
    "Plan",
    "ResourceChange",
    "State",
    "Workspace",
]
