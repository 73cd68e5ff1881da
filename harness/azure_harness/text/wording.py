"""Small helpers for messages."""

import difflib
import json
from collections.abc import Iterable

CUT = " [...]"


def one_line(text: str) -> str:
    return " ".join(text.split())


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length] + CUT


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def skipped_waiting(seconds: float) -> list[str]:
    """One line, or none if too little was skipped to be worth saying."""
    minutes, rest = divmod(round(seconds), 60)
    duration = f"{minutes} min {rest} s" if minutes else f"{rest} s"
    return [f"Fast-forward skipped {duration} of waiting."] if seconds >= 1 else []


def listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "none"


def name_of(resource_id: str) -> str:
    return resource_id.rstrip("/").rpartition("/")[2]


def shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a sentence, or nothing if no known word is close."""
    by_lower_case = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word.lower(), by_lower_case, n=1)
    return f" Did you mean '{by_lower_case[close[0]]}'?" if close else ""
