"""The forms in which Azure writes a time. One that names no zone is in UTC."""

from collections.abc import Callable
from datetime import UTC, datetime
from email.utils import format_datetime, parsedate_to_datetime


def iso_time(moment: datetime) -> str:
    """With seven decimals, as .NET writes it. `strftime` would not pad the year of a zero time."""
    return f"{moment.replace(tzinfo=None).isoformat(timespec='microseconds')}0Z"


def http_time(moment: datetime | int) -> str:
    """A number is in seconds since the epoch."""
    when = moment.astimezone(UTC) if isinstance(moment, datetime) else datetime.fromtimestamp(moment, UTC)
    return format_datetime(when, usegmt=True)


def parse_iso_time(text: str) -> datetime | None:
    return _parse(datetime.fromisoformat, text)


def parse_http_time(text: str) -> datetime | None:
    return _parse(parsedate_to_datetime, text)


def _parse(parse: Callable[[str], datetime], text: str) -> datetime | None:
    try:
        moment = parse(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
