"""Finds the rules, hooks and routes that the cloud's modules declare."""

import importlib
import pkgutil
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Any

from fake_azure.core.hooks import ANY, Endpoint, Event, Handler, Hook, Route
from fake_azure.core.rules import Rule


class Registry:
    """Never changes once built, so every cloud in a process can share one."""

    def __init__(self, *packages: str) -> None:
        self.rules: dict[str, Rule] = {}
        self._hooks: defaultdict[tuple[Event, str], list[Callable[..., Any]]] = defaultdict(list)
        self._routes: defaultdict[str, list[Route]] = defaultdict(list)
        self._endpoints: list[Route] = []
        # One module may import another's declaration, which must still count once.
        for declared in {id(value): value for value in _module_values(packages)}.values():
            self._add(declared)
        for routes in (self._endpoints, *self._routes.values()):
            routes.sort(key=lambda route: route.pattern.generality)
        self._endpoints_on = lru_cache(maxsize=64)(self._find_endpoints)

    def hooks(self, event: Event, subject: str) -> list[Callable[..., Any]]:
        return [*self._hooks.get((event, ANY), ()), *self._hooks.get((event, subject.lower()), ())]

    def route(self, method: str, path: str, resource_type: str = "") -> Handler | None:
        """The handler for a path below a resource of this type, or for a whole path if none is given."""
        return _first_match(self._routes.get(resource_type.lower(), ()), method, path)

    def endpoint(self, host: str, method: str, path: str) -> Handler | None:
        return _first_match(self._endpoints_on(host), method, path)

    def _find_endpoints(self, host: str) -> list[Route]:
        return [endpoint for endpoint in self._endpoints if re.fullmatch(endpoint.owner, host)]

    def _add(self, declared: object) -> None:
        if isinstance(declared, Rule):
            if self.rules.setdefault(declared.name, declared) is not declared:
                raise ValueError(f"two rules are named {declared.name}")
        elif isinstance(declared, Hook):
            for subject in declared.subjects:
                self._hooks[declared.event, subject.lower()].append(declared.run)
        elif isinstance(declared, Endpoint):
            self._endpoints.append(declared)
        elif isinstance(declared, Route):
            for owner in declared.owner.split(" "):
                self._routes[owner].append(declared)


def _module_values(packages: Iterable[str]) -> Iterator[object]:
    for package in map(importlib.import_module, packages):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            yield from vars(importlib.import_module(module.name)).values()


def _first_match(routes: Iterable[Route], method: str, path: str) -> Handler | None:
    for route in routes:
        takes_method = method in route.methods or ANY in route.methods
        if takes_method and (placeholders := route.pattern.match(path)) is not None:
            return partial(route.handle, **placeholders)
    return None
