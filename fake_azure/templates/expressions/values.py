"""JSON values as the expression language sees them."""

import json
import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from fake_azure.core import documents
from fake_azure.templates.expressions.errors import ExpressionError

INT64 = range(-(2**63), 2**63)
KIND_NAMES: dict[type, str] = {
    str: "String",
    int: "Integer",
    float: "Float",
    bool: "Boolean",
    list: "Array",
    dict: "Object",
    type(None): "Null",
}
_INTEGER = re.compile(r"\s*+([-+]?)0*([0-9]{1,19})\s*")


@dataclass(frozen=True)
class Lambda:
    arity: int
    run: Callable[[tuple[Any, ...]], Any]

    def __call__(self, *offered: Any) -> Any:
        """Trailing arguments, such as an item's index, go only to a lambda that declares them."""
        if self.arity > len(offered):
            raise ExpressionError(
                f"The lambda declares {self.arity} parameters, but at most {len(offered)} are supplied."
            )
        return self.run(offered[: self.arity])


def kind_name(kind: type) -> str:
    return KIND_NAMES.get(kind, kind.__name__)


def to_int64(text: str) -> int | None:
    match = _INTEGER.fullmatch(text)
    return number if match and (number := int(match[1] + match[2])) in INT64 else None


def to_text(value: Any) -> str:
    """What `string()` gives: .NET's text for a scalar, so `True`, and compact JSON for the rest."""
    if value is None:
        return ""
    if isinstance(value, dict | list):
        return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    if isinstance(value, float):
        return repr(value).removesuffix(".0").upper()
    return str(value)


def to_utf8(text: str) -> bytes:
    return text.encode(errors="replace")  # JSON can carry half a surrogate pair.


def identity(value: Any) -> Hashable:
    """Equal for equal JSON values. Python alone would take `true` for 1."""
    if isinstance(value, dict):
        return frozenset((key, identity(member)) for key, member in value.items())
    if isinstance(value, list):
        return tuple(map(identity, value))
    return (bool, value) if isinstance(value, bool) else value


def member(target: Any, key: Any) -> Any:
    """`target[key]`. Property names ignore case."""
    if isinstance(target, dict) and isinstance(key, str):
        if (name := documents.spelling(target, key)) is None:
            raise ExpressionError(
                f"The language expression property '{key}' doesn't exist, "
                f"available properties are '{', '.join(target)}'."
            )
        return target[name]
    if isinstance(target, list) and type(key) is int:
        if not 0 <= key < len(target):
            raise ExpressionError(f"The language expression property array index '{key}' is out of bounds.")
        return target[key]
    if isinstance(target, list):
        raise ExpressionError(
            f"The language expression property '{to_text(key)}' has an invalid array index."
        )
    raise ExpressionError(f"The language expression property '{to_text(key)}' can't be evaluated.")
