"""`run:` runs a shell command in the working copy."""

import json

from azure_harness.results import Acted
from azure_harness.sandbox import Sandbox
from azure_harness.terraform import Workspace


def run_command(sandbox: Sandbox, workspace: Workspace, command: str) -> Acted:
    variables = {
        f"TF_VAR_{name}": value if isinstance(value, str) else json.dumps(value)
        for name, value in workspace.variables.items()
    }
    outcome = sandbox.run(["sh", "-ec", command], cwd=workspace.folder, env=variables)
    return Acted.of_processes(command.strip(), outcome)
