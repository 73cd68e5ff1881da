"""Puts the real az on a sandbox's PATH, logged in to the fake."""

from azure_harness.az.launcher import install_launcher
from azure_harness.az.profile import QUIET_SETTINGS, log_in

__all__ = ["QUIET_SETTINGS", "install_launcher", "log_in"]
