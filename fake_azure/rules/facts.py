"""Tables that rules read, as they stand on one day."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from fake_azure.core.documents import Document
from fake_azure.files.yaml_document import Location

_BOUNDS = ("since", "until")


class Facts:
    """A mapping with `since` or `until`, at any depth, is there only between those days."""

    def __init__(self, tables: Document) -> None:
        self.tables = tables
        self._by_day: dict[date, Document] = {}

    def on(self, day: date) -> Document:
        if day not in self._by_day:
            self._by_day[day] = _standing(self.tables, day.isoformat())
        return self._by_day[day]


def bad_dates(value: Any, place: Location) -> Iterator[Location]:
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        if key in _BOUNDS and not _is_day(part):
            yield *place, key
        yield from bad_dates(part, (*place, key))


def _is_day(value: Any) -> bool:
    try:
        return bool(date.fromisoformat(str(value)).isoformat() == value)
    except ValueError:
        return False


def _standing(value: Any, day: str) -> Any:
    if isinstance(value, list):
        return [_standing(item, day) for item in value if _holds(item, day)]
    if not isinstance(value, dict):
        return value
    rest = {
        key: _standing(part, day) for key, part in value.items() if key not in _BOUNDS and _holds(part, day)
    }
    # A plain value is dated by wrapping it, as in {value: Basic, until: 2025-09-30}.
    return rest["value"] if rest.keys() == {"value"} and value.keys() & _BOUNDS else rest


def _holds(value: Any, day: str) -> bool:
    return not isinstance(value, dict) or bool(value.get("since", day) <= day < value.get("until", "9999-99"))
