"""JSON as Azure reads templates. The az CLI splices a template file, comments and all, after an unquoted key.

Beyond JSON: comments, unquoted keys, single quotes, line breaks in strings, trailing commas and a BOM.
"""

import json
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from fake_azure.core import documents
from fake_azure.core.documents import MAX_NESTING, Document, Malformed

_TOKEN = re.compile(
    r"""(?:\s++|//[^\r\n]*+|/\*.*?\*/)*+
    ( "(?:[^"\\]++|\\.)*+" | '(?:[^'\\]++|\\.)*+' | [\w$.+-]++ | . | \Z )""",
    re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"-?(?:[0-9]++(\.[0-9]*+)?|(\.[0-9]++))([eE][-+]?[0-9]++)?")
_BARE_KEY = re.compile(r"[\w$]+")
_ESCAPE_OR_QUOTE = re.compile(r'\\.|"', re.DOTALL)
_AS_JSON = {"\\'": "'", '"': '\\"'}
_WORDS = {"true": True, "false": False, "null": None}
_STRINGS = json.JSONDecoder(strict=False)


class Position(NamedTuple):
    line: int
    column: int


def parse(data: bytes | str) -> Any:
    text = _decode(data)
    with suppress(Malformed):
        return documents.parse(text)
    return _Reader(text).whole()


class Positions:
    """Where the members of a document are. The text is read again only when one is asked for."""

    def __init__(self, data: bytes | str) -> None:
        self._data = data

    def of(self, *path: str | int) -> Position:
        """The end of the value's first token, as Json.NET counts. Names ignore case. (0, 0) if absent."""
        place = self._root
        for step in path:
            if (inner := place.members.get(step.lower() if isinstance(step, str) else step)) is None:
                return Position(0, 0)
            place = inner
        return _position(self._text, place.offset)

    @cached_property
    def _text(self) -> str:
        return _decode(self._data)

    @cached_property
    def _root(self) -> "_Place":
        holder = _Place(0, {})
        _Reader(self._text).whole(holder)
        return holder.members[0]


class _Place(NamedTuple):
    offset: int
    members: dict[str | int, "_Place"]


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = _TOKEN.finditer(text)
        self._advance()

    def whole(self, holder: _Place | None = None) -> Any:
        value = self._value(0, holder, 0)
        if self._token:
            raise self._error("Additional text encountered after finished reading JSON content")
        return value

    def _value(self, depth: int, holder: _Place | None, step: str | int) -> Any:
        """Reads a value. If there is a `holder`, its place is noted there under `step`."""
        place = None
        if holder:
            place = holder.members[step] = _Place(self._match.end(), {})
        if self._token not in ("{", "["):
            value = self._scalar()
            self._advance()
            return value
        if depth >= MAX_NESTING:
            raise self._error(f"The reader's MaxDepth of {MAX_NESTING} has been exceeded")
        if self._token == "[":
            return [self._value(depth + 1, place, index) for index in self._entries("]")]
        members: Document = {}
        for _ in self._entries("}"):
            key = self._key()
            members[key] = self._value(depth + 1, place, key.lower())
        return members

    def _entries(self, closer: str) -> Iterator[int]:
        """Stops at the start of each entry, for the caller to read it."""
        self._advance()
        index = 0
        while self._token != closer:
            yield index
            index += 1
            if self._token == ",":
                self._advance()
            elif self._token != closer:
                raise self._unexpected(f"',' or '{closer}'")
        self._advance()

    def _key(self) -> str:
        key = self._token if _BARE_KEY.fullmatch(self._token) else self._string("a property name")
        self._advance()
        if self._token != ":":
            raise self._unexpected("':'")
        self._advance()
        return key

    def _scalar(self) -> Any:
        if self._token in _WORDS:
            return _WORDS[self._token]
        if (number := _NUMBER.fullmatch(self._token)) is None:
            return self._string("a value")
        with suppress(ValueError):  # Python refuses an integer of thousands of digits.
            if not number.lastindex:
                return int(self._token)
            if math.isfinite(value := float(self._token)):
                return value
        raise self._error("The number is too large")

    def _string(self, expected: str) -> str:
        if not self._token.startswith(('"', "'")):
            raise self._unexpected(expected)
        if len(self._token) == 1:
            raise self._error("Unterminated string")
        body = self._token[1:-1]
        if "\\" not in body:
            return body
        body = _ESCAPE_OR_QUOTE.sub(lambda found: _AS_JSON.get(found[0], found[0]), body)
        try:
            return str(_STRINGS.decode(f'"{body}"'))
        except ValueError:
            raise self._error("Bad JSON escape sequence") from None

    def _advance(self) -> None:
        self._match = next(self._tokens)
        self._token = self._match[1]

    def _unexpected(self, expected: str) -> Malformed:
        found = f"'{self._token[:40]}'" if self._token else "the end of the text"
        return self._error(f"Expected {expected} but found {found}")

    def _error(self, reason: str) -> Malformed:
        line, column = _position(self._text, self._match.end())
        return Malformed(f"{reason}. Line {line}, position {column}.")


def _position(text: str, offset: int) -> Position:
    return Position(text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset) - 1)


def _decode(data: bytes | str) -> str:
    try:
        text = data if isinstance(data, str) else data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise Malformed(f"The text is not valid {error.encoding} at byte {error.start}.") from None
    return text.removeprefix("\ufeff")
