"""Words for messages, and escaping: what comes from the user's files must stay text wherever it is shown."""

import difflib
import json
import os
import re
import sys
from collections.abc import Callable, Iterable

Notify = Callable[[str], object]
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


_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# GitHub's runner obeys `::` after any indentation. It and Azure's agent obey their `##` forms anywhere.
_CI_COMMAND = re.compile(r"(?:^|(?<=\r))([^\S\r\n]*:)(?=:)|(#)(?=#(?:vso)?\[)", re.MULTILINE | re.IGNORECASE)


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def printable(line: str) -> str:
    """Spells out whatever would move the cursor, start a line, or be illegal in XML or UTF-8."""
    return _CONTROL.sub(lambda match: match[0].encode("unicode_escape").decode(), line)


def for_terminal(text: str) -> str:
    """Keeps the lines apart, and leaves nothing that a terminal or a CI runner would obey or choke on."""
    escaped = without_ci_commands("\n".join(map(printable, re.split(r"\r?\n", text))))
    encoding = sys.stdout.encoding or "utf-8"
    return escaped.encode(encoding, "backslashreplace").decode(encoding)


def without_ci_commands(text: str) -> str:
    """Breaks up what a CI runner would obey in a log. Anywhere else the text is left alone."""
    if not (os.environ.get("GITHUB_ACTIONS") or os.environ.get("TF_BUILD")):
        return text
    return _CI_COMMAND.sub(lambda match: f"{match[0]}\\", text)


def notify(message: str) -> None:
    """Speak on stderr, which leaves stdout to the command's own output."""
    print(for_terminal(f"fakeazure: {without_colour(message)}"), file=sys.stderr, flush=True)
