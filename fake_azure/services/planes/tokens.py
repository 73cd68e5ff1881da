"""Checks a bearer token. Each service words the refusal in its own way."""

from enum import Enum, auto

from fake_azure.core.call import Call
from fake_azure.core.identity import read_token


class Flaw(Enum):
    FORGED = auto()
    EXPIRED = auto()
    WRONG_AUDIENCE = auto()


def check_token(call: Call, token: str, *audiences: str) -> Flaw | None:
    """What is wrong with the token, if anything. If it is genuine, `call.caller` is set."""
    caller = call.caller = read_token(call.seeds, token.strip())
    if caller is None:
        return Flaw.FORGED
    if caller.expires < call.now.timestamp():
        return Flaw.EXPIRED
    return None if caller.audience.lower().rstrip("/") in audiences else Flaw.WRONG_AUDIENCE
