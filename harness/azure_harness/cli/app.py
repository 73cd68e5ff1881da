"""Puts the commands together, and turns expected errors and signals into exit statuses."""

import os
import platform
import signal
import sys
from types import FrameType
from typing import Annotated

import typer

from azure_harness.cli import docker, start_up
from azure_harness.cli.check import check
from azure_harness.cli.doctor import doctor
from azure_harness.cli.env import env
from azure_harness.cli.exec import exec_command
from azure_harness.cli.list import list_scenarios
from azure_harness.cli.options import notify
from azure_harness.cli.run import run
from azure_harness.cli.serve import serve
from azure_harness.errors import EnvironmentFault, HarnessError

_RUNS_ANYWHERE = ("list", "doctor")
_DOCKER_HINT = "Run the command in a container. It may also follow the command's name."


def main() -> None:
    start_up.collect_garbage_rarely()
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", None)):  # Windows has no SIGHUP.
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _unwind)
    try:
        _step_outside_any_sandbox()
        app = _build_app()
        words = docker.without_flag(app, sys.argv[1:])
        _require_linux(app, words)
        app(words, prog_name="fakeazure")
    except HarnessError as error:
        notify(f"error: {error}")
        sys.exit(error.exit_status)
    except OSError as error:
        notify(f"error: {error}")
        sys.exit(EnvironmentFault.exit_status)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    finally:
        start_up.skip_last_collection()


def _step_outside_any_sandbox() -> None:
    if "FAKEAZURE_HOME" in os.environ:
        from azure_harness.sandbox.outer_network import restore_outer_network

        restore_outer_network()


def _require_linux(app: typer.Typer, words: list[str]) -> None:
    """Before the command imports anything that other systems lack."""
    needs_linux = {command.name for command in app.registered_commands}.difference(_RUNS_ANYWHERE)
    if platform.system() != "Linux" and needs_linux.intersection(words[:1]) and not docker.HELP & {*words}:
        raise EnvironmentFault(
            f"`fakeazure {words[0]}` needs Linux. On {platform.system()} the container is the way in: "
            f"add {docker.FLAG}."
        )


def _build_app() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_fakeazure)
    app.command("list")(list_scenarios)
    app.command("run")(run)
    # Everything from the command's name onwards is the command's own, with or without `--`.
    app.command("exec", context_settings={"allow_interspersed_args": False})(exec_command)
    app.command("check")(check)
    app.command("serve")(serve)
    app.command("env")(env)
    app.command("doctor")(doctor)
    return app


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


def _unwind(number: int, _frame: FrameType | None) -> None:
    """Leave as Ctrl-C does, through every `finally`, so that commands are stopped and files put back."""
    raise SystemExit(128 + number)
