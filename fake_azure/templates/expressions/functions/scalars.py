"""Logic, comparison and arithmetic."""

import math
from typing import Any, NoReturn

from fake_azure.templates.expressions.errors import BadArgument, ExpressionError
from fake_azure.templates.expressions.signatures import Family
from fake_azure.templates.expressions.values import INT64, identity, to_int64

function = Family()


@function("true")
def true() -> bool:
    return True


@function("false")
def false() -> bool:
    return False


@function("null")
def null() -> None:
    return None


@function("not")
def negate(value: bool) -> bool:
    return not value


@function("fail")
def fail(message: str) -> NoReturn:
    raise ExpressionError(message)


@function("coalesce", cost=1)
def coalesce(first: Any, *rest: Any) -> Any:
    return next((value for value in (first, *rest) if value is not None), None)


@function("bool")
def to_bool(value: str | int | bool) -> bool:
    if not isinstance(value, str):
        return bool(value)
    if (word := value.strip().lower()) not in ("true", "false"):
        raise BadArgument(f"'{value}' cannot be converted to a boolean")
    return word == "true"


@function("int")
def to_int(value: str | int | float) -> int:
    number = to_int64(value) if isinstance(value, str) else int(value)
    if number is None:
        raise BadArgument(f"'{value}' cannot be converted to an integer")
    return _checked(number)


@function("float")
def to_float(value: str | int | float) -> float:
    try:
        number = float(value)
    except (ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise BadArgument(f"'{value}' cannot be converted to a number")
    return number


@function("equals")
def equals(left: Any, right: Any) -> bool:
    return identity(left) == identity(right)


@function("less")
def less(left: int | float | str, right: int | float | str) -> bool:
    if isinstance(left, str) and isinstance(right, str):
        # .NET's invariant culture sorts by letter first, and puts lower case first on a tie.
        return (left.lower(), left.swapcase()) < (right.lower(), right.swapcase())
    if isinstance(left, str) or isinstance(right, str):
        raise BadArgument("a string cannot be compared with a number")
    return left < right


@function("lessOrEquals")
def less_or_equals(left: int | float | str, right: int | float | str) -> bool:
    return not less(right, left)


@function("greater")
def greater(left: int | float | str, right: int | float | str) -> bool:
    return less(right, left)


@function("greaterOrEquals")
def greater_or_equals(left: int | float | str, right: int | float | str) -> bool:
    return not less(left, right)


@function("add")
def add(left: int, right: int) -> int:
    return _checked(left + right)


@function("sub")
def subtract(left: int, right: int) -> int:
    return _checked(left - right)


@function("mul")
def multiply(left: int, right: int) -> int:
    return _checked(left * right)


@function("div")
def divide(left: int, right: int) -> int:
    """Rounds towards zero, as .NET does."""
    if right == 0:
        raise BadArgument("attempted to divide by zero")
    return _checked(abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1))


@function("mod")
def remainder(left: int, right: int) -> int:
    return left - right * divide(left, right)


@function("min")
def minimum(*values: int | float | list[Any]) -> int | float:
    return min(_numbers(values))


@function("max")
def maximum(*values: int | float | list[Any]) -> int | float:
    return max(_numbers(values))


def _numbers(values: tuple[Any, ...]) -> list[int | float]:
    numbers = values[0] if len(values) == 1 and isinstance(values[0], list) else list(values)
    if not numbers or any(type(number) not in (int, float) for number in numbers):
        raise BadArgument("it takes one or more numbers, or one array of them")
    return numbers


def _checked(number: int) -> int:
    if number not in INT64:
        raise BadArgument("the result does not fit in a 64-bit integer")
    return number
