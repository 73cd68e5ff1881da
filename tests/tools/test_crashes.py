"""A few of the kills that `make crashes` does a hundred of."""

import subprocess
import sys
from pathlib import Path


def test_a_killed_server_loses_no_acknowledged_write():
    command = [sys.executable, "-m", "tools.crashes", "--kills", "4"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert "writes were acknowledged" in done.stdout
