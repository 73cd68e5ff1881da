""".NET's date format strings, in the invariant culture and in UTC."""

import re
from datetime import datetime

from fake_azure.templates.expressions.errors import ExpressionError

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_STANDARD = {
    "d": "MM/dd/yyyy",
    "D": "dddd, dd MMMM yyyy",
    "f": "dddd, dd MMMM yyyy HH:mm",
    "g": "MM/dd/yyyy HH:mm",
    "G": "MM/dd/yyyy HH:mm:ss",
    "s": "yyyy-MM-ddTHH:mm:ss",
    "t": "HH:mm",
    "T": "HH:mm:ss",
    "u": "yyyy-MM-dd HH:mm:ssZ",
    **dict.fromkeys("FU", "dddd, dd MMMM yyyy HH:mm:ss"),
    **dict.fromkeys("mM", "MMMM dd"),
    **dict.fromkeys("oO", "yyyy-MM-ddTHH:mm:ss.fffffffK"),
    **dict.fromkeys("rR", "ddd, dd MMM yyyy HH:mm:ss 'GMT'"),
    **dict.fromkeys("yY", "yyyy MMMM"),
}
_MAX_PATTERN = 256
_PART = re.compile(r"""(?P<field>([dfFghHmMstyz])\2*|K|\.F+)|'[^']*'|"[^"]*"|\\.|%""")


def format_date(moment: datetime, pattern: str = "yyyyMMddTHHmmssZ") -> str:
    """`moment`, which is in UTC, as .NET's `ToString(pattern)` writes it. The default is `utcNow`'s."""
    if len(pattern) > _MAX_PATTERN or (len(pattern) == 1 and pattern not in _STANDARD):
        raise ExpressionError(f"The date format '{pattern}' is not valid.")

    def write(part: re.Match[str]) -> str:
        if part["field"]:
            return _field(moment, part[0])
        return part[0][1] if part[0].startswith("\\") else part[0][1:-1]

    return _PART.sub(write, _STANDARD.get(pattern or "G", pattern))


def _field(moment: datetime, field: str) -> str:
    letter, width = field[0], len(field)
    fraction = f"{moment.microsecond:06}0"
    match letter:
        case "d" | "M" if width > 2:
            name = _DAYS.split()[moment.weekday()] if letter == "d" else _MONTHS.split()[moment.month - 1]
            return name[:3] if width == 3 else name
        case "y":
            return str(moment.year % 100 if width <= 2 else moment.year).zfill(width)
        case "f":
            return fraction[:width]
        case "F":
            return fraction[:width].rstrip("0")
        case ".":
            return f".{fraction}"[:width].rstrip("0").rstrip(".")
        case "t":
            return ("AM" if moment.hour < 12 else "PM")[:width]
        case "z":
            return {1: "+0", 2: "+00"}.get(width, "+00:00")
        case "K":
            return "Z"
        case "g":
            return "A.D."
    numbers = {
        "d": moment.day,
        "M": moment.month,
        "H": moment.hour,
        "h": moment.hour % 12 or 12,
        "m": moment.minute,
        "s": moment.second,
    }
    return str(numbers[letter]).zfill(min(width, 2))
