"""Finds, installs and verifies Terraform, OpenTofu and providers."""

from azure_harness.toolchain.azure_cli import AZ_VERSION
from azure_harness.toolchain.choice import ToolChoice
from azure_harness.toolchain.resolver import Toolchain
from azure_harness.toolchain.tools import InstalledProvider, Tools

__all__ = ["AZ_VERSION", "InstalledProvider", "ToolChoice", "Toolchain", "Tools"]
