"""A running cloud, with an environment and a `terraform` that lead nowhere else."""

from azure_harness.sandbox.sandbox import Sandbox

__all__ = ["Sandbox"]
