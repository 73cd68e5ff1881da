"""Finds the parts of a text that say what something is. They stay, even if a secret happens to match."""

import re
from collections.abc import Iterator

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
