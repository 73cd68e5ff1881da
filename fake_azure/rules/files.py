"""Finds and reads the files of rules, facts and samples: the services' own, and a user's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from fake_azure.catalog.lookup import Catalog, CatalogError
from fake_azure.core.suggestions import did_you_mean
from fake_azure.files.yaml_document import Location, YamlDocument, read_yaml
from fake_azure.rules import schema
from fake_azure.rules.compiling import Compiled, Source, compile_rules
from fake_azure.rules.facts import Facts, bad_dates

Model = TypeVar("Model", bound=BaseModel)

SERVICES = Path(__file__).parent.parent / "services"
_MODELS = [each for each in vars(schema).values() if isinstance(each, type) and issubclass(each, schema.Keys)]


@dataclass
class OwnRules:
    """What one cloud's catalog files bring."""

    rules: list[Compiled] = field(default_factory=list)
    samples: dict[str, schema.Sample] = field(default_factory=dict)

    def add(self, document: YamlDocument, namespace: str) -> None:
        file = _validated(
            schema.UserRules,
            document,
            {k: v for k, v in document.data.items() if k in schema.UserRules.model_fields},
        )
        source = Source(
            document, [namespace], Facts(_dated(document, file.facts, ("facts",))), is_shipped=False
        )
        self.rules += compile_rules(file.rules, source)
        for name, sample in file.samples.items():
            (full_type, *_) = source.at("samples", name).types([sample.type], "type")
            self.samples[name] = sample.model_copy(update={"type": full_type})


class Shipped:
    """The rules in the services' folders. A file is read when a type of its namespace is first written."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.rules_in = cache(self._read_rules)
        self._facts_of = cache(_read_facts)
        self._by_namespace = cache(self._index)

    def files(self, service: str = "*") -> list[Path]:
        return sorted(
            [*self._root.glob(f"{service}/rules.yaml"), *self._root.glob(f"{service}/rules/*.yaml")]
        )

    def rules_for(self, namespace: str) -> list[Compiled]:
        """In their order within a file. Files take turns, by the rules' names, so their own never matter."""
        found = (
            each for path in self._by_namespace().get(namespace.lower(), ()) for each in self.rules_in(path)
        )
        return sorted(found, key=lambda each: (each.position, each.rule.name))

    def samples(self) -> dict[str, schema.Sample]:
        found: dict[str, schema.Sample] = {}
        for path in sorted(self._root.glob("*/samples.yaml")):
            document = read_yaml(path, "samples", CatalogError)
            for name, sample in _validated(schema.SamplesFile, document, document.data).samples.items():
                if found.setdefault(name, sample) is not sample:
                    raise document.error(("samples", name), f"Another service has a sample named {name}.")
        return found

    def _index(self) -> Mapping[str, list[Path]]:
        index = defaultdict(list)
        for path in self.files():
            for namespace in _namespaces_of(path):
                index[namespace.lower()].append(path)
        return index

    def _read_rules(self, path: Path) -> list[Compiled]:
        document = read_yaml(path, "rules", CatalogError)
        file = _validated(schema.RulesFile, document, document.data)
        facts = self._facts_of(self._root / path.relative_to(self._root).parts[0])
        with Catalog().in_use():  # Every cloud shares the result.
            return compile_rules(file.rules, Source(document, file.namespace, facts, True, file.envelope))


def _namespaces_of(path: Path) -> list[str]:
    """From the lines above `rules:`, so that finding a namespace's files costs next to nothing."""
    with path.open(encoding="utf-8") as lines:
        head = yaml.safe_load("".join(takewhile(lambda line: not line.startswith("rules:"), lines)))
    if not isinstance(head, dict) or "namespace" not in head:
        raise CatalogError(f"{path}:1: A file of rules starts with its namespace.")
    return head["namespace"] if isinstance(head["namespace"], list) else [head["namespace"]]


def _read_facts(service: Path) -> Facts:
    tables: dict[str, Any] = {}
    for path in (*service.glob("facts.yaml"), *service.glob("facts/*.yaml")):
        document = read_yaml(path, "facts", CatalogError)
        data = _dated(document, document.data, ())
        tables |= data if path.parent == service else {path.stem: data}
    return Facts(tables)


def _dated(document: YamlDocument, data: Any, place: Location) -> Any:
    for location in bad_dates(data, place):
        raise document.error(location, f"{location[-1]}: Give a day, such as 2025-09-30.")
    return data


def _validated(model: type[Model], document: YamlDocument, data: Any) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    location = tuple(_present(data, first["loc"]))
    key = next(
        (
            part
            for part in reversed(first["loc"] if first["type"] == "missing" else location)
            if isinstance(part, str)
        ),
        "",
    )
    if first["type"] == "extra_forbidden":
        advice = did_you_mean(key, {name for each in _MODELS for name in each.model_fields} - {key})
        raise document.error(location, f"Unknown key '{key}'. {advice}".rstrip())
    if first["type"] == "string_pattern_mismatch":
        raise document.error(location, "name: Use small letters and a dot, as in team.no-public-servers.")
    cause = (
        "Input should be a mapping"
        if first["type"] == "model_type"
        else first["msg"].removeprefix("Value error, ")
    )
    raise document.error(location, f"{key}: {cause}.")


def _present(data: Any, location: Location) -> Iterator[str | int]:
    """Pydantic's locations also name the arms of unions, and places in lists that were one value."""
    for part in location:
        if (isinstance(data, dict) and part in data) or (isinstance(data, list) and isinstance(part, int)):
            data = data[part]  # type: ignore[index]
            yield part
