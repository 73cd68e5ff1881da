"""Reads a Terraform command line the way Terraform does."""

import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.paths import real_path

NEED_NO_CONFIGURATION = frozenset({"", "fmt", "version", "login", "logout", "metadata functions"})
MAKE_A_PLAN = frozenset({"plan", "apply", "destroy", "refresh", "import"})
READ_VARIABLES = MAKE_A_PLAN | {"test", "console"}
INPUTS = ("var-file", "backend-config", "plugin-dir", "target-file", "exclude-file", "plan")
"""The options that may name something for Terraform to read."""

_HAVE_SUBCOMMANDS = frozenset({"state", "workspace", "env", "providers", "metadata"})
_TAKE_A_VALUE = frozenset(
    {"backend-config", "backup", "backup-out", "config", "exclude", "exclude-file", "from-module", "id"}
    | {"generate-config-out", "lock-timeout", "lockfile", "out", "parallelism", "plan", "plugin-dir"}
    | {"replace", "state", "state-out", "target", "target-file", "test-directory", "type", "var", "var-file"}
    | {"json-into", "junit-xml"}
)


@dataclass(frozen=True)
class Arguments:
    """`command` is such as "apply" or "state mv", and empty when only help is asked for."""

    root: Path
    command: str
    options: tuple[tuple[str, str], ...]
    operands: tuple[str, ...]

    @property
    def input_operands(self) -> tuple[str, ...]:
        """Those that name a plan or a state to read."""
        return self.operands if self.command in ("apply", "show", "state push") else ()

    def values(self, name: str) -> list[str]:
        return [value for option, value in self.options if option == name]

    def paths(self, *names: str) -> list[Path]:
        """The file that each option names. Of a repeated option, the last counts."""
        last = [value for name in names for value in self.values(name)[-1:]]
        return [self.root / value for value in last if value not in ("", "-")]

    def is_off(self, name: str) -> bool:
        return any(value.lower() in ("false", "f", "0") for value in self.values(name)[-1:])


@dataclass(frozen=True)
class Call:
    """A command line, and where and with what it is run."""

    args: Sequence[str]
    cwd: Path
    env: Mapping[str, str]

    @cached_property
    def arguments(self) -> Arguments:
        return parse_arguments(self.args, self.cwd, self.env)

    def with_chdir(self, root: Path) -> "Call":
        """The same command, with any -chdir leading to `root`."""
        start = _start_of_command(self.args)
        leading = (f"-chdir={root}" if each.startswith("-chdir=") else each for each in self.args[:start])
        return replace(self, args=(*leading, *self.args[start:]))

    def with_options(self, options: Sequence[str]) -> "Call":
        end = _start_of_command(self.args) + len(self.arguments.command.split())
        return replace(self, args=(*self.args[:end], *options, *self.args[end:]))

    def rewritten(self, change: Callable[[str, str], str | None]) -> "Call":
        """`change` gives each option's new value, or None to drop it. An operand comes with no name."""
        end = _start_of_command(self.args) + len(self.arguments.command.split())
        names = filter(self.env.__contains__, _variables_for(self.arguments.command))
        extra = {name: shlex.join(_rewritten(shlex.split(self.env[name]), change)) for name in names}
        return Call((*self.args[:end], *_rewritten(self.args[end:], change)), self.cwd, {**self.env, **extra})


def parse_arguments(args: Sequence[str], cwd: Path, environment: Mapping[str, str]) -> Arguments:
    start = _start_of_command(args)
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


def _start_of_command(args: Sequence[str]) -> int:
    return next((index for index, word in enumerate(args) if not word.startswith("-")), len(args))


def _variables_for(command: str) -> tuple[str, str]:
    return "TF_CLI_ARGS_" + command.replace(" ", "_").replace("-", "_"), "TF_CLI_ARGS"


def _from_environment(command: str, environment: Mapping[str, str]) -> list[str]:
    names = _variables_for(command)
    try:
        return [word for name in names for word in shlex.split(environment.get(name, ""))]
    except ValueError as error:
        raise BadInput(f"Cannot read {' or '.join(names)}: {error}.") from error


def _split(args: list[str]) -> tuple[tuple[tuple[str, str], ...], tuple[str, ...]]:
    items = [(name, value) for name, value, _ in _items(args) if name != "--"]
    return tuple(each for each in items if each[0]), tuple(value for name, value in items if not name)


def _rewritten(args: Sequence[str], change: Callable[[str, str], str | None]) -> Iterator[str]:
    for name, value, words in _items(args):
        if (new := change(name, value)) == value:
            yield from words
        elif new is not None:
            yield f"-{name}={new}" if name else new


def _items(args: Sequence[str]) -> Iterator[tuple[str, str, list[str]]]:
    """Each option's name, its value and the words that gave it. An operand has no name."""
    words = iter(args)
    for word in words:
        name, equals, value = word.lstrip("-").partition("=")
        if word == "--":
            yield word, "", [word]
            yield from (("", each, [each]) for each in words)
        elif word == "-" or not word.startswith("-"):
            yield "", word, [word]
        elif equals or name not in _TAKE_A_VALUE:
            yield name, value if equals else "true", [word]
        else:
            rest = list(islice(words, 1))
            yield name, "".join(rest), [word, *rest]
