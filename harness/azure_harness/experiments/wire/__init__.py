"""How two runs differ on the wire, once order, polling and chance are taken out."""

from azure_harness.experiments.wire.comparing import WireDiff, compare
from azure_harness.experiments.wire.recording import Recording
from azure_harness.experiments.wire.rendering import diff_lines, diff_panels, diff_record

__all__ = ["Recording", "WireDiff", "compare", "diff_lines", "diff_panels", "diff_record"]
