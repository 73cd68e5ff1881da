""".NET's composite formatting, `{index,alignment:specifier}`, in the invariant culture."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

from fake_azure.templates.expressions.budget import check_size, shared_budget
from fake_azure.templates.expressions.errors import BadArgument
from fake_azure.templates.expressions.values import to_text

_ITEM = re.compile(r"\{\{|\}\}|\{([0-9]{1,6}) *(?:, *(-?[0-9]{1,6}) *)?(?::([^{}]*))?\}|[{}]")
_STANDARD = re.compile(r"([A-Za-z])([0-9]{0,2})")
_CUSTOM = re.compile(r"([^0#.]*+)([0#,]*+)(?:\.([0#]*+))?([^0#]*+)")


def composite(template: str, arguments: Sequence[Any]) -> str:
    texts = [to_text(argument) for argument in arguments]
    size = 0

    def write(item: re.Match[str]) -> str:
        nonlocal size
        budget.spend(2)
        if item[0] in ("{{", "}}"):
            return item[0][0]
        if item[1] is None:
            raise BadArgument(f"the format string has a stray '{item[0]}' at position {item.start()}")
        index, width = int(item[1]), int(item[2] or 0)
        if index >= len(arguments):
            raise BadArgument(f"the format string uses argument {index}, but {len(arguments)} were provided")
        is_number = type(arguments[index]) in (int, float)
        text = _number(arguments[index], item[3]) if item[3] and is_number else texts[index]
        size += max(len(text), abs(width))
        check_size(size)
        return text.rjust(width) if width > 0 else text.ljust(-width)

    with shared_budget() as budget, localcontext(rounding=ROUND_HALF_UP):
        return _ITEM.sub(write, template)


def _number(number: int | float, specifier: str) -> str:
    standard = _STANDARD.fullmatch(specifier)
    if standard is None:
        return _custom(Decimal(str(number)), specifier)
    letter, precision = standard.groups()
    exact, places = Decimal(str(number)), int(precision or 2)
    match letter.upper():
        case "D" if isinstance(number, int):
            return "-" * (number < 0) + str(abs(number)).zfill(int(precision or 0))
        case "X" | "B" if isinstance(number, int):
            return format(number % 2**64, letter.replace("B", "b")).zfill(int(precision or 0))
        case "F":
            return f"{exact:.{places}f}"
        case "N":
            return f"{exact:,.{places}f}"
        case "P":
            return f"{exact * 100:,.{places}f} %"
        case "C":
            amount = f"¤{abs(exact):,.{places}f}"
            return f"({amount})" if number < 0 else amount
        case "E":
            mantissa, exponent = f"{number:.{precision or 6}e}".split("e")
            return f"{mantissa}{letter}{int(exponent):+04}"
        case "G" | "R":
            return (
                f"{number:.{places}{letter}}" if precision and places and letter in "gG" else to_text(number)
            )
    raise BadArgument(f"the format specifier '{specifier}' is not valid for '{to_text(number)}'")


def _custom(number: Decimal, specifier: str) -> str:
    """One run of digit placeholders, such as `000` or `#,##0.0#`, with text around it."""
    parts = _CUSTOM.fullmatch(specifier)
    if parts is None or re.search(r"""[;'"\\]""", specifier):
        raise BadArgument(f"fakeazure does not support the format specifier '{specifier}'")
    prefix, whole, fraction, suffix = parts.groups("")
    if not whole and not fraction:
        return specifier
    scaled = abs(number) * (100 if "%" in specifier else 1)
    digits, _, decimals = f"{scaled:.{len(fraction)}f}".partition(".")
    digits = digits.lstrip("0").zfill(len(whole.replace(",", "").lstrip("#")))
    if "," in whole:
        digits = ",".join(re.findall(".{1,3}", digits[::-1]))[::-1]
    decimals = decimals.rstrip("0").ljust(len(fraction.rstrip("#")), "0")
    return "-" * (number < 0) + prefix + digits + (f".{decimals}" if decimals else "") + suffix
