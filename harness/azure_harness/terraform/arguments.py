"""Reads a Terraform command line the way Terraform does."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.paths import real_path

_HAVE_SUBCOMMANDS = frozenset({"state", "workspace", "env", "providers", "metadata"})
_TAKE_A_VALUE = frozenset(
    {"backend-config", "backup", "backup-out", "config", "exclude", "exclude-file", "from-module", "id"}
    | {"generate-config-out", "lock-timeout", "lockfile", "out", "parallelism", "plan", "plugin-dir"}
    | {"replace", "state", "state-out", "target", "target-file", "test-directory", "type", "var", "var-file"}
)


@dataclass(frozen=True)
class Arguments:
    """`command` is such as "apply" or "state mv", and empty when only help is asked for."""

    root: Path
    command: str
    options: tuple[tuple[str, str], ...]
    operands: tuple[str, ...]

    def values(self, name: str) -> list[str]:
        return [value for option, value in self.options if option == name]

    def paths(self, *names: str) -> list[Path]:
        """The file that each option names. Of a repeated option, the last counts."""
        last = [value for name in names for value in self.values(name)[-1:]]
        return [self.root / value for value in last if value not in ("", "-")]

    def is_off(self, name: str) -> bool:
        return any(value.lower() in ("false", "f", "0") for value in self.values(name)[-1:])


def parse_arguments(args: Sequence[str], cwd: Path, environment: Mapping[str, str]) -> Arguments:
    start = next((index for index, word in enumerate(args) if not word.startswith("-")), len(args))
    chdir = [word.removeprefix("-chdir=") for word in args[:start] if word.startswith("-chdir=")]
    root = real_path(cwd.joinpath(*chdir[-1:]))
    if not root.is_dir():
        raise BadInput(f"Terraform cannot work in {root}: there is no such folder.")
    if start == len(args) or {"-h", "-help", "--help"} & set(args):
        return Arguments(root, "", (), ())
    if {"-v", "-version", "--version"} & set(args):
        return Arguments(root, "version", (), ())
    end = start + 1
    if args[start] in _HAVE_SUBCOMMANDS and end < len(args) and not args[end].startswith("-"):
        end += 1
    command = " ".join(args[start:end])
    return Arguments(root, command, *_split([*_from_environment(command, environment), *args[end:]]))


def _from_environment(command: str, environment: Mapping[str, str]) -> list[str]:
    names = ("TF_CLI_ARGS_" + command.replace(" ", "_").replace("-", "_"), "TF_CLI_ARGS")
    try:
        return [word for name in names for word in shlex.split(environment.get(name, ""))]
    except ValueError as error:
        raise BadInput(f"Cannot read {' or '.join(names)}: {error}.") from error


def _split(args: list[str]) -> tuple[tuple[tuple[str, str], ...], tuple[str, ...]]:
    options: list[tuple[str, str]] = []
    operands: list[str] = []
    words = iter(args)
    for word in words:
        if word == "--":
            operands += words
        elif word.startswith("-") and word != "-":
            name, equals, value = word.lstrip("-").partition("=")
            options.append((name, value if equals else next(words, "") if name in _TAKE_A_VALUE else "true"))
        else:
            operands.append(word)
    return tuple(options), tuple(operands)
