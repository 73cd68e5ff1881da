"""What the names in a template stand for: parameters, variables and the template's own functions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from fake_azure.core import documents
from fake_azure.core.documents import Document, member
from fake_azure.templates.constraints import Types
from fake_azure.templates.errors import AT, Flaw, NotYetKnown, Path, TemplateError, see
from fake_azure.templates.expressions import ExpressionError
from fake_azure.templates.model import Template
from fake_azure.templates.values import Evaluator, Functions, Meter, are_loops, is_known

_DEEPEST_CALL = 20


@contextmanager
def blaming(kind: str, name: object, path: Path) -> Iterator[None]:
    """Report a bad expression as the fault of the part of the template that holds it."""
    try:
        yield
    except ExpressionError as error:
        message = (
            f"The template {kind} '{name}' {AT} is not valid: {error}. {see('arm-template-expressions')}"
        )
        raise TemplateError(Flaw.EXPRESSION, message, path) from None


class _Lazy:
    """Named values that may refer to each other in any order. Each is worked out once."""

    def __init__(self, kind: str) -> None:
        self._kind = kind
        self._sources: dict[str, tuple[str, Callable[[], Any]]] = {}
        self._values: dict[str, Any] = {}
        self._started: set[str] = set()
        self._unknown: set[str] = set()

    def declare(self, name: str, source: Callable[[], Any]) -> None:
        self._sources[name.lower()] = name, source

    def all(self) -> Document:
        return {name: self._value(key) for key, (name, _) in self._sources.items()}

    def look_up(self, *arguments: Any) -> Any:
        if len(arguments) != 1 or not isinstance(arguments[0], str):
            raise ExpressionError(f"The template function '{self._kind}s' takes one name.")
        key = arguments[0].lower()
        if key not in self._sources:
            page = see(f"arm-syntax-{self._kind}s")
            raise TemplateError(
                Flaw.EXPRESSION, f"The template {self._kind} '{arguments[0]}' is not found. {page}"
            )
        value = self._value(key)
        if key in self._unknown:
            raise NotYetKnown
        return value

    def _value(self, key: str) -> Any:
        if key not in self._values:
            name, source = self._sources[key]
            path = (f"{self._kind}s", name)
            if key in self._started:
                message = f"Circular dependency detected on template {self._kind} '{name}' {AT}."
                raise TemplateError(Flaw.CYCLE, message, path)
            self._started.add(key)
            with blaming(self._kind, name, path):
                self._values[key] = source()
            if not is_known(self._values[key]):
                self._unknown.add(key)
        return self._values[key]


class Bindings:
    """`surroundings` are the functions allowed anywhere, and `fresh` those allowed only in a default."""

    def __init__(
        self, template: Template, given: Document, surroundings: Functions, fresh: Functions
    ) -> None:
        self.types = Types(template.definitions)
        self._template = template
        self._given = {name.lower(): value for name, value in given.items()}
        self._depth = 0
        self._parameters, self._variables = _Lazy("parameter"), _Lazy("variable")
        own = {name.lower(): partial(self._call, name, body) for name, body in template.functions.items()}
        names: Functions = {"parameters": self._parameters.look_up, "variables": self._variables.look_up}
        self.evaluator = Evaluator(surroundings | own | names, Meter())
        self._check_declared(given)
        for name, schema in template.parameters.items():
            self._parameters.declare(name, partial(self._parameter, name, schema, fresh))
        self._declare_variables()

    def parameters(self) -> Document:
        return self._parameters.all()

    def variables(self) -> Document:
        return self._variables.all()

    def _check_declared(self, given: Document) -> None:
        declared = self._template.parameters
        if unknown := [name for name in given if member(declared, name) is None]:
            raise TemplateError(
                Flaw.PARAMETER_UNKNOWN,
                f"The template parameters '{', '.join(unknown)}' in the parameters file are not valid; they "
                "are not present in the original template and can therefore not be provided at deployment "
                f"time. The only supported parameters for this template are '{', '.join(declared)}'. "
                + see("arm-deploy/#parameter-file"),
            )

    def _declare_variables(self) -> None:
        for key, source in self._template.variables.items():
            if key.lower() == "copy" and are_loops(source):
                for loop in source:
                    name = str(member(loop, "name"))
                    self._variables.declare(name, partial(self.evaluator.repeat, loop, name))
            else:
                self._variables.declare(key, partial(self.evaluator.value, source))

    def _parameter(self, name: str, schema: Document, fresh: Functions) -> Any:
        value, path = self._given.get(name.lower()), ("parameters", name)
        if value is None and documents.contains(schema, "defaultValue"):
            value = self.evaluator.offering(fresh).value(member(schema, "defaultValue"))
        elif value is None and not self.types.is_nullable(schema):
            page = see("arm-create-parameter-file")
            message = f"The value for the template parameter '{name}' {AT} is not provided. {page}"
            raise TemplateError(Flaw.PARAMETER_MISSING, message, path)
        if value is not None and is_known(value) and (reason := self.types.violation(schema, value)):
            is_plain = isinstance(value, str | int) and not self.types.name_of(schema).startswith("Secure")
            shown = f" '{value}'" if is_plain else ""
            message = (
                f"The provided value{shown} for the template parameter '{name}' {AT} is not valid. {reason}"
            )
            raise TemplateError(Flaw.PARAMETER_VALUE, message, path)
        return value

    def _call(self, name: str, function: Document, *arguments: Any) -> Any:
        declared = documents.read_list(function, "parameters", dict)
        if len(arguments) > len(declared) or not all(map(self.types.is_nullable, declared[len(arguments) :])):
            raise ExpressionError(f"The function '{name}' takes {len(declared)} argument(s).")
        if self._depth >= _DEEPEST_CALL:
            raise ExpressionError(f"The function '{name}' is called more than {_DEEPEST_CALL} levels deep.")
        own = _Lazy("parameter")
        for schema, argument in zip(declared, (*arguments, *[None] * len(declared)), strict=False):
            self.evaluator.meter.weigh(argument)
            if argument is not None and (reason := self.types.violation(schema, argument)):
                raise ExpressionError(f"An argument of the function '{name}' is not valid. {reason}")
            own.declare(str(member(schema, "name")), partial(lambda value: value, argument))
        self._depth += 1
        try:
            result = self.evaluator.offering({"parameters": own.look_up}).value(
                documents.find(function, "output.value")
            )
        finally:
            self._depth -= 1
        if not is_known(result):
            raise NotYetKnown
        return result
