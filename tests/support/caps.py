"""Runs a script in a process of its own, under a cap on memory and on CPU time."""

import json
import subprocess
import sys
from pathlib import Path

CAPS = """
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({megabytes} * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
sys.path.append({root!r})
"""


def capped(script, given=None, cwd=None, megabytes=768):
    """The lines of its standard error. It reads `given` as JSON, and must succeed."""
    caps = CAPS.format(megabytes=megabytes, root=str(Path(__file__).parents[2]))
    command = [sys.executable, "-c", caps + script]
    done = subprocess.run(
        command, input=json.dumps(given), cwd=cwd, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stderr.splitlines()
