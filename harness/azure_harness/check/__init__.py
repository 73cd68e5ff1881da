"""Checks a root module on a copy: it must apply, settle and destroy."""

from azure_harness.check.inputs import Inputs
from azure_harness.check.life_cycle import check_module

__all__ = ["Inputs", "check_module"]
