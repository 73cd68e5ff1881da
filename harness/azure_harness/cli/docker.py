"""`--docker`, which every command takes, before or after its name."""

from collections.abc import Iterator, Sequence
from typing import Any

from azure_harness.errors import BadInput
from azure_harness.text import notify

FLAG = "--docker"
HELP = {"-h", "--help"}


def without_flag(group: Any, words: Sequence[str]) -> list[str]:
    """The command line to run here. If it asks for a container, it is run there, and this never returns."""
    if FLAG not in words:
        return list(words)
    rest = list(words)
    while rest[:1] == [FLAG]:
        del rest[0]
    if not rest or rest[0] not in group.commands:
        return [word for word in rest if word != FLAG] or ["--help"]
    name, *arguments = rest
    items = list(_own_items(group.commands[name], arguments))
    program = arguments[sum(map(len, items)) :]
    options = [word for item in items if item != [FLAG] for word in item]
    if (words[0] != FLAG and [FLAG] not in items) or any(item[0] in HELP for item in items):
        return [name, *options, *program]

    from azure_harness.runtime.container.running import run_in_container
    from azure_harness.runtime.container.settings import Invocation

    port = _served_port(items) if name == "serve" else 0
    raise SystemExit(run_in_container(Invocation(name, options, program, port), notify))


def _own_items(command: Any, words: Sequence[str]) -> Iterator[list[str]]:
    """Each option with its value, and each argument, up to where another program's words begin."""
    takes_value = {
        spelling
        for parameter in command.params
        if parameter.param_type_name == "option" and not parameter.is_flag
        for spelling in parameter.opts
    }
    ends_at_argument = command.context_settings.get("allow_interspersed_args") is False
    rest = list(words)
    while rest and rest[0] != "--" and (rest[0].startswith("-") or not ends_at_argument):
        if subcommand := getattr(command, "commands", {}).get(rest[0]):
            yield rest[:1]
            yield from _own_items(subcommand, rest[1:])
            return
        size = 2 if rest[0] in takes_value else 1
        yield rest[:size]
        del rest[:size]


def _served_port(items: Sequence[Sequence[str]]) -> int:
    given = dict("=".join(item).partition("=")[::2] for item in items)
    if "--host" in given:
        raise BadInput("With --docker, serve is published on loopback only. Leave out --host.")
    port = given.get("--port", "0")
    if not port.isdecimal() or int(port) > 65535:
        raise BadInput(f'--port takes a number from 0 to 65535, not "{port}".')
    return int(port)
