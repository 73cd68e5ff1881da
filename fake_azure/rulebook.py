"""Every rule and hook that the cloud knows."""

import difflib
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from fake_azure.catalog.shipped import is_shipped
from fake_azure.core.registry import Registry
from fake_azure.core.rules import Rule, UnknownRule

_PACKAGES = ("arm", "services")
_DECLARATION = re.compile(rb'Rule\(\s*name="([^"]+)"')


@cache
def registry() -> Registry:
    found = Registry(*(f"fake_azure.{package}" for package in _PACKAGES))
    found.check_types(is_shipped)
    return found


def all_rules() -> Mapping[str, Rule]:
    """Every rule, by name."""
    return MappingProxyType(dict(sorted(registry().rules.items())))


def is_rule(name: str) -> bool:
    """Seldom imports the services, which leaves that for the time when a provider is starting."""
    return "." in name and (name in names_in_source() or name in registry().rules)


@cache
def names_in_source() -> frozenset[str]:
    """The names of most rules: those that are declared with a literal name."""
    files = (file for package in _PACKAGES for file in Path(__file__).with_name(package).rglob("*.py"))
    return frozenset(name.decode() for file in files for name in _DECLARATION.findall(file.read_bytes()))


def switchable(names: Iterable[str]) -> frozenset[str]:
    """The names, once it is sure that each is a rule that can be switched off."""
    checked = frozenset(names)
    for name in sorted(checked):
        rules = registry().rules  # Only here, so that a cloud starts without importing every service.
        if name not in rules:
            nearest = difflib.get_close_matches(name, rules, n=1)
            hint = f"Did you mean {nearest[0]}?" if nearest else "The rule reference lists them all."
            raise UnknownRule(f"There is no rule named {name!r}. {hint}")
        if rules[name].fixed:
            raise UnknownRule(
                f"The rule {name} cannot be switched off: Azure's API has no meaning without it."
            )
    return checked
