"""The `fakeazure` command line: one module for each command."""

from azure_harness.cli.app import main

__all__ = ["main"]
