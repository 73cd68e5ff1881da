"""The types of parameters and outputs, with their constraints and `definitions`."""

from collections.abc import Iterator
from typing import Any

from fake_azure.core import documents
from fake_azure.core.documents import Document, member
from fake_azure.templates.errors import Flaw, TemplateError
from fake_azure.templates.model import objects_in

_KINDS: dict[str, type] = {
    "String": str,
    "SecureString": str,
    "Int": int,
    "Bool": bool,
    "Array": list,
    "Object": dict,
    "SecureObject": dict,
}
_SPELLINGS = {name.lower(): name for name in _KINDS}
_TOKENS = {str: "String", int: "Integer", bool: "Boolean", list: "Array", dict: "Object", float: "Float"}


def type_spelling(name: str) -> str | None:
    """`String` for `string`, as Azure answers."""
    return _SPELLINGS.get(name.lower())


class Types:
    def __init__(self, definitions: dict[str, Document]) -> None:
        self._root = {"definitions": definitions}

    def resolve(self, schema: Document) -> Document:
        """The schema merged with all that its `$ref` leads to."""
        followed = set()
        while (pointer := documents.read(schema, "$ref", str)) is not None:
            if pointer in followed:
                raise TemplateError(Flaw.CYCLE, f"The type reference '{pointer}' refers to itself.")
            followed.add(pointer)
            own = {name: value for name, value in schema.items() if name.lower() != "$ref"}
            schema = self._at(pointer) | own
        return schema

    def name_of(self, schema: Document, value: Any = None) -> str:
        """A schema without a type takes any value, and is named after the one that it has."""
        declared = documents.read(self.resolve(schema), "type", str)
        if declared is None:
            return next((name for name, kind in _KINDS.items() if type(value) is kind), "Object")
        if (name := type_spelling(declared)) is None:
            known = ", ".join(_KINDS)
            raise TemplateError(Flaw.STRUCTURE, f"The type '{declared}' is not one of '{known}'.")
        return name

    def is_nullable(self, schema: Document) -> bool:
        return member(self.resolve(schema), "nullable") is True

    def secrets(self, schema: Document, value: Any) -> Iterator[str]:
        """The strings that the schema marks as secure, at any depth."""
        if self.name_of(schema).startswith("Secure"):
            yield from documents.strings(value)
        else:
            for _, part_schema, part in self._parts(self.resolve(schema), value):
                yield from self.secrets(part_schema, part)

    def violation(self, schema: Document, value: Any) -> str | None:
        """Why the value does not fit, if it does not."""
        schema = self.resolve(schema)
        if value is None:
            is_free = self.is_nullable(schema) or member(schema, "type") is None
            return None if is_free else "A value is required."
        kind = _KINDS[self.name_of(schema, value)]
        if member(schema, "type") is not None and type(value) is not kind:
            expected = "String, Uri" if kind is str else _TOKENS[kind]
            return f"Expected a value of type '{expected}', but received a value of type '{_token(value)}'."
        if found := next(_broken_constraints(schema, value), None):
            return found
        for name, part_schema, part in self._parts(schema, value):
            if found := self.violation(part_schema, part):
                return f"At '{name}': {found}"
        return None

    def _at(self, pointer: str) -> Document:
        found: Any = self._root
        for step in pointer.removeprefix("#/").split("/"):
            if isinstance(found, list):
                found = {str(index): item for index, item in enumerate(found)}
            name = step.replace("~1", "/").replace("~0", "~")
            found = member(found, name) if isinstance(found, dict) else None
        if not isinstance(found, dict):
            raise TemplateError(Flaw.STRUCTURE, f"The type reference '{pointer}' is not defined.")
        return found

    def _parts(self, schema: Document, value: Any) -> Iterator[tuple[str | int, Document, Any]]:
        """The members or items for which the schema has a schema."""
        if isinstance(value, list):
            prefix, rest = documents.read_list(schema, "prefixItems", dict), member(schema, "items")
            for index, item in enumerate(value):
                if isinstance(item_schema := prefix[index] if index < len(prefix) else rest, dict):
                    yield index, item_schema, item
        elif isinstance(value, dict):
            if variant := _variant(schema, value):
                tag = documents.read(schema, "discriminator.propertyName", str) or ""
                if member(self.resolve(variant), "discriminator") is None:
                    yield str(member(value, tag)), variant, value
            declared, rest = objects_in(schema, "properties"), member(schema, "additionalProperties")
            for name, property_schema in declared.items():
                yield name, property_schema, member(value, name)
            if isinstance(rest, dict):
                yield from ((name, rest, value[name]) for name in _undeclared(schema, value))


def _token(value: Any) -> str:
    return _TOKENS.get(type(value), "String")


def _variant(schema: Document, value: Document) -> Document | None:
    tag = member(value, documents.read(schema, "discriminator.propertyName", str) or "")
    variant: Document | None = member(objects_in(schema, "discriminator.mapping"), str(tag))
    return variant


def _undeclared(schema: Document, value: Document) -> list[str]:
    declared = {name.lower() for name in objects_in(schema, "properties")}
    return [name for name in value if name.lower() not in declared]


def _broken_constraints(schema: Document, value: Any) -> Iterator[str]:
    allowed = documents.read(schema, "allowedValues", list)
    if allowed and not _is_allowed(value, allowed):
        listed = ",".join(item if isinstance(item, str) else documents.dump(item) for item in allowed)
        yield f"The parameter value is not part of the allowed value(s): '{listed}'."
    if type(value) is int:
        yield from _out_of_range(schema, "Value", value, "The value")
    if isinstance(value, str | list):
        yield from _out_of_range(schema, "Length", len(value), "Length of the value")
    if isinstance(value, list):
        fixed = len(documents.read_list(schema, "prefixItems", dict))
        if len(value) < fixed or (len(value) > fixed and member(schema, "items") is False):
            yield f"The array should have '{fixed}' items."
    if isinstance(value, dict):
        if member(schema, "additionalProperties") is False and (extra := _undeclared(schema, value)):
            yield f"The properties '{', '.join(extra)}' are not allowed."
        if member(schema, "discriminator") is not None and _variant(schema, value) is None:
            known = ", ".join(objects_in(schema, "discriminator.mapping"))
            yield f"The discriminator is not one of '{known}'."


def _out_of_range(schema: Document, suffix: str, measure: int, subject: str) -> Iterator[str]:
    least, most = member(schema, f"min{suffix}"), member(schema, f"max{suffix}")
    if isinstance(least, int) and measure < least:
        yield f"{subject} should be greater than or equal to '{least}'."
    if isinstance(most, int) and measure > most:
        yield f"{subject} should be less than or equal to '{most}'."


def _is_allowed(value: Any, allowed: list[Any]) -> bool:
    """An array may also be any selection from the allowed values."""
    choices = set(map(_folded, allowed))
    return _folded(value) in choices or (isinstance(value, list) and choices >= set(map(_folded, value)))


def _folded(value: Any) -> str:
    if isinstance(value, dict):
        return repr(sorted((name.lower(), _folded(item)) for name, item in value.items()))
    return documents.dump(value).lower()
