"""What scenarios, checks, labs, experiments and pytest's fixtures all run on."""

from azure_harness.staging.stage import Listener, Settings, Stage

__all__ = ["Listener", "Settings", "Stage"]
