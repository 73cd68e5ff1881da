"""Drives real Terraform against a fake Azure.

The public interface is the command line, the pytest plugin and the names in `azure_harness.testing.__all__`,
with the members that docs/architecture.md lists. Everything else is private.
"""
