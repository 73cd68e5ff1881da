"""Turns the fakeazure marker and pytest's command line into settings. The command line wins."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date
from itertools import product
from os import PathLike
from pathlib import Path
from types import NoneType
from typing import Any

import pytest

from azure_harness.runtime.environment import Settings
from azure_harness.terraform.configuration.hosts import AllowedHosts
from azure_harness.text import did_you_mean, listed
from azure_harness.toolchain import ToolChoice
from azure_harness.toolchain.choice import Allowances, chosen_providers

SCENARIO_FAULTS = pytest.StashKey[set[str]]()
"""The faults of every collected scenario, which --fakeazure-without-rule may name as well as rules."""

_ENGINES = ("terraform", "tofu")
_KEYS = (
    "module",
    "vars",
    *_ENGINES,
    "azurerm",
    "providers",
    "seed",
    "without_rules",
    "catalogs",
    "as_of",
    "real_time",
    "timeout",
)
_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "module": ((str, PathLike), "a path"),
    "vars": ((Mapping,), "a dict"),
    "providers": ((Mapping,), "a dict of versions by name"),
    "as_of": ((date,), "a datetime.date"),
    "timeout": ((int, float, NoneType), "a number of seconds"),
}

Node = pytest.Item | pytest.Collector


def marked(node: Node) -> dict[str, Any]:
    """The arguments of every marker that applies. The closest wins, and `vars` are merged."""
    merged: dict[str, Any] = {}
    for marker in reversed(list(node.iter_markers("fakeazure"))):
        if len(marker.args) > 1:
            pytest.fail("The fakeazure marker takes one module. Name its other arguments.", pytrace=False)
        given = dict(zip(["module"], marker.args, strict=False)) | dict(marker.kwargs)
        for key in given.keys() - _KEYS:
            hint = did_you_mean(key, _KEYS) or f" It takes: {listed(_KEYS)}."
            pytest.fail(f"The fakeazure marker has no argument '{key}'.{hint}", pytrace=False)
        for key, (types, words) in _TYPES.items():
            if key in given and not isinstance(given[key], types):
                pytest.fail(f"fakeazure: {key} takes {words}, not {given[key]!r}.", pytrace=False)
        if not all(isinstance(each, str) for each in given.get("providers", {}).values()):
            pytest.fail(f"fakeazure: providers takes texts, not {given['providers']!r}.", pytrace=False)
        if given.keys() & _ENGINES:
            merged = {key: value for key, value in merged.items() if key not in _ENGINES}
        merged |= given | {"vars": {**merged.get("vars", {}), **given.get("vars", {})}}
    return merged


def tool_choices(config: pytest.Config, marks: dict[str, Any]) -> dict[str, ToolChoice]:
    """Each engine with each provider, by test id. With no version named, the one id is empty."""
    asked = {tool: config.getoption(f"fakeazure_{tool}") for tool in (*_ENGINES, "azurerm")}
    source = asked if any(asked[engine] for engine in _ENGINES) else marks
    engines: list[Any] = [(engine, each) for engine in _ENGINES for each in _texts(source, engine)]
    providers = _texts(asked, "azurerm") or _texts(marks, "azurerm")
    choices = {}
    for (engine, version), azurerm in product(engines or [(None, None)], providers or [""]):
        words = [f"{engine}-{version}" if engine else "", f"azurerm-{azurerm}" if azurerm else ""]
        choices["-".join(filter(None, words))] = ToolChoice(
            engine, version, {"azurerm": azurerm} if azurerm else {}
        )
    return choices


def parametrize_versions(metafunc: pytest.Metafunc, fixture: str, *, for_module: bool) -> None:
    node = metafunc.definition.getparent(pytest.Module) if for_module else None
    choices = tool_choices(metafunc.config, marked(node or metafunc.definition))
    if "" not in choices:
        metafunc.parametrize(fixture, list(choices.values()), ids=list(choices), indirect=True)


def settings_for(node: Node, choice: ToolChoice | None, own_faults: Collection[str] = ()) -> Settings:
    marks, option = marked(node), node.config.getoption
    others_faults = node.config.stash.get(SCENARIO_FAULTS, set()).difference(own_faults)
    rules_off = [name for name in option("fakeazure_without_rule") or () if name not in others_faults]
    hosts = AllowedHosts(tuple(option("fakeazure_allow_host") or ())).patterns
    catalogs = [node.path.parent / name for name in _texts(marks, "catalogs")]
    allowances = Allowances.given(
        *(option(f"fakeazure_{each}") for each in ("pass_env", "allow_read", "unconfined"))
    )
    asked = ToolChoice(
        providers=chosen_providers(option("fakeazure_provider") or ()),
        mirror=option("fakeazure_provider_mirror"),
        hosts=hosts,
        allowances=allowances,
    )
    by_marker = ToolChoice(providers=marks.get("providers", {}))
    settings = Settings(
        choice=asked.over((choice or ToolChoice()).over(by_marker)),
        seed=marks.get("seed", 0),
        timeout=option("fakeazure_timeout") or marks.get("timeout"),
        without_rules=[*_texts(marks, "without_rules"), *rules_off],
        catalogs=[str(file) for file in (*catalogs, *(option("fakeazure_catalog") or ()))],
        as_of=option("fakeazure_as_of") or marks.get("as_of"),
        real_time=option("fakeazure_real_time") or marks.get("real_time", False),
    )
    return settings if (seed := option("fakeazure_seed")) is None else replace(settings, seed=seed)


def _texts(source: dict[str, Any], key: str) -> list[str]:
    value = source.get(key) or []
    given = value if isinstance(value, list | tuple) else [value]
    texts = [str(each) if isinstance(each, Path) else each for each in given]
    if not all(isinstance(text, str) and text for text in texts):
        pytest.fail(f"fakeazure: {key} takes text or a list of texts, not {value!r}.", pytrace=False)
    return texts
