"""Keeps one azurerm process running between Terraform commands, wherever that changes no outcome."""

from azure_harness.warm.keeper import Loan, WarmProvider
from azure_harness.warm.needs import Command

__all__ = ["Command", "Loan", "WarmProvider"]
