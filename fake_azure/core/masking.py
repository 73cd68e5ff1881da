"""Keeps secrets out of the journal, and so out of every report."""

import re
from collections.abc import Mapping

MASK = "***"

_SECRET_NAME = r"[\w.-]{0,80}(?:password|secret|token|key|connection_?string|assertion|sasurl|customdata)"
_STRING = r'"(?:[^"\\]|\\.)*+(?:"|\\?\Z)'  # The last string of a body that was cut short has no end.
_SECRET_MEMBER = re.compile(rf'("{_SECRET_NAME}"\s*:\s*){_STRING}', re.IGNORECASE)
_ANY_STRING = re.compile(rf"{_STRING}(\s*:)?")
_SECRET_FIELD = re.compile(rf"((?:\b|\\u0026)(?:sig|pwd|{_SECRET_NAME})=)[^&;\"\s\\]+", re.IGNORECASE)
_PASSWORD_IN_URL = re.compile(r"(://[^/:@\s\"]+:)[^/@\s\"]+@")


def mask_text(text: str) -> str:
    """Mask what its name marks as secret, in JSON, a form, a URL or a connection string."""
    text = _SECRET_MEMBER.sub(rf'\1"{MASK}"', text)
    text = _SECRET_FIELD.sub(rf"\1{MASK}", text)
    return _PASSWORD_IN_URL.sub(rf"\1{MASK}@", text)


def mask_everything(text: str) -> str:
    """Mask every value, for a body such as app settings where any of them may be a secret."""
    if not text.lstrip().startswith(("{", "[")):
        return MASK if text else ""
    return _ANY_STRING.sub(lambda string: string[0] if string[1] else f'"{MASK}"', text)


def mask_query(query: Mapping[str, str]) -> dict[str, str]:
    return {name: MASK if name.lower() == "sig" else value for name, value in query.items()}
