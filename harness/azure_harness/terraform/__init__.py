"""Reads configurations, command lines, plans, states and diagnostics. It starts no process."""
