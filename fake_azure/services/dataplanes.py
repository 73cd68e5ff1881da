"""What every data plane asks of a request: its address, its token or signature, and its options.

Each service words the refusal in its own way. Keys and HMAC-SHA256 signatures are in base64.
"""

import base64
import hmac
from collections.abc import Iterable
from enum import Enum, auto
from ipaddress import IPv4Network

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.identity import CALLER_ADDRESS, read_token
from fake_azure.core.resource import Resource
from fake_azure.services.members import choice

ACLS = "properties.networkAcls"
DEFAULT_ACTION = f"{ACLS}.defaultAction"
IP_RULES = f"{ACLS}.ipRules"
SUBNET_RULES = f"{ACLS}.virtualNetworkRules"


def is_closed(resource: Resource) -> bool:
    return choice(resource, "properties.publicNetworkAccess") == "disabled"


def admits_caller(resource: Resource) -> bool:
    ranges = filter(None, map(_range_of, resource.read_list(IP_RULES, dict)))
    is_listed = any(CALLER_ADDRESS in addresses for addresses in ranges)
    return is_listed or choice(resource, DEFAULT_ACTION) != "deny"


def _range_of(ip_rule: Document) -> IPv4Network | None:
    value = documents.read(ip_rule, "value", str) or ""
    try:
        return IPv4Network(value, strict=False)
    except ValueError:
        return None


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


def sign(key: str, text: str) -> str:
    digest = hmac.digest(base64.b64decode(key), text.encode(errors="replace"), "sha256")
    return base64.b64encode(digest).decode()


def is_signed(signature: str, text: str, keys: Iterable[str]) -> bool:
    sent = signature.encode(errors="replace")
    return any(hmac.compare_digest(sent, sign(key, text).encode()) for key in keys)


def refuse_options(call: Call, names: tuple[str, ...], what: str) -> None:
    """Headers or query parameters that are not modelled. To ignore one would invent a success."""
    for name in names:
        if call.request.headers.get(name) or call.request.query.get(name):
            raise call.not_modelled(f"'{name}' on {what}")
