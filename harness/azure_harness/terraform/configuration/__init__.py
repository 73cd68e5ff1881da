"""Reads, copies and edits Terraform configurations without running Terraform."""

from azure_harness.terraform.configuration.copying import copy_module
from azure_harness.terraform.configuration.editing import lift_constraints, use_local_backend
from azure_harness.terraform.configuration.model import (
    Backend,
    Configuration,
    Engine,
    Requirement,
    provider_address,
)
from azure_harness.terraform.configuration.reader import read_configuration

__all__ = [
    "Backend",
    "Configuration",
    "Engine",
    "Requirement",
    "copy_module",
    "lift_constraints",
    "provider_address",
    "read_configuration",
    "use_local_backend",
]
