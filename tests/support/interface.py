"""The public interface as it is today, as lines of text. tests/compatibility holds those of the releases."""

import ast
import inspect
import json
import re
import typing
from pathlib import Path
from unittest.mock import Mock

import fake_azure
from azure_harness import pytest_plugin, testing
from azure_harness.cli.app import build_group
from fake_azure.faults.fault import ArmedFault
from fake_azure.transport.control import api

DOCS = Path(__file__).parents[2] / "docs"
PACKAGES = ("fake_azure", "azure_harness")
SPECIAL_METHODS = ("__enter__", "__iter__")


def python():
    """Only what the manual shows. A member counts if a table names it in a row of its owner's."""
    manual = "".join((DOCS / page).read_text() for page in ("python.md", "pytest.md"))
    for package in (fake_azure, testing):
        for name in _names_in(manual).intersection(package.__all__):
            value = getattr(package, name)
            yield f"from {package.__name__} import {name}"
            if f"`{name}(" in manual:
                yield from _calls(name, value)
            if inspect.isclass(value):
                yield from _members(name, value, manual)
    yield from _members("Cloud.faults", type(fake_azure.Cloud().faults), manual)
    yield from _members("Cloud.faults.arm", ArmedFault, manual)


def _names_in(text):
    """The name that each code span begins with."""
    return set(re.findall(r"`([\w.]*)[^`\n]*`", text))


def _shown_members(owner, manual):
    """A row belongs to the name in its first cell, and to that in its table's heading."""
    for table in re.findall(r"(?:^\|.*\n)+", manual, re.MULTILINE):
        for row in table.splitlines():
            if owner in _names_in(table.split("|")[1] + row.split("|")[1]):
                yield from _names_in(row)


def _members(name, cls, manual):
    declared = {member for base in cls.__mro__ for member in _declared(base)}
    for member in declared & {*_shown_members(name, manual), *SPECIAL_METHODS}:
        value = inspect.getattr_static(cls, member, None)
        yield from _calls(f"{name}.{member}", value) if inspect.isfunction(value) else [f"{name}.{member}"]
    if issubclass(cls, Exception):
        yield from (f"{name} is a {base.__name__}" for base in cls.__mro__[1:-3])


def _declared(cls):
    if not cls.__module__.startswith(PACKAGES):
        return set()
    nodes = ast.walk(ast.parse(inspect.getsource(cls)))
    stored = (node for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store))
    attributes = {node.attr for node in stored if ast.unparse(node.value) == "self"}
    return {*vars(cls), *inspect.get_annotations(cls), *attributes}


def _calls(name, function):
    overloads = typing.get_overloads(function) if inspect.isfunction(function) else []
    for signature in map(inspect.signature, overloads or [function]):
        parameters = [_plain(each) for each in signature.parameters.values() if each.name != "self"]
        yield name + str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def _plain(parameter):
    is_shown = parameter.default is parameter.empty or isinstance(parameter.default, int | str | tuple | None)
    return parameter.replace(annotation=parameter.empty, default=parameter.default if is_shown else ...)


def commands(command=None, words="fakeazure"):
    command = command or build_group()
    yield words
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for number, each in enumerate(arguments, 1):
        argument = f"ARGUMENT-{number}" + ("..." if each.nargs < 0 else "")
        yield f"{words} {argument if each.required else f'[{argument}]'}"
    for each in command.params:
        if each not in arguments:
            value = "" if each.is_flag else " VALUE" + ("..." if each.multiple else "")
            yield from (f"{words} {flag}{value}" for flag in (*each.opts, *each.secondary_opts))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, f"{words} {name}")


def control_api():
    yield from (f"{method} /{path}" for path, methods in api.ROUTES.items() for method in methods)
    yield from (f"GET /journal?{name}=" for name in ("since", *api.FILTERS))


def plugin():
    parser, config = Mock(), Mock()
    pytest_plugin.pytest_addoption(parser)
    yield from (f"option {call.args[0]}" for call in parser.getgroup().addoption.call_args_list)
    pytest_plugin.pytest_configure(config)
    for call in config.addinivalue_line.call_args_list:
        marker, arguments = re.match(r"(\w+)\((.*?)\)", call.args[1]).groups()
        yield from (f"marker {marker} {argument}" for argument in arguments.split(", "))
    decorated = re.findall(r"@pytest\.fixture(.*)\ndef ([a-z]\w*)", inspect.getsource(pytest_plugin))
    yield from (f"fixture {name}{options}" for options, name in decorated)


def rules():
    return (name + (" (fixed)" if rule.fixed else "") for name, rule in fake_azure.all_rules().items())


def scenario_keys():
    # The steps and faults of a variant or a lab are those of a scenario.
    return (line for line in _keys_in("scenario") if not re.search(r"\.(steps|faults)\.", line))


def catalog_keys():
    return (line for line in _keys_in("catalog") if not line.startswith("shared."))  # It takes a type's keys.


def _keys_in(kind):
    """From the published schema, which other tests hold to the code."""
    root = json.loads((DOCS / f"{kind}.schema.json").read_text())

    def below(schema, path, within):
        if not isinstance(schema, dict):
            return
        if (reference := schema.get("$ref")) and reference not in within:
            yield from below(root["$defs"][reference.rpartition("/")[2]], path, {*within, reference})
        for option in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
            yield from below(option, path, within)
        words = [schema["const"]] if "const" in schema else schema.get("enum", ())
        yield from (f"{path[1:]}: {word}" for word in words)
        yield from below(schema.get("items"), path, within)
        for value in (schema.get("additionalProperties"), *schema.get("patternProperties", {}).values()):
            yield from below(value, f"{path}.*", within)
        for key, value in schema.get("properties", {}).items():
            yield f"{path}.{key}"[1:]
            yield from below(value, f"{path}.{key}", within)

    return below(root, "", set())


PARTS = {
    "catalog-keys": catalog_keys,
    "commands": commands,
    "control-api": control_api,
    "pytest-plugin": plugin,
    "python": python,
    "rules": rules,
    "scenario-keys": scenario_keys,
}
