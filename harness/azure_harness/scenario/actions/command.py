"""`run:` runs a shell command in the working copy."""

from azure_harness.results import Acted
from azure_harness.sandbox import Sandbox
from azure_harness.terraform import Workspace


def run_command(sandbox: Sandbox, workspace: Workspace, command: str) -> Acted:
    outcome = sandbox.run(["sh", "-ec", command], cwd=workspace.folder, env=workspace.exported_variables)
    return Acted.of_processes(command.strip(), outcome)
