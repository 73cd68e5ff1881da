"""Keeps the values of secure parameters out of errors and previews, which may quote anything."""

from collections.abc import Iterable
from typing import Any

from fake_azure.core.masking import MASK

_SHORTEST_INSIDE_TEXT = 4  # Masking a shorter one would garble every message, and so give it away.


def scrub(value: Any, secrets: Iterable[str]) -> Any:
    """The value with the secrets masked, in strings at any depth."""
    return _scrub(value, sorted(set(secrets) - {""}, key=len, reverse=True))


def _scrub(value: Any, secrets: list[str]) -> Any:
    if isinstance(value, dict):
        return {name: _scrub(item, secrets) for name, item in value.items()}
    if isinstance(value, list):
        return [_scrub(item, secrets) for item in value]
    if isinstance(value, str):
        for secret in secrets:
            if len(secret) >= _SHORTEST_INSIDE_TEXT or value == secret:
                value = value.replace(secret, MASK)
            else:
                value = value.replace(f"'{secret}'", f"'{MASK}'")
    return value
