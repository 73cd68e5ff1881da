"""The ways in which a value may be written, and the parts of a text that stay even if a secret matches."""

import base64
import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from fake_azure.embedding import mask_text

Span = tuple[int, int]

_PATH = re.compile(r"/(?:subscriptions|providers)/[^\s\"'`?,\\]+", re.IGNORECASE)
_VOCABULARY = re.compile(
    r"(?<!/)\bMicrosoft\.[A-Za-z.]+/[A-Za-z]\w*|\bazurerm_[a-z0-9_]+|\brule +[a-z]+\.[a-z0-9-]+"
    r"|\bmanagement\.azure\.com|\bapi-version=[\w-]+"
    r"|\b\d+ (?:to (?:add|change|destroy|import)|added|changed|destroyed|imported|times)\b"
)
_GUID_DATE_OR_CHILD_TYPE = re.compile(
    r"(?i:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})|\d{4}-\d\d-\d\d"
    r"|(?<!/)\bMicrosoft\.[A-Za-z.]+/\w+(?:/[a-z][A-Za-z]*s\b(?!-))+"
)


def vocabulary_in(text: str) -> Iterator[Span]:
    """Types, rules and counts, and the segments of an id that are not names."""
    yield from (match.span() for match in _VOCABULARY.finditer(text))
    for path in _PATH.finditer(text):
        previous = ""
        for index, segment in enumerate(re.finditer(r"[^/]+", path[0])):
            if (index % 2 == 0 or previous == "providers") and segment[0].replace(".", "").isalpha():
                yield path.start() + segment.start(), path.start() + segment.end()
            previous = segment[0].lower()


def chances_in(text: str) -> Iterator[Span]:
    """A short secret may turn up inside these by chance. What follows a type may also be a name."""
    return (match.span() for match in _GUID_DATE_OR_CHILD_TYPE.finditer(text))


SHORTEST = 4
"""A shorter value turns up everywhere by chance, so it counts only in quotes."""
UNMISTAKABLE = 12

_SHORTEST_ENCODED = 8
_LONGEST = 20_000  # A longer value is recognised by its lines.
_WORD = re.compile(r"[a-z0-9]+")
_UNIT = re.compile(r"[A-Za-z0-9]+|\s+|\\+|.", re.DOTALL)
# Terraform wraps an error's lines, and draws a box around them.
_GAP = r"(?:[\s│+]|\\{1,8}[nrt]|%20|%0[9ad])++"
_WORD_START = r"(?:(?<![^\W_])|(?<=\\[nrt])|(?<=%[0-9a-f]{2})|(?<=\\u[0-9a-f]{4}))"
_BASE64 = frozenset("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=")


@dataclass(frozen=True)
class Spelling:
    text: str
    ignores_case: bool = False
    is_encoded: bool = False
    """It is a run of base64, whose neighbours hold the value's first and last bits."""

    @cached_property
    def probe(self) -> str:
        """A text that lacks this, in lower case, cannot hold the value. Looking for it is quick."""
        return max(_WORD.findall(self.text.lower()), key=len, default="")

    def spans_in(self, text: str) -> Iterator[tuple[int, int]]:
        for match in self._pattern.finditer(text):
            start, end = match.span()
            while self.is_encoded and start and text[start - 1] in _BASE64 - {"="}:
                start -= 1
            while self.is_encoded and text[end : end + 1] in _BASE64:
                end += 1
            yield start, end

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        text = self.text
        pattern = "".join(map(_escaped_anyhow, _UNIT.findall(text)))
        is_mixed = len(text) >= 6 and re.search(r"\d", text) and re.search(r"[A-Za-z]", text)
        if len(text) < SHORTEST:
            pattern = rf"(?<=[\"']){pattern}(?=\\*[\"'])"
        elif not (len(text) >= UNMISTAKABLE or is_mixed or self.is_encoded):
            pattern = rf"(?i:{_WORD_START}){pattern}(?![^\W_])"
        return re.compile(pattern, re.IGNORECASE if self.ignores_case else 0)


def spellings_of(value: str, *, ignores_case: bool) -> Iterator[Spelling]:
    if len(value) <= _LONGEST:
        # The journal may have masked a part of it already.
        yield from (Spelling(each, ignores_case) for each in dict.fromkeys((value, mask_text(value))))
    if len(value) >= SHORTEST:
        encoded = [each for codec in ("utf-8", "utf-16-le") for each in _in_base64(value, codec)]
        for each in dict.fromkeys(encoded):
            yield Spelling(each[:_LONGEST], is_encoded=len(each) >= _SHORTEST_ENCODED)


def _in_base64(value: str, codec: str) -> Iterator[str]:
    """By itself, and at each of the three offsets that it can have in a longer text."""
    data = value.encode(codec, "replace")
    if len(data) < 9:
        yield base64.b64encode(data).decode()
    for offset in range(3):
        encoded = base64.b64encode(bytes(offset) + data).decode()
        inner = encoded[(offset * 4 + 2) // 3 : (offset + len(data)) * 4 // 3]
        if len(inner) >= _SHORTEST_ENCODED:
            yield inner


def _escaped_anyhow(unit: str) -> str:
    """As it is, or as JSON, Go, a URL or XML would escape it, any number of times."""
    if unit.isascii() and unit.isalnum():
        return unit
    if unit.isspace():
        return f"(?i:{_GAP})"
    if unit.startswith("\\"):
        return r"(?i:(?:\\|%5c)+)"
    in_utf16 = re.findall("....", unit.encode("utf-16-be", "surrogatepass").hex())
    forms = [
        rf"\\{{0,7}}{re.escape(unit)}",
        "(?i:" + "".join(rf"\\{{1,8}}u{each}" for each in in_utf16) + ")",
        "(?i:" + "".join(f"%(?:25)?{each:02x}" for each in unit.encode(errors="replace")) + ")",
        *([re.escape(html.escape(unit)), f"&#{ord(unit)};"] if unit in "<>&\"'" else []),
    ]
    return f"(?:{'|'.join(sorted(forms, key=lambda form: not form.startswith(('&', '(?i:%'))))})"
