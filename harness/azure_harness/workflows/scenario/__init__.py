"""Scenarios: the file format, what a step can do, what it can expect, and the runner."""
