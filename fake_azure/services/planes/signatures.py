"""HMAC-SHA256 signatures. Keys and signatures are both in base64."""

import base64
import hmac
from collections.abc import Iterable


def sign(key: str, text: str) -> str:
    digest = hmac.digest(base64.b64decode(key), text.encode(errors="replace"), "sha256")
    return base64.b64encode(digest).decode()


def is_signed(signature: str, text: str, keys: Iterable[str]) -> bool:
    sent = signature.encode(errors="replace")
    return any(hmac.compare_digest(sent, sign(key, text).encode()) for key in keys)
