"""Built-in functions are plain Python functions. Their annotations say what a template may pass."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from fake_azure.templates.expressions.budget import Budget
from fake_azure.templates.expressions.errors import BadArgument, ExpressionError
from fake_azure.templates.expressions.values import Lambda, kind_name

Function = TypeVar("Function", bound=Callable[..., Any])
Kinds = tuple[type, ...]  # Empty for any JSON value.


@dataclass(frozen=True)
class BuiltIn:
    name: str
    run: Callable[..., Any]
    parameters: tuple[Kinds, ...]
    required: int
    is_variadic: bool
    cost: int | None

    def takes_lambda(self, index: int) -> bool:
        return Lambda in self._kinds(index)

    def call(self, arguments: list[Any], budget: Budget) -> Any:
        check_count(
            self.name, len(arguments), self.required, None if self.is_variadic else len(self.parameters)
        )
        for index, argument in enumerate(arguments):
            check_kind(self.name, index, argument, self._kinds(index))
            if self.cost is None:
                budget.spend_on(argument)
        try:
            result = self.run(*arguments)
        except BadArgument as reason:
            raise ExpressionError(
                f"Unable to evaluate template language function '{self.name}': {reason}."
            ) from None
        if self.cost is None:
            budget.spend_on(result)
        else:
            budget.spend(self.cost)
        return result

    def _kinds(self, index: int) -> Kinds:
        return self.parameters[min(index, len(self.parameters) - 1)] if self.parameters else ()


class Family(list[BuiltIn]):
    """A decorator that collects a module's functions under their names in templates."""

    def __call__(self, name: str, *, cost: int | None = None) -> Callable[[Function], Function]:
        """`cost` is for a function whose work does not grow with its arguments."""

        def add(run: Function) -> Function:
            parameters = inspect.signature(run).parameters.values()
            fixed = [each for each in parameters if each.kind is not each.VAR_POSITIONAL]
            kinds = tuple(_kinds(each.annotation) for each in parameters)
            required = sum(each.default is each.empty for each in fixed)
            self.append(BuiltIn(name, run, kinds, required, len(fixed) < len(kinds), cost))
            return run

        return add


def check_count(function: str, count: int, least: int, most: int | None) -> None:
    if count < least or (most is not None and count > most):
        expected = f"at least {least}" if most is None else least if least == most else f"{least} to {most}"
        raise ExpressionError(
            f"Unable to evaluate template language function '{function}': "
            f"function requires {expected} argument(s) while {count} were provided. "
            f"Please see https://aka.ms/arm-template-expressions/#{function} for usage details."
        )


def check_kind(function: str, index: int, value: Any, kinds: Kinds) -> None:
    is_accepted = bool in kinds if isinstance(value, bool) else isinstance(value, kinds)
    if kinds and not is_accepted:
        raise ExpressionError(
            f"The template language function '{function}' expects its parameter {index + 1} to be of type "
            f"{_either(kinds)}. The provided value is of type '{kind_name(type(value))}'."
        )


def _either(kinds: Iterable[type]) -> str:
    return " or ".join(f"'{kind_name(kind)}'" for kind in kinds)


def _kinds(annotation: Any) -> Kinds:
    if annotation is Any:
        return ()
    options = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    return tuple(get_origin(option) or option for option in options)
