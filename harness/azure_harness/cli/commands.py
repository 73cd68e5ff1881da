"""The table of commands. Only the one that is called is imported."""

from dataclasses import dataclass
from importlib import import_module

import typer


@dataclass(frozen=True)
class Command:
    target: str
    """MODULE:NAME in this package: a function, or a `typer.Typer` for a group of subcommands."""
    needs_linux: bool = True
    wraps_a_program: bool = False
    """Everything from the first argument onwards is that program's own, with or without `--`."""

    def add_to(self, app: typer.Typer, name: str) -> None:
        module, _, attribute = self.target.partition(":")
        found = getattr(import_module(f"{__package__}.{module}"), attribute)
        if isinstance(found, typer.Typer):
            app.add_typer(found, name=name, no_args_is_help=True)
        else:
            app.command(name, context_settings={"allow_interspersed_args": not self.wraps_a_program})(found)


# `--help` imports them all, so each module leaves its heavy imports to its function.
COMMANDS = {
    "list": Command("list:list_scenarios", needs_linux=False),
    "run": Command("run:run"),
    "exec": Command("exec:exec_command", wraps_a_program=True),
    "check": Command("check:check"),
    "serve": Command("serve:serve"),
    "env": Command("env:env"),
    "lab": Command("lab:app"),
    "cache": Command("cache:app"),
    "matrix": Command("matrix:matrix"),
    "diff": Command("diff:diff"),
    "bisect": Command("bisect:bisect"),
    "sweep": Command("sweep:sweep"),
    "doctor": Command("doctor:doctor", needs_linux=False),
}
