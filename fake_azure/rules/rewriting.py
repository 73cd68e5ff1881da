"""Rewrites a parsed CEL expression so that it reads JSON as Azure does.

CEL's own members and comparisons mind letter case, and fail on what is missing. So each becomes a call of
`HOST`, which Python answers. The library hands out its syntax tree only as a protocol buffer, whose field
numbers are those of https://github.com/google/cel-spec/blob/HEAD/proto/cel/expr/syntax.proto.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

HOST = "_host"

_CONSTANT, _NAME, _SELECT, _CALL, _LIST, _MAP, _LOOP = range(3, 10)
_KIND_OF_CONSTANT = {2: "bool", 3: "number", 4: "number", 5: "number", 6: "string"}
_STRING = 6
_INDEX, _CHOICE, _IN = "_[_]", "_?_:_", "@in"
_ALIKE = ("_==_", "_!=_", "_<_", "_<=_", "_>_", "_>=_", "_+_")
ON_TEXT = ("matches", "lowerAscii", "upperAscii", "split", "replace", "substring", "trim", "indexOf")
_TAKES: dict[str, Sequence[str]] = {
    **dict.fromkeys(("_&&_", "_||_", "!_"), ("bool", "bool")),
    **dict.fromkeys(("_-_", "_*_", "_/_", "_%_", "-_"), ("number", "number")),
    **dict.fromkeys(ON_TEXT, ("string",)),
}
_Fields = defaultdict[int, list[Any]]


def rewrite(parsed: bytes, hosted: Mapping[str, Sequence[str]], types: frozenset[str], kind: str) -> bytes:
    """`hosted` has the functions that Python answers, each with the kinds of its arguments.

    `types` has the names that stand for CEL's types, and not for variables.
    """
    envelope = _decode(parsed)
    tree = _Rewriter(hosted, types, frozenset()).node(_decode(envelope[2][0])[2][0], kind)
    return _field(1, envelope[1][0]) + _field(2, _field(2, tree))


class _Rewriter:
    """A `kind` is the JSON type that the place of a value calls for, or empty if any will do."""

    def __init__(
        self, hosted: Mapping[str, Sequence[str]], types: frozenset[str], bound: frozenset[bytes]
    ) -> None:
        self._hosted = hosted
        self._types = types
        self._bound = bound

    def node(self, node: bytes, kind: str = "") -> bytes:
        shape, parts = _open(node)
        if shape == _SELECT and parts[3]:
            return _host("has", self._path(node, ""))
        if shape in (_NAME, _SELECT) or (shape == _CALL and parts[2][0].decode() == _INDEX):
            return self._path(node, kind)
        if shape == _CALL:
            return self._call(parts, kind)
        if shape == _LIST:
            parts[1] = [self.node(item) for item in parts[1]]
        elif shape == _MAP:
            parts[2] = [self._inside(_decode(entry), 3, 4) for entry in parts[2]]
        elif shape == _LOOP:
            parts[2] = [self.node(parts[2][0], "list")]
            inner = _Rewriter(self._hosted, self._types, self._bound | {*parts[1], *parts[3]})
            return _field(_LOOP, inner._inside(parts, 5, 6, 7))
        else:
            return node
        return _field(shape, _encode(parts))

    def _inside(self, parts: _Fields, *numbers: int) -> bytes:
        return _encode({**parts, **{number: list(map(self.node, parts[number])) for number in numbers}})

    def _path(self, node: bytes, kind: str) -> bytes:
        """A whole chain such as `self.a[b].c` is one call, so that only its end is converted."""
        steps: list[bytes] = []
        while True:
            shape, parts = _open(node)
            if shape == _SELECT:
                node, steps = parts[1][0], [_text(parts[2][0]), *steps]
            elif shape == _CALL and parts[2][0].decode() == _INDEX:
                node, steps = parts[3][0], [self.node(parts[3][1]), *steps]
            elif shape != _NAME:
                return _host("member", _text(kind), self.node(node), *steps)
            elif parts[1][0] not in self._bound:
                if parts[1][0].decode() in self._types:
                    return node
                return _host("variable", _text(kind), _text(parts[1][0]), *steps)
            elif parts[1][0].startswith(b"@"):  # A loop's own result.
                return node
            else:
                return _host("member", _text(kind), node, *steps)

    def _call(self, parts: _Fields, kind: str) -> bytes:
        name, given = parts[2][0].decode(), [*parts[1], *parts[3]]
        kinds = self._hosted.get(name) or _TAKES.get(name, ())
        if name in _ALIKE:
            kinds = [_evident_kind(given[1]), _evident_kind(given[0])]
        elif name == _CHOICE:
            kinds = ["bool", kind, kind]
        elif name == _IN and (listed := _open(given[1]))[0] == _LIST and listed[1][1]:
            kinds = [_evident_kind(listed[1][1][0])]
        arguments = [self.node(each, kinds[at] if at < len(kinds) else "") for at, each in enumerate(given)]
        is_loop_step = name == "_+_" and _open(arguments[0])[0] == _NAME
        if name in self._hosted and not is_loop_step:
            return _host(name, *arguments)
        targets = len(parts[1])
        return _field(_CALL, _encode({1: arguments[:targets], 2: parts[2], 3: arguments[targets:]}))


def _evident_kind(node: bytes) -> str:
    shape, parts = _open(node)
    if shape == _CONSTANT:
        return _KIND_OF_CONSTANT.get(next(iter(parts)), "")
    return "list" if shape == _LIST else ""


def _host(name: str, *arguments: bytes) -> bytes:
    """The arguments go as one list, because the library matches no value to a parameter of any type."""
    listed = _field(_LIST, _encode({1: [_text(name), *arguments]}))
    return _field(_CALL, _field(2, HOST.encode()) + _field(3, listed))


def _text(text: str | bytes) -> bytes:
    return _field(_CONSTANT, _field(_STRING, text.encode() if isinstance(text, str) else text))


def _open(node: bytes) -> tuple[int, _Fields]:
    """Which shape of expression this is, and its parts."""
    return next((shape, _decode(values[0])) for shape, values in _decode(node).items() if shape >= _CONSTANT)


def _decode(message: bytes) -> _Fields:
    fields: _Fields = defaultdict(list)
    at = 0
    while at < len(message):
        key, at = _read_number(message, at)
        number, wire_type = divmod(key, 8)
        size, at = (8, at) if wire_type == 1 else _read_number(message, at)
        if wire_type == 0:
            fields[number].append(size)
        else:
            fields[number].append(message[at : at + size])
            at += size
    return fields


def _read_number(message: bytes, at: int) -> tuple[int, int]:
    number = shift = 0
    while message[at] >= 128:
        number, shift, at = number | (message[at] - 128) << shift, shift + 7, at + 1
    return number | message[at] << shift, at + 1


def _encode(fields: Mapping[int, Sequence[int | bytes]]) -> bytes:
    return b"".join(_field(number, value) for number, values in fields.items() for value in values)


def _field(number: int, value: int | bytes) -> bytes:
    if isinstance(value, int):
        return _number(number * 8) + _number(value)
    return _number(number * 8 + 2) + _number(len(value)) + value


def _number(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _number(number // 128)
