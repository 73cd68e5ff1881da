"""Finds the requests that a provider checkout makes, by reading its Go source."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from http import HTTPStatus
from pathlib import Path

_HASHICORP_SDK = "github.com/hashicorp/go-azure-sdk/resource-manager/"
_COMMON_IDS = "github.com/hashicorp/go-azure-helpers/resourcemanager/commonids"
_IMPORT = re.compile(rf'"({_HASHICORP_SDK}[^"]+|github.com/[^"]+/(?:mgmt|kermit/sdk)/[^"]+)"')
_STATUSES = {status.name.replace("_", ""): status.value for status in HTTPStatus}


@dataclass(frozen=True)
class Request:
    method: str
    segments: tuple[str, ...]
    """The path, with `*` for each name."""
    statuses: frozenset[int]
    is_long_running: bool
    api_version: str
    package: Path
    model: str
    """The Go type of the body of a PUT, or of any other method's answer."""
    is_called: bool


def requests_in(checkout: Path) -> Iterator[Request]:
    vendor, used = checkout / "vendor", dict[str, set[str]]()
    for service in sorted((checkout / "internal/services").iterdir()):
        source = "".join(_read(path) for path in service.rglob("*.go") if not path.stem.endswith("_test"))
        names = {
            re.sub("(Callback)?ThenPoll$|Complete$", "", name)
            for name in set(re.findall(r"\.([A-Z]\w+)\(", source))
        }
        names |= {name.removesuffix("WithBaseURI") for name in names}
        for package in set(_IMPORT.findall(source)):
            used.setdefault(package, set()).update(names)
    for package, names in sorted(used.items()):
        if package.startswith(_HASHICORP_SDK):
            yield from _hashicorp_requests(vendor / package, vendor / _COMMON_IDS, names)
        else:
            yield from _autorest_requests(vendor / package, names)


@cache
def fields_of(package: Path, model: str) -> dict[str, str]:
    """A model's Go types, by JSON name."""
    path = package / f"model_{model.lower()}.go"
    body = _first(
        rf"(?s)type {re.escape(model)} struct {{(.*?)\n}}",
        _read(path if path.is_file() else package / "models.go"),
    )
    return {name: kind for kind, name in re.findall(r'(\S+)\s+`json:"([^",]+)', body)}


def _hashicorp_requests(package: Path, common_ids: Path, called: set[str]) -> Iterator[Request]:
    version = _first(r'defaultApiVersion = "(.+)"', _read(package / "version.go"))
    for path in sorted(package.glob("method_*.go")):
        source = _read(path)
        signature = re.search(r"\) ([A-Z]\w*)\(ctx context.Context, id ([\w.]+)(?:, input (\w+))?", source)
        if signature is None:
            continue
        name, id_type, sent = signature.groups()
        id_path = _id_paths(common_ids if "." in id_type else package).get(id_type.rpartition(".")[2], "")
        method = _first(r"(?:http\.Method|autorest\.As)(Get|Put|Patch|Post|Delete)\b", source).upper()
        yield Request(
            method,
            _segments(id_path + _first(r'Sprintf\("%s(/[^"]*)", id\.ID', source)),
            _statuses(_first(r"(?s)(?:ExpectedStatusCodes: |ErrorUnlessStatusCode)(.*?)[})]", source)),
            "ThenPoll(" in source,
            version,
            package,
            (method == "PUT" and sent) or _first(r"\tModel +\*((?:\[\])?\w+)", source),
            name in called,
        )


def _autorest_requests(package: Path, called: set[str]) -> Iterator[Request]:
    for path in sorted(package.glob("*.go")):
        source = _read(path)
        functions = {
            (client, name): body
            for client, name, body in re.findall(r"(?s)\nfunc \(client (\w+)\) (\w+)(.*?)\n}\n", source)
        }
        for (client, preparer), body in functions.items():
            name = preparer.removesuffix("Preparer")
            responder = functions.get((client, f"{name}Responder"))
            if name == preparer or responder is None:
                continue
            yield Request(
                _first(r"autorest\.As(Get|Put|Patch|Post|Delete)\b", body).upper(),
                _segments(_first(r'WithPath(?:Parameters)?\("([^"]+)"', body)),
                _statuses(_first(r"ErrorUnlessStatusCode(.*)", responder)),
                "NewFutureFromResponse" in functions.get((client, f"{name}Sender"), ""),
                _first(r'APIVersion = "(.+)"', body),
                package,
                _first(r"\(result (\w+),", responder),
                name in called and f"New{client}" in called,
            )


@cache
def _id_paths(package: Path) -> dict[str, str]:
    source = "".join(map(_read, package.glob("*.go" if package.name == "commonids" else "id_*.go")))
    return dict(re.findall(r'func \(id \*?(\w+)\) ID\(\) string {\s+fmtString := "(.*)"', source))


def _segments(path: str) -> tuple[str, ...]:
    return tuple("*" if re.search("[%{]", segment) else segment for segment in path.split("/") if segment)


def _statuses(source: str) -> frozenset[int]:
    return frozenset(_STATUSES.get(name.upper(), 0) for name in re.findall(r"http\.Status(\w+)", source))


def _first(pattern: str, source: str) -> str:
    found = re.search(pattern, source)
    return found[1] if found else ""


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.is_file() else ""
