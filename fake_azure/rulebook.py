"""Every rule and hook that the cloud knows."""

import difflib
from collections.abc import Iterable, Mapping
from functools import cache
from types import MappingProxyType

from fake_azure.core.registry import Registry
from fake_azure.core.rules import Rule, UnknownRule


@cache
def registry() -> Registry:
    return Registry("fake_azure.arm", "fake_azure.services")


def all_rules() -> Mapping[str, Rule]:
    """Every rule, by name."""
    return MappingProxyType(dict(sorted(registry().rules.items())))


def switchable(names: Iterable[str]) -> frozenset[str]:
    """The names, once it is sure that each is a rule that can be switched off."""
    checked = frozenset([names] if isinstance(names, str) else names)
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
