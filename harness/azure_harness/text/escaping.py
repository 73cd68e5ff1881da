"""Names and messages come from the user's files. Wherever they are shown, they must stay text."""

import os
import re
import sys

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
