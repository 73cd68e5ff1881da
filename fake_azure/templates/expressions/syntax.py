"""From the text of an expression to its tree."""

import re
from dataclasses import dataclass
from functools import lru_cache

from fake_azure.templates.expressions.errors import ExpressionError
from fake_azure.templates.expressions.values import to_int64

_MAX_LENGTH = 24_576
_MAX_DEPTH = 100

_TOKEN = re.compile(
    r"""\s*+(?:
        (?P<String>'(?:[^']|'')*+') | (?P<Integer>[-+]?[0-9]+) | (?P<Identifier>[\w$\#][\w$\#-]*)
        | (?P<LeftParenthesis>\() | (?P<RightParenthesis>\)) | (?P<Comma>,) | (?P<Dot>\.)
        | (?P<LeftSquareBracket>\[) | (?P<RightSquareBracket>\]) | (?P<EndOfData>\Z) | (?P<Invalid>.)
    )""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Literal:
    value: str | int


@dataclass(frozen=True)
class FunctionCall:
    name: str  # As written. A user function's is `namespace.member`.
    arguments: tuple["Node", ...]


@dataclass(frozen=True)
class Access:
    """`target.key` or `target[key]`."""

    target: "Node"
    key: "Node"


Node = Literal | FunctionCall | Access


def is_expression(text: str) -> bool:
    return text.startswith("[") and text.endswith("]") and not text.startswith("[[")


def _unescape(text: str) -> str:
    """What a string that is not an expression stands for."""
    return text[1:] if text.startswith("[[") and text.endswith("]") else text


def parse(text: str) -> Node:
    """The tree of a template string, brackets included. A string that is no expression is a literal."""
    if not is_expression(text):
        return Literal(_unescape(text))
    if len(text) > _MAX_LENGTH:
        raise ExpressionError(
            "The language expression length limit exceeded. "
            f"Limit: '{_MAX_LENGTH}' and actual: '{len(text)}'."
        )
    return _tree(text[1:-1])


@lru_cache(maxsize=512)  # A copy loop evaluates the same text many times.
def _tree(source: str) -> Node:
    return _Parser(source).whole()


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        self._tokens = _TOKEN.finditer(source)
        self._advance()

    def whole(self) -> Node:
        node = self._expression(depth=1)
        self._expect("EndOfData")
        return node

    def _expression(self, depth: int) -> Node:
        self._check_depth(depth)
        if self._kind == "String":
            return Literal(self._expect("String")[1:-1].replace("''", "'"))
        if self._kind == "Integer":
            return self._integer()
        node: Node = self._call(depth)
        while self._kind in ("Dot", "LeftSquareBracket"):
            depth += 1
            self._check_depth(depth)
            node = Access(node, self._key(depth))
        return node

    def _integer(self) -> Literal:
        digits = self._expect("Integer")
        if (number := to_int64(digits)) is None:
            raise self._error(f"'{digits}' is not a 64-bit integer")
        return Literal(number)

    def _call(self, depth: int) -> FunctionCall:
        name = self._expect("Identifier")
        if self._accept("Dot"):
            name += "." + self._expect("Identifier")
        self._expect("LeftParenthesis")
        arguments = []
        if self._kind != "RightParenthesis":
            arguments.append(self._expression(depth + 1))
            while self._accept("Comma"):
                arguments.append(self._expression(depth + 1))
        self._expect("RightParenthesis")
        return FunctionCall(name, tuple(arguments))

    def _key(self, depth: int) -> Node:
        if self._accept("Dot"):
            return Literal(self._expect("Identifier"))
        self._expect("LeftSquareBracket")
        key = self._expression(depth)
        self._expect("RightSquareBracket")
        return key

    def _accept(self, kind: str) -> bool:
        found = self._kind == kind
        if found:
            self._advance()
        return found

    def _expect(self, kind: str) -> str:
        text = self._text
        if not self._accept(kind):
            raise self._error(f"expected token '{kind}' and actual '{self._kind}'")
        return text

    def _advance(self) -> None:
        if (token := next(self._tokens, None)) is None:
            return
        self._kind = str(token.lastgroup)
        self._text = token[self._kind]
        if self._text == "'":
            raise self._error("a string is not closed")
        if self._kind == "Invalid":
            raise ExpressionError(
                f"The language expression '{self._source}' is not valid: the string character "
                f"'{self._text}' at position '{token.start(self._kind)}' is not expected."
            )

    def _check_depth(self, depth: int) -> None:
        if depth > _MAX_DEPTH:
            raise ExpressionError(f"The language expression is nested more than {_MAX_DEPTH} levels deep.")

    def _error(self, reason: str) -> ExpressionError:
        return ExpressionError(f"Unable to parse language expression '{self._source}': {reason}.")
