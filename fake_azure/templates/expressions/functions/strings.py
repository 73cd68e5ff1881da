"""Text."""

import re
from typing import Any

from fake_azure.templates.expressions.budget import check_size, shared_budget
from fake_azure.templates.expressions.dotnet_format import composite
from fake_azure.templates.expressions.errors import BadArgument
from fake_azure.templates.expressions.signatures import Family
from fake_azure.templates.expressions.values import to_text

function = Family()


@function("string")
def string(value: Any) -> str:
    return to_text(value)


@function("format")
def format_text(template: str, *arguments: Any) -> str:
    return composite(template, arguments)


@function("toLower")
def to_lower(text: str) -> str:
    return text.lower()


@function("toUpper")
def to_upper(text: str) -> str:
    return text.upper()


@function("trim")
def trim(text: str) -> str:
    return text.strip()


@function("startsWith")
def starts_with(text: str, prefix: str) -> bool:
    return text.lower().startswith(prefix.lower())


@function("endsWith")
def ends_with(text: str, suffix: str) -> bool:
    return text.lower().endswith(suffix.lower())


@function("like")
def like(text: str, pattern: str) -> bool:
    """`*` matches any run of characters, and case is ignored."""
    text = text.lower()
    head, *parts = pattern.lower().split("*")
    if not parts:
        return text == head
    position = len(head)
    for part in filter(None, parts[:-1]):
        if (found := text.find(part, position)) < 0:
            return False
        position = found + len(part)
    return text.startswith(head) and text.endswith(parts[-1], position)


@function("substring")
def substring(text: str, start: int = 0, length: int | None = None) -> str:
    end = len(text) if length is None else start + length
    if not 0 <= start <= end <= len(text):
        raise BadArgument(
            "the index and length parameters must refer to a location within the string. "
            f"The index parameter: '{start}', the length parameter: '{end - start}', "
            f"the length of the string parameter: '{len(text)}'"
        )
    return text[start:end]


@function("padLeft")
def pad_left(value: str | int, width: int, padding: str = " ") -> str:
    if len(padding) != 1 or width < 0:
        raise BadArgument("the padding must be one character, and the length must not be negative")
    check_size(width)
    return str(value).rjust(width, padding)


@function("replace")
def replace(text: str, old: str, new: str) -> str:
    if not old:
        raise BadArgument("the text to replace must not be empty")
    check_size(len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


@function("split")
def split(text: str, delimiter: str | list[Any]) -> list[str]:
    delimiters = [delimiter] if isinstance(delimiter, str) else delimiter
    if not all(isinstance(each, str) for each in delimiters):
        raise BadArgument("every delimiter must be a string")
    if not (delimiters := [each for each in delimiters if each]):
        return [text]
    if len(delimiters) == 1:
        return text.split(delimiters[0])
    pattern = "|".join(map(re.escape, delimiters))
    with shared_budget() as budget:
        budget.spend(len(pattern) * (1 + len(text) // 256))  # Each delimiter is tried at each position.
    return re.split(pattern, text)


@function("join")
def join(items: list[Any], delimiter: str) -> str:
    texts = [to_text(item) for item in items]
    check_size(sum(map(len, texts)) + len(delimiter) * (len(texts) - 1))
    return delimiter.join(texts)
