"""Who is calling: the cloud's own service principal, and the tokens that name a caller."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from ipaddress import IPv4Address
from typing import Any

from fake_azure.core.seeds import Seeds

TOKEN_LIFETIME = 3599

CALLER_ADDRESS = IPv4Address("203.0.113.10")
"""Where every data request comes from. It is reserved for documentation, so it is nobody's real address."""


@dataclass(frozen=True)
class Identity:
    """Credentials that a cloud accepts, and its default subscription."""

    tenant_id: str
    subscription_id: str
    client_id: str
    client_secret: str
    object_id: str


@dataclass(frozen=True)
class Caller:
    """What a genuine token says."""

    tenant_id: str
    client_id: str
    object_id: str
    audience: str
    expires: int


def default_identity(seeds: Seeds) -> Identity:
    client_id = seeds.guid("client")
    return Identity(
        tenant_id=seeds.guid("tenant"),
        subscription_id=seeds.guid("subscription"),
        client_id=client_id,
        client_secret=f"fakeazure-{seeds.text(24, 'client secret')}",
        object_id=object_id_of(seeds, client_id),
    )


def object_id_of(seeds: Seeds, client_id: str) -> str:
    return seeds.guid("service principal", client_id)


def issue_token(seeds: Seeds, now: datetime, *, tenant_id: str, client_id: str, audience: str) -> str:
    import jwt  # It is slow to import, and no token is needed until a client signs in.

    issued, object_id = int(now.timestamp()), object_id_of(seeds, client_id)
    claims = {
        "aud": audience,
        "iss": f"https://sts.windows.net/{tenant_id}/",
        "iat": issued,
        "nbf": issued,
        "exp": issued + TOKEN_LIFETIME,
        "appid": client_id,
        "idtyp": "app",
        "oid": object_id,
        "sub": object_id,
        "tid": tenant_id,
        "ver": "1.0",
    }
    return jwt.encode(claims, _signing_key(seeds), algorithm="HS256")


def read_token(seeds: Seeds, token: str) -> Caller | None:
    """The caller, if this cloud signed the token. Expiry and audience are each service's to judge."""
    return _read_signed(token, _signing_key(seeds))


@lru_cache(maxsize=32)  # A client sends the same token with every request.
def _read_signed(token: str, key: bytes) -> Caller | None:
    import jwt

    unjudged: Any = {f"verify_{claim}": False for claim in ("aud", "exp", "iat", "nbf")}
    try:
        claims = jwt.decode(token, key, algorithms=["HS256"], options=unjudged)
        return Caller(claims["tid"], claims["appid"], claims["oid"], claims["aud"], claims["exp"])
    except (jwt.InvalidTokenError, KeyError, UnicodeError):
        return None


def _signing_key(seeds: Seeds) -> bytes:
    return seeds.digest(32, "token signing key")
