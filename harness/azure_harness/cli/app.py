"""Puts the commands together, and turns expected errors and signals into exit statuses."""

import os
import signal
import sys
from types import FrameType
from typing import Annotated

import typer

from azure_harness.cli import start_up
from azure_harness.cli.check import check
from azure_harness.cli.doctor import doctor
from azure_harness.cli.env import env
from azure_harness.cli.exec import exec_command
from azure_harness.cli.list import list_scenarios
from azure_harness.cli.options import notify
from azure_harness.cli.run import run
from azure_harness.cli.serve import serve
from azure_harness.errors import EnvironmentFault, HarnessError


def main() -> None:
    start_up.collect_garbage_rarely()
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _unwind)
    try:
        _step_outside_any_sandbox()
        _build_app()(prog_name="fakeazure")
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
) -> None:
    """Real Terraform against a fake Azure that says no where Azure says no."""


def _unwind(number: int, _frame: FrameType | None) -> None:
    """Leave as Ctrl-C does, through every `finally`, so that commands are stopped and files put back."""
    raise SystemExit(128 + number)
