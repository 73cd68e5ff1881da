"""Skips the time that providers spend asleep, by stepping their monotonic clocks.

`procfs` reads processes, `clock` steps one, `self_test` proves that this machine allows both, `stillness`
and `connections` decide whether a step is safe, and `watcher` puts them together. See docs/fast-forward.md.
"""

from azure_harness.fast_forward.watcher import FastForward

__all__ = ["FastForward"]
