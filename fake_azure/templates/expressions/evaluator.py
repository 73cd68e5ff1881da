"""Evaluates the expressions in a JSON value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from fake_azure.templates.expressions.budget import Budget, shared_budget
from fake_azure.templates.expressions.errors import ExpressionError
from fake_azure.templates.expressions.functions import BUILT_INS
from fake_azure.templates.expressions.signatures import check_count, check_kind
from fake_azure.templates.expressions.syntax import Access, FunctionCall, Literal, Node, parse
from fake_azure.templates.expressions.values import Lambda, member


@dataclass(frozen=True)
class Scope:
    """The host's functions, by lower-case name. Each gets evaluated arguments.

    `list*` stands for every other name that starts with `list`, and gets that name first.
    """

    functions: Mapping[str, Callable[..., Any]]


def evaluate(value: Any, scope: Scope) -> Any:
    """The value with each expression replaced by its result, which may share parts with the host's values."""
    return _within_budget(scope, lambda evaluator: evaluator.document(value))


def evaluate_node(node: Node, scope: Scope) -> Any:
    """The result of one part of a parsed expression."""
    return _within_budget(scope, lambda evaluator: evaluator.node(node))


def _within_budget(scope: Scope, work: Callable[["_Evaluator"], Any]) -> Any:
    with shared_budget() as budget:
        try:
            result = work(_Evaluator(scope, budget, {}))
            budget.admit(result)
        except RecursionError:
            # Each expression is bounded, but host functions can chain any number of them.
            raise ExpressionError("The template's language expressions are nested too deeply.") from None
    return result


@dataclass(frozen=True)
class _Evaluator:
    scope: Scope
    budget: Budget
    lambda_variables: Mapping[str, Any]

    def document(self, value: Any) -> Any:
        if isinstance(value, str) and value.startswith("["):
            self.budget.spend_on(value)
            return self.node(parse(value))
        if isinstance(value, list):
            return [self.document(item) for item in value]
        if isinstance(value, dict):
            return {self._key(key): self.document(item) for key, item in value.items()}
        return value

    def node(self, node: Node) -> Any:
        self.budget.spend(1)
        if isinstance(node, Literal):
            return node.value
        if isinstance(node, Access):
            target, key = self.node(node.target), self.node(node.key)
            if isinstance(target, dict) and isinstance(key, str) and key not in target:
                self.budget.spend(len(target))  # Ignoring case takes a search.
            return member(target, key)
        match node.name.lower():
            case "if":
                check_count(node.name, len(node.arguments), 3, 3)
                return self.node(node.arguments[1 if self._argument(node, 0, bool) else 2])
            case "and" | "or" as name:
                check_count(node.name, len(node.arguments), 2, None)
                operands = (self._argument(node, index, bool) for index in range(len(node.arguments)))
                return all(operands) if name == "and" else any(operands)
            case "lambdavariables":
                return self._lambda_variable(node)
            case "lambda":
                raise ExpressionError("A lambda can only be an argument of a function that takes one.")
        result = self._call(node)
        self.budget.admit(result)
        return result

    def _call(self, call: FunctionCall) -> Any:
        name = call.name.lower()
        if built_in := BUILT_INS.get(name):
            arguments = [
                self._lambda(argument)
                if built_in.takes_lambda(index) and _is_lambda(argument)
                else self.node(argument)
                for index, argument in enumerate(call.arguments)
            ]
            return built_in.call(arguments, self.budget)
        if hosted := self.scope.functions.get(name):
            return hosted(*self._host_arguments(call))
        if name.startswith("list") and "." not in name and (lister := self.scope.functions.get("list*")):
            return lister(call.name, *self._host_arguments(call))
        raise ExpressionError(
            f"The template function '{call.name}' is not valid. "
            "Please see https://aka.ms/arm-template-expressions for usage details."
        )

    def _host_arguments(self, call: FunctionCall) -> list[Any]:
        arguments = [self.node(argument) for argument in call.arguments]
        for argument in arguments:
            self.budget.spend_on(argument)
        return arguments

    def _lambda(self, call: Node) -> Lambda:
        assert isinstance(call, FunctionCall)
        check_count(call.name, len(call.arguments), 1, None)
        names = [self._argument(call, index, str).lower() for index in range(len(call.arguments) - 1)]
        body = call.arguments[-1]

        def run(values: tuple[Any, ...]) -> Any:
            variables = {**self.lambda_variables, **dict(zip(names, values, strict=True))}
            return replace(self, lambda_variables=variables).node(body)

        return Lambda(len(names), run)

    def _lambda_variable(self, call: FunctionCall) -> Any:
        check_count(call.name, len(call.arguments), 1, 1)
        name = self._argument(call, 0, str)
        if name.lower() not in self.lambda_variables:
            raise ExpressionError(f"The lambda variable '{name}' is not declared by an enclosing lambda.")
        return self.lambda_variables[name.lower()]

    def _argument(self, call: FunctionCall, index: int, kind: type) -> Any:
        value = self.node(call.arguments[index])
        check_kind(call.name, index, value, (kind,))
        return value

    def _key(self, key: str) -> str:
        name = self.document(key)
        if not isinstance(name, str):
            raise ExpressionError(f"The property name '{key}' must evaluate to a string.")
        return name


def _is_lambda(node: Node) -> bool:
    return isinstance(node, FunctionCall) and node.name.lower() == "lambda"
