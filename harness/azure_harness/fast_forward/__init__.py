"""Skips the time that providers spend asleep, by stepping their monotonic clocks.

`procfs` reads processes, `clock` steps one, `self_test` proves that this machine allows both, `stillness`
decides whether a step is safe, and `watcher` puts them together. docs/fast-forward.md has the reasoning.
"""

from azure_harness.fast_forward.watcher import FastForward

__all__ = ["FastForward"]
