"""Lets `python -m azure_harness` stand in for the `fakeazure` command."""

from azure_harness.cli import main

main()
