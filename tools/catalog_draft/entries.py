"""Turns requests into catalog entries."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tools.catalog_draft.clients import Request, fields_of

Keys = dict[str, Any]
_SECRET = re.compile(r"(key\d?|password|secret|token)$", re.IGNORECASE)


@dataclass
class _Type:
    name: str
    own: list[Request] = field(default_factory=list)
    below: dict[str, list[Request]] = field(default_factory=lambda: defaultdict(list))

    def using(self, method: str) -> list[Request]:
        requests = [request for request in self.own if request.method == method]
        return [request for request in requests if request.is_called] or requests


def draft(requests: Iterable[Request]) -> dict[str, Keys]:
    """By full type. The first request to name a type decides its spelling."""
    types: dict[str, _Type] = {}
    for request in requests:
        if located := _locate(request):
            name, below = located
            for depth in range(2, name.count("/") + 2):
                parent, _, last = "/".join(name.split("/")[:depth]).rpartition("/")
                spelt = f"{types[parent.lower()].name if depth > 2 else parent}/{last}"
                found = types.setdefault(spelt.lower(), _Type(spelt))
            (found.below[below] if below else found.own).append(request)
    entries = {key: _entry(found) for key, found in types.items() if _is_wanted(found)}
    for key in list(entries):
        # A holder that nobody can create, such as a backup fabric, must be there for its children.
        while (key := key.rpartition("/")[0]).count("/") > 1:
            if key not in entries and not types[key].using("PUT"):
                entries[key] = {"methods": ["GET"], "implicit": ["*"]}
    return {types[key].name: keys for key, keys in sorted(entries.items())}


def _locate(request: Request) -> tuple[str, str] | None:
    """The type that a request is about, and the path below it."""
    starts = [at for at, name in enumerate(request.segments[:-2]) if name.lower() == "providers"]
    if not starts:
        return None
    namespace, *path = request.segments[starts[-1] + 1 :]
    length = len(path) - len(path) % 2
    if request.method == "POST":
        length = max((at + 1 for at, name in enumerate(path) if name == "*"), default=0)
    names, below = path[:length:2], path[length:]
    if not names or length % 2 or "*" in (namespace, *names, *below):
        return None
    return "/".join([namespace[0].upper() + namespace[1:], *names]), "/".join(below)


def _is_wanted(found: _Type) -> bool:
    return any(request.is_called and request.method in ("PUT", "PATCH") for request in found.own)


def _entry(found: _Type) -> Keys:
    puts = found.using("PUT")
    keys: Keys = {"api_versions": sorted({request.api_version for request in found.own} - {""})}
    models = [(request.package, fields_of(request.package, request.model)) for request in puts]
    locations = [fields.get("location") for _, fields in models]
    is_child = found.name.count("/") > 1
    in_group = all("resourcegroups" in map(str.lower, request.segments) for request in puts)
    if not is_child and not (in_group and any(locations)):
        keys["tracked"] = False
    elif not is_child and "string" not in locations:
        keys["location_optional"] = True
    if is_child and any(locations):
        keys["inherits_location"] = True
    shown = [(request.package, fields_of(request.package, request.model)) for request in found.using("GET")]
    if all(fields for _, fields in models + shown) and not any(_has_state(*one) for one in models + shown):
        keys["provisioning_state"] = False
    if models and found.name.startswith("Microsoft.Network/"):
        keys["embedded"] = _embedded(*models[0])
    keys["put"] = _write(puts, created=(201, 200, 202, 204), updated=(200, 201, 202, 204))
    keys["patch"] = _write(found.using("PATCH"), updated=(200, 201, 202, 204))
    keys["delete"] = _write(found.using("DELETE"), status=(200, 204, 202))
    if is_child and not found.using("DELETE"):
        keys["implicit"] = sorted({request.segments[-1] for request in found.own} - {"*"})
    for path, requests in sorted(found.below.items()):
        _add_path(keys, path, [request for request in requests if request.is_called])
    return {name: value for name, value in keys.items() if value not in ({}, [])}


def _has_state(package: Path, fields: dict[str, str]) -> bool:
    return "provisioningState" in fields_of(package, _model(fields.get("properties", "")))


def _embedded(package: Path, fields: dict[str, str]) -> list[str]:
    """The lists whose items look like resources, but have no location to make them links to others."""
    lists = fields_of(package, _model(fields.get("properties", "")))
    items = {name: fields_of(package, _model(kind.replace("[]", ""))) for name, kind in lists.items()}
    return [
        f"properties.{name}"
        for name, item in items.items()
        if "[]" in lists[name] and {"id", "name", "properties"} <= set(item) and "location" not in item
        if name != "privateEndpointConnections"
    ]


def _write(requests: list[Request], **preferences: tuple[int, ...]) -> Keys:
    """The statuses that differ from the usual one, which comes first in each preference."""
    chosen = {name: _status(requests, preferred) for name, preferred in preferences.items()}
    keys: Keys = {name: status for name, status in chosen.items() if status != preferences[name][0]}
    if 202 in chosen.values() and any(request.is_long_running for request in requests):
        keys["poll"] = "both"
    return keys


def _status(requests: list[Request], preferred: tuple[int, ...]) -> int:
    """The first status that every client takes. Where they disagree, the earlier checkout wins."""
    for request in requests:
        preferred = tuple(status for status in preferred if status in request.statuses) or preferred
    return preferred[0]


def _add_path(keys: Keys, path: str, requests: list[Request]) -> None:
    posts = [request for request in requests if request.method == "POST"]
    known = {name.lower() for key in ("actions", "commands") for name in keys.get(key, {})}
    if any(request.method == "PUT" for request in requests):
        keys.setdefault("settings", {})[path] = {}
    if not posts or path.lower() in known:
        return
    first = posts[0]
    answer = {"value": []} if first.model.startswith("[]") else _answer(first.package, first.model)
    if re.search("^(list|get)|/list$", path, re.IGNORECASE):
        keys.setdefault("actions", {})[path] = answer
        return
    answer = answer if "{key@" in str(answer) else {}
    command = _write(posts, status=(200, 204, 202))
    if first.is_long_running and not answer:
        command = {"status": _status(posts, (202, 200, 204)), "poll": "both"}
    if "regenerate" in path.lower():
        command["rotates"] = True
    keys.setdefault("commands", {})[path] = {**command, **({"answer": answer} if answer else {})}


def _answer(package: Path, model: str, depth: int = 2) -> Keys:
    """The keys, connection strings and lists of a response model."""
    answer: Keys = {}
    for name, kind in fields_of(package, model).items():
        key = re.sub("alias|master|access|connectionstring|key$", "", name.lower()) or "primary"
        if kind.lstrip("*") == "string":
            if "connectionstring" in name.lower() and not name.startswith("alias"):
                answer[name] = f"Endpoint=https://{{top_name}}.invalid/;SharedAccessKey={{key@{key}}}"
            elif _SECRET.search(name):
                answer[name] = f"{{key@{key}}}"
            elif name == "keyName":
                answer[name] = "{name}"
        elif "[]" in kind:
            answer[name] = []
        elif depth and (inner := _answer(package, _model(kind), depth - 1)):
            answer[name] = inner
    return answer


def _model(kind: str) -> str:
    return name if (name := kind.lstrip("*")).isidentifier() else ""
