"""Evaluates the `if` of a policy rule."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from fake_azure.catalog.regions import normalise
from fake_azure.core.documents import Document
from fake_azure.services.authorization.policy.fields import (
    EACH,
    Subject,
    Unevaluable,
    alias_paths,
    member,
    tag_name,
)
from fake_azure.services.authorization.policy.functions import Context
from fake_azure.services.authorization.policy.operators import OPERATORS
from fake_azure.templates.expressions import shared_budget
from fake_azure.templates.expressions.errors import ExpressionError

_OPERANDS = ("field", "value", "count", "source")


def holds(condition: Any, context: Context, trace: list[Document]) -> bool:
    """Adds each comparison to `trace`, as Azure lists them in a denial."""
    if (negated := member(condition, "not")) is not None:
        return not holds(negated, context, trace)
    for name, decisive in (("allOf", False), ("anyOf", True)):
        if isinstance(parts := member(condition, name), list):
            return _combine(parts, decisive, context, trace)
    return _compare(condition, context, trace)


def leaves(condition: Any) -> Iterator[Any]:
    """The comparisons in a condition, those inside a `count` included."""
    if (negated := member(condition, "not")) is not None:
        yield from leaves(negated)
    elif isinstance(parts := member(condition, "allOf"), list) or isinstance(
        parts := member(condition, "anyOf"), list
    ):
        for part in parts:
            yield from leaves(part)
    else:
        yield condition
        if (where := member(member(condition, "count"), "where")) is not None:
            yield from leaves(where)


def is_comparison(leaf: Any) -> bool:
    names = [name.lower() for name in leaf] if isinstance(leaf, dict) else []
    return sum(name in _OPERANDS for name in names) == 1 == sum(name in OPERATORS for name in names)


def concerns(condition: Any, subject: Subject) -> bool:
    """A rule that never asks for the type is about what has the location or the aliases that it uses."""
    names = [str(member(member(leaf, "count") or leaf, "field")) for leaf in leaves(condition)]
    aliases = [name for name in names if "/" in name and name[0] != "[" and tag_name(name) is None]
    if "type" in map(str.lower, names):
        return True
    if "location" in map(str.lower, names) and subject.location is None:
        return False
    return not aliases or any(subject.type.lower() in alias_paths(alias) for alias in aliases)


def _combine(parts: list[Any], decisive: bool, context: Context, trace: list[Document]) -> bool:
    """A part that cannot be evaluated matters only if no other part decides."""
    gap = None
    for part in parts:
        try:
            if holds(part, context, trace) == decisive:
                return decisive
        except Unevaluable as error:
            gap = error
    if gap:
        raise gap
    return not decisive


def _compare(leaf: Document, context: Context, trace: list[Document]) -> bool:
    key = next((name for name in leaf if name.lower() in OPERATORS), None)
    if key is None:
        raise Unevaluable("a condition with no operator")
    (operator, test), target = OPERATORS[key.lower()], context.value(leaf[key])
    shown, values = _operand(leaf, context)
    wanted = _as_locations(target) if str(shown.get("path")).lower() == "location" else target
    result = all(test(value, wanted) for value in values)
    seen = values if EACH in shown.get("path", "") else values[0]
    if seen is not None:
        shown["expressionValue"] = seen
    trace.append({"result": str(result), **shown, "targetValue": target, "operator": operator})
    return result


def _operand(leaf: Document, context: Context) -> tuple[Document, list[Any]]:
    if (source := member(leaf, "field")) is not None:
        name = str(context.value(source))
        return {"expressionKind": "Field", "expression": name, "path": name}, context.select(name)
    if (count := member(leaf, "count")) is not None:
        expression = member(count, "field") or member(count, "value")
        return {"expressionKind": "Count", "expression": expression}, [_count(count, context)]
    if member(leaf, "source") is not None:
        raise Unevaluable("a 'source' condition")
    source = member(leaf, "value")
    return {"expressionKind": "Value", "expression": source}, [context.value(source)]


def _count(count: Any, context: Context) -> int:
    if (source := member(count, "field")) is not None:
        name = str(context.value(source))
        members = context.select(name)
    else:
        name, members = str(member(count, "name") or "default"), context.value(member(count, "value"))
    if not isinstance(members, list):
        raise Unevaluable("a count of anything but an array")
    if (where := member(count, "where")) is None:
        return len(members)
    try:
        with shared_budget() as budget:  # Nested counts multiply.
            budget.spend(len(members))
            subjects = (context.subject.counting(name, current) for current in members)
            return sum(holds(where, replace(context, subject=subject), []) for subject in subjects)
    except ExpressionError as error:
        raise Unevaluable(f"a count this large ({error})") from None


def _as_locations(target: Any) -> Any:
    if isinstance(target, list):
        return [_as_locations(item) for item in target]
    return normalise(target) if isinstance(target, str) else target
