"""Runs a command that was typed in the user's own folder on a lasting copy of it. See docs/exec.md."""
