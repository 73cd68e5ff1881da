"""`fakeazure env`: the variables that point a shell at a served cloud."""

import os
import shlex
from pathlib import Path

from azure_harness.cli.options import notify


def env() -> None:
    """Print what points a shell at `fakeazure serve`. Use it as: eval "$(fakeazure env)"."""
    from azure_harness.sandbox.serving import find_served

    cwd = Path.cwd()
    project, environment = find_served(cwd)
    if not cwd.is_relative_to(project):
        notify(f"Using the cloud that is served in {project}.")
    kept = environment.for_child(os.environ, keep_inputs=True)
    for name in sorted(os.environ.keys() - kept.keys()):
        if name.isascii() and name.isidentifier():  # a shell can name no others
            print(f"unset {name}")
    for name, value in sorted({**environment.settings, **environment.wiring}.items()):
        print(f"export {name}={shlex.quote(value)}")
    if os.get_exec_path()[: len(environment.path)] != environment.path:
        print(f'export PATH={shlex.quote(os.pathsep.join(environment.path))}:"$PATH"')
