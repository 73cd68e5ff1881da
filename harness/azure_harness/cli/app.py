"""Puts the commands together, and turns expected errors into exit statuses."""

import os
import platform
import sys
from typing import Annotated, Any

import typer

from azure_harness.cli import docker, start_up
from azure_harness.cli.commands import COMMANDS
from azure_harness.cli.options import notify
from azure_harness.cli.streams import guard_streams
from azure_harness.errors import SYSTEM_ERRORS, EnvironmentFault, HarnessError, fault_of

_DOCKER_HINT = "Run the command in a container. It may also follow the command's name."


def main() -> None:
    guard_streams()
    start_up.collect_garbage_rarely()
    start_up.switch_threads_often()
    try:
        _step_outside_any_sandbox()
        group = build_group(sys.argv[1:])
        words = docker.without_flag(group, sys.argv[1:])
        _require_linux(words)
        group(words, prog_name="fakeazure")
    except HarnessError as error:
        notify(f"error: {error}")
        sys.exit(error.exit_status)
    except SYSTEM_ERRORS as error:
        notify(f"error: {fault_of(error)}")
        sys.exit(EnvironmentFault.exit_status)
    finally:
        start_up.skip_last_collection()


def _step_outside_any_sandbox() -> None:
    if "FAKEAZURE_HOME" in os.environ:
        from azure_harness.sandbox.outer_network import restore_outer_network

        restore_outer_network()


def _require_linux(words: list[str]) -> None:
    """Before the command imports anything that other systems lack."""
    command = COMMANDS.get(words[0]) if words else None
    if command and command.needs_linux and platform.system() != "Linux" and not docker.HELP & {*words}:
        raise EnvironmentFault(
            f"`fakeazure {words[0]}` needs Linux. On {platform.system()} the container is the way in: "
            f"add {docker.FLAG}."
        )


def build_group(words: list[str]) -> Any:
    """With the command that `words` call, or else with all of them, for the help or a suggestion."""
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback()(_fakeazure)
    called = next((word for word in words if word != docker.FLAG), "")
    for name in [called] if called in COMMANDS else COMMANDS:
        COMMANDS[name].add_to(app, name)
    group = typer.main.get_command(app)
    _show_flags_bare(group)
    return group


def _show_flags_bare(command: Any, parent: Any = None) -> None:
    """Typer's help puts `<bool>` after a flag, as if it took a value."""
    context = command.context_class(command, parent, **command.context_settings)
    for parameter in command.get_params(context):
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    for subcommand in getattr(command, "commands", {}).values():
        _show_flags_bare(subcommand, context)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"fakeazure {version('fake-azure')}")
        raise typer.Exit


def _fakeazure(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
    in_container: Annotated[  # only for the help: `docker.without_flag` has taken it off by now
        bool, typer.Option(docker.FLAG, help=_DOCKER_HINT)
    ] = False,
) -> None:
    """Real Terraform against a fake Azure that says no where Azure says no."""
