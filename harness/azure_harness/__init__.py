"""Drives real Terraform against a fake Azure.

The public interface is the command line, and the pytest plugin as docs/pytest.md shows it. Everything else
is private.
"""
