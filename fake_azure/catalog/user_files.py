"""A user's own catalog files, which add types and rules to one cloud, or override the built-in types."""

import re
from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from fake_azure.catalog.lookup import Catalog, CatalogError, entries_in, namespaces
from fake_azure.catalog.placeholders import MAX_LENGTH, too_long
from fake_azure.catalog.schema import NamespaceFile, TypeEntry
from fake_azure.core.suggestions import did_you_mean
from fake_azure.files.yaml_document import Location, YamlDocument, read_yaml

NAMESPACE = r"^[A-Za-z0-9]+(\.[A-Za-z0-9]+)+$"
TYPE_NAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]*(/[A-Za-z0-9][A-Za-z0-9_.-]*)*$"
NOT_FOR_USERS = {"type": "worked out", "depth": "worked out", "soft_delete": "for the shipped types"}
_METHODS = ("GET", "HEAD", "PUT", "PATCH", "DELETE")


class UserFile(NamespaceFile):
    namespace: str = Field(pattern=NAMESPACE)
    types: dict[str, dict[str, Any] | None] = Field({})
    # Whoever is given the file's rules checks these.
    rules: Any = None
    facts: Any = None
    samples: Any = None


def read_catalogs(
    paths: Iterable[str | PathLike[str]],
    is_rule: Callable[[str], bool],
    add_rules: Callable[[YamlDocument, str], None],
) -> Catalog:
    """Each file is laid over the built-in catalog and the files before it."""
    catalog = Catalog()
    for path in paths:
        document = read_yaml(Path(path), "catalog", CatalogError)
        try:
            file = UserFile.model_validate(document.data)
        except ValidationError as error:
            raise _explained(document, error, UserFile.model_fields) from None
        with catalog.in_use():
            namespace = namespaces().get(file.namespace.lower(), file.namespace)
            entries = [_entry(document, file, namespace, name, is_rule) for name in file.types]
        catalog.add(namespace, entries)
        with catalog.in_use():
            add_rules(document, namespace)
    return catalog


def _entry(
    document: YamlDocument, file: UserFile, namespace: str, name: str, is_rule: Callable[[str], bool]
) -> TypeEntry:
    own = file.types[name] or {}

    def place(key: str | int) -> Location:
        return ("shared",) if key in file.shared and key not in own else ("types", name)

    if not re.fullmatch(TYPE_NAME, name) or name.lower().startswith(f"{namespace.lower()}/"):
        raise document.error(("types", name), f"Write '{name}' without its namespace, as in widgets/parts.")
    keys = {**file.shared, **own}
    for key, reason in NOT_FOR_USERS.items():
        if key in keys:
            raise document.error((*place(key), key), f"'{key}' is {reason}, and cannot be set.")
    known = entries_in(namespace).get(f"{namespace}/{name}".lower())
    before = known.model_dump(mode="json", exclude_unset=True) if known else {"type": f"{namespace}/{name}"}
    try:
        entry = TypeEntry.model_validate(_laid_over(before, keys))
    except ValidationError as error:
        raise _explained(
            document, error, TypeEntry.model_fields, place(error.errors()[0]["loc"][0])
        ) from None
    for key, reason in _unservable(entry, is_rule):
        raise document.error((*place(key), key), f"{key}: {reason}")
    return entry


def _unservable(entry: TypeEntry, is_rule: Callable[[str], bool]) -> Iterator[tuple[str, str]]:
    """The keys that have the right shape and would still fail a request, each with the reason."""
    for method in entry.methods:
        if method not in _METHODS:
            yield "methods", f"{method} is not one of {', '.join(_METHODS)}."
    if entry.inline and entry.inline.rule and not is_rule(entry.inline.rule):
        yield "inline", f"There is no rule named '{entry.inline.rule}'."
    statuses = {
        "put": [entry.put.created, entry.put.updated],
        "patch": [entry.patch.updated],
        "delete": [entry.delete.status],
        "commands": [command.status for command in entry.commands.values()],
    }
    for key, given in statuses.items():
        yield from (
            (key, f"{each} is not a status from 200 to 599.") for each in given if not 200 <= each < 600
        )
    for key, value in entry.model_dump(mode="json", exclude_unset=True).items():
        for placeholder in too_long(value):
            yield key, f"The length in {placeholder} is more than {MAX_LENGTH}."


def _laid_over(before: Any, after: Any) -> Any:
    """Mappings merge at every depth, and a null removes a key that was there. All else replaces."""
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    removed = {key for key in before if after.get(key, ...) is None}
    merged = before | {key: _laid_over(before.get(key), value) for key, value in after.items()}
    return {key: value for key, value in merged.items() if key not in removed}


def _explained(
    document: YamlDocument, error: ValidationError, known: Iterable[str], place: Location = ()
) -> Exception:
    first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    location = first["loc"]
    key = ".".join(map(str, location))
    if not location:
        return document.error((), "A catalog file is a mapping, with the keys namespace, and types or rules.")
    if first["type"] == "extra_forbidden":
        message = f"Unknown key '{key}'. {did_you_mean(key, known)}".rstrip()
    elif first["type"] == "string_pattern_mismatch" and key == "namespace":
        message = "namespace: Give a resource provider's name, such as Microsoft.Network."
    else:
        message = f"{key}: {first['msg'].replace('tuple', 'list')}."
    return document.error((*place, *location), message)
