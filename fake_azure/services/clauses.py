"""Reads a text that is nothing but a row of clauses, such as a `$filter` or a certificate's subject."""

import re


def read_clauses(clause: re.Pattern[str], text: str) -> list[tuple[str, ...]] | None:
    """The groups of each clause, or None if anything else is in the text. A clause is never empty.

    Searching from every position, as `findall` does, would take minutes on one long word.
    """
    clauses, position = [], 0
    while position < len(text):
        if (found := clause.match(text, position)) is None:
            return None
        clauses.append(found.groups(""))
        position = found.end()
    return clauses
