"""What to say after a misspelt name."""

from collections.abc import Iterable
from difflib import get_close_matches


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Empty if none is near."""
    return "".join(f"Did you mean '{near}'?" for near in get_close_matches(name, list(known), n=1))
