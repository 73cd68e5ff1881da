"""Small git repositories."""

import subprocess

from tests.support.trees import write_tree

_SETTINGS = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")


def git(root, *arguments):
    return subprocess.run(
        ["git", *_SETTINGS, *arguments], cwd=root, capture_output=True, text=True, check=True
    ).stdout


def commit(root, files):
    write_tree(root, files)
    git(root, "init", "--quiet")
    git(root, "add", "--all")
    git(root, "commit", "--quiet", "--message", "Change")
