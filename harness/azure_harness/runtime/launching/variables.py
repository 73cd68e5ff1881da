"""Hands a command's -var and -var-file on to the commands that the harness runs around it.

A module's source or a state's key may need them, and a saved plan holds no ephemeral value.
"""

from collections.abc import Sequence

from azure_harness.terraform.arguments import Arguments
from azure_harness.terraform.configuration.versions import Version
from azure_harness.toolchain import Tools

# The first version whose command takes them. "apply" is that of a saved plan.
_SINCE = {
    "terraform": {"apply": "1.10", "get": "1.15", "init": "1.15", "show": "1.15", "state pull": "1.15"},
    "tofu": {"apply": "1.11", "get": "1.8", "init": "1.8", "show": "1.8", "state pull": "1.8"},
}
AROUND_A_PLAN = frozenset(_SINCE["tofu"])


def variable_flags(arguments: Arguments) -> list[str]:
    return [f"-{name}={value}" for name, value in arguments.options if name in ("var", "var-file")]


def as_environment(flags: Sequence[str]) -> dict[str, str]:
    """OpenTofu 1.8 to 1.10 refuse -var with a saved plan, and may need one for the key that opens it."""
    pairs = (each.removeprefix("-var=").partition("=") for each in flags if each.startswith("-var="))
    return {f"TF_VAR_{name}": value for name, _, value in pairs}


def takes_variables(tools: Tools, command: str) -> bool:
    since, version = Version.parse(_SINCE[tools.engine][command]), Version.parse(tools.version)
    return bool(since and version and version.numbers >= since.numbers)
