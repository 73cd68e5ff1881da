"""Evaluates the JSON of a template: its expressions, and the `copy` loops inside objects."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from fake_azure.core.documents import MAX_NESTING, Document, member, parts, read
from fake_azure.templates.errors import Flaw, NotYetKnown, TemplateError, see
from fake_azure.templates.expressions import ExpressionError, Scope, evaluate, is_expression
from fake_azure.templates.model import MAX_RESOURCES

Functions = dict[str, Callable[..., Any]]
MAX_SIZE = 4 * 1024 * 1024
_SIZE_OF_A_VALUE = 8  # About what its name and punctuation take.


class Unknown(str):
    """An expression left as written, because only the running deployment can evaluate it."""


class Meter:
    """Adds up what evaluation produces, so that a small template cannot grow without end."""

    def __init__(self) -> None:
        self.size = 0

    def add(self, characters: int = 0) -> None:
        self.size += _SIZE_OF_A_VALUE + characters
        if self.size > MAX_SIZE:
            raise TemplateError(Flaw.LIMIT, "The expanded template exceeds the maximum size of 4 MB.")

    def weigh(self, value: Any, depth: int = 0) -> None:
        if depth > MAX_NESTING:
            raise TemplateError(Flaw.LIMIT, f"A value is nested more than {MAX_NESTING} levels deep.")
        self.add(len(value) if isinstance(value, str) else 0)
        for part in parts(value):
            self.weigh(part, depth + 1)


@dataclass(frozen=True)
class Evaluator:
    functions: Functions
    meter: Meter
    loops: tuple[tuple[str, int], ...] = ()
    """The name and index of each loop around the value, outermost first."""

    def offering(self, functions: Functions) -> "Evaluator":
        return replace(self, functions=self.functions | functions)

    @property
    def scope(self) -> Scope:
        return Scope(
            functions=self.functions | {"copyindex": self._copy_index} if self.loops else self.functions
        )

    def value(self, source: Any) -> Any:
        if isinstance(source, dict):
            self.meter.add()
            return dict(self._members(source))
        if isinstance(source, list):
            self.meter.add()
            return [self.value(item) for item in source]
        result = self._text(source) if isinstance(source, str) else source
        self.meter.weigh(result)
        return result

    def typed(self, holder: Document, name: str, kind: type) -> Any:
        """A member that decides what is deployed, and so has a fixed type. None if it is absent."""
        value = self.value(member(holder, name))
        if isinstance(value, Unknown):
            raise NotYetKnown
        if value is not None and type(value) is not kind:
            wanted = {str: "a string", int: "an integer", bool: "a boolean", list: "an array"}[kind]
            raise ExpressionError(f"The '{name}' property must evaluate to {wanted}.")
        return value

    def iterations(self, loop: Document, name: str) -> list["Evaluator"]:
        count = self.value(member(loop, "count"))
        if isinstance(count, Unknown):
            raise NotYetKnown
        if isinstance(count, str) and count.isascii() and count.isdigit() and len(count) < 10:
            count = int(count)
        if type(count) is not int or not 0 <= count <= MAX_RESOURCES:
            raise TemplateError(
                Flaw.LIMIT,
                f"The template 'copy' definition '{name}' has an invalid copy count. The copy count must be "
                f"non-negative integer value and cannot exceed '{MAX_RESOURCES}'. {see('arm-copy')}",
            )
        return [replace(self, loops=(*self.loops, (name.lower(), index))) for index in range(count)]

    def repeat(self, loop: Document, name: str) -> Any:
        """The array that a loop's `input` makes."""
        try:
            return [each.value(member(loop, "input")) for each in self.iterations(loop, name)]
        except NotYetKnown:
            return Unknown(member(loop, "count"))

    def output(self, declared: Document) -> Any:
        loop = read(declared, "copy", dict)
        return self.value(member(declared, "value")) if loop is None else self.repeat(loop, "")

    def expressions(self, source: Any) -> Iterator[tuple[str, "Evaluator"]]:
        """Each expression in a value, once for every turn of the loops around it, with its evaluator."""
        if type(source) is str and is_expression(source):  # An `Unknown` belongs to an outer template.
            yield source, self
        for key, part in source.items() if isinstance(source, dict) else enumerate(parts(source)):
            if str(key).lower() == "copy" and are_loops(part):
                for loop in part:
                    yield from self._loop_expressions(loop)
            else:
                yield from self.expressions(key)
                yield from self.expressions(part)

    def _loop_expressions(self, loop: Document) -> Iterator[tuple[str, "Evaluator"]]:
        yield from self.expressions(member(loop, "count"))
        with suppress(NotYetKnown, ExpressionError):
            for each in self.iterations(loop, str(member(loop, "name"))):
                self.meter.add()
                yield from each.expressions(member(loop, "input"))

    def _text(self, source: str) -> Any:
        if isinstance(source, Unknown) or not source.startswith("["):
            return source
        try:
            return evaluate(source, self.scope)
        except NotYetKnown:
            return Unknown(source)

    def _members(self, source: Document) -> Iterator[tuple[str, Any]]:
        for key, value in source.items():
            if key.lower() == "copy" and are_loops(value):
                for loop in value:
                    name = str(self.value(member(loop, "name")))
                    yield name, self.repeat(loop, name)
            else:
                yield str(self._text(key)), self.value(value)

    def _copy_index(self, *arguments: Any) -> int:
        match arguments:
            case [] | [int()]:
                return self.loops[0][1] + int(sum(arguments))
            case [str(name)] | [str(name), int()]:
                indexes = dict(self.loops)
                # An output's loop has no name, and answers to any.
                if (index := indexes.get(name.lower(), indexes.get(""))) is None:
                    raise ExpressionError(
                        f"The template function 'copyIndex' names no loop around it: '{name}'."
                    )
                return index + int(sum(arguments[1:]))
        raise ExpressionError("The template function 'copyIndex' takes a loop's name and an integer offset.")


def are_loops(value: Any) -> bool:
    return isinstance(value, list) and all(
        isinstance(loop, dict) and member(loop, "name") and member(loop, "count") is not None
        for loop in value
    )


def is_known(value: Any) -> bool:
    return not isinstance(value, Unknown) and all(map(is_known, parts(value)))


def escaped(value: Any) -> Any:
    """What evaluates to `value`."""
    if isinstance(value, dict):
        return {escaped(name): escaped(item) for name, item in value.items()}
    if isinstance(value, list):
        return [escaped(item) for item in value]
    if type(value) is str and (is_expression(value) or (value.startswith("[[") and value.endswith("]"))):
        return f"[{value}"
    return value
