"""Dates. `utcNow` is the host's, because it needs a clock."""

import calendar
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from fake_azure.templates.expressions.dotnet_dates import format_date
from fake_azure.templates.expressions.errors import BadArgument
from fake_azure.templates.expressions.signatures import Family

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_ISO = "yyyy-MM-ddTHH:mm:ssZ"
_DURATION = re.compile(
    r"(-)?P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?"
    r"(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?"
)
# What .NET's standard formats write, apart from ISO 8601.
_OTHER_FORMS = {
    "%m/%d/%Y %H:%M:%S": "G",
    "%m/%d/%Y %I:%M:%S %p": "M/d/yyyy h:mm:ss tt",
    "%m/%d/%Y %H:%M": "g",
    "%m/%d/%Y": "d",
    "%a, %d %b %Y %H:%M:%S GMT": "R",
}

function = Family()


@function("dateTimeAdd")
def date_time_add(base: str, duration: str, pattern: str | None = None) -> str:
    # The documentation says that the base's format is kept, though its example shows `4/7/2023 2:53:14 PM`.
    moment, base_pattern = _read(base)
    parts = _DURATION.fullmatch(duration)
    if parts is None:
        raise BadArgument(f"'{duration}' is not an ISO 8601 duration")
    sign = -1 if parts[1] else 1
    years, months, weeks, days, hours, minutes, seconds = (sign * float(n) for n in parts.groups("0")[1:])
    try:
        moment = _add_months(moment, int(years * 12 + months))
        moment += timedelta(weeks=weeks, days=days, hours=hours, minutes=minutes, seconds=seconds)
    except (OverflowError, ValueError):
        raise BadArgument("the result is outside the range of dates") from None
    return format_date(moment, pattern or base_pattern)


@function("dateTimeFromEpoch")
def date_time_from_epoch(seconds: int) -> str:
    try:
        return format_date(_EPOCH + timedelta(seconds=seconds), _ISO)
    except OverflowError:
        raise BadArgument("the result is outside the range of dates") from None


@function("dateTimeToEpoch")
def date_time_to_epoch(text: str) -> int:
    return (_read(text)[0] - _EPOCH) // timedelta(seconds=1)


def _add_months(moment: datetime, months: int) -> datetime:
    year, month = divmod(moment.year * 12 + moment.month - 1 + months, 12)
    last_day = calendar.monthrange(year, month + 1)[1]
    return moment.replace(year=year, month=month + 1, day=min(moment.day, last_day))


def _read(text: str) -> tuple[datetime, str]:
    """The moment in UTC, and a format that writes it in the same style."""
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC), _iso_style(text)
    for form, pattern in _OTHER_FORMS.items():
        with suppress(ValueError):
            return datetime.strptime(text, form).replace(tzinfo=UTC), pattern
    raise BadArgument(f"'{text}' is not a date")


def _iso_style(text: str) -> str:
    if text[:8].isdigit():
        return "yyyyMMddTHHmmssZ"
    return "u" if " " in text else "o" if "." in text else _ISO
