"""Keeps Terraform, and all that it starts, from touching anything real. See docs/safety.md.

`confiner` writes a `Policy` for each command. The process that starts the command enforces it, with
`spawning`, `landlock`, `seccomp` and `gate`. That process has no site packages, so this file imports nothing.
"""
