"""Runs a command of ours in a container. All of this package works on macOS and Windows too."""
