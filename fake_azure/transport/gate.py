"""Beyond loopback, a server lets in only clients that hold its secret. These are the ways to show it.

Any credentials sign in, and a cloud's tokens follow from its seed, so neither can stand for the secret.
"""

import os
import re
import secrets
from base64 import b64decode
from ipaddress import ip_address
from urllib.parse import urlsplit

from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import Request, Response

PROXY_CHALLENGE = 'Basic realm="fakeazure"'
NO_SECRET = (
    "This server listens beyond loopback, so a client needs its secret. "
    "Use the addresses that `fakeazure serve` and `fakeazure env` print."
)

_VARIABLE = "FAKEAZURE_SECRET"
_FIT_FOR_A_URL = re.compile(r"[A-Za-z0-9_-]{16,128}")
_NOT_ADMITTED = ErrorForm(401, "FakeAzureSecretRequired", NO_SECRET)
_ACCESS_TOKEN = re.compile(rb'"access_token": ?"[^"]*')


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def chosen_secret() -> str | None:
    """For clients that must know it before the server starts, as beside a CI job's service container."""
    secret = os.environ.get(_VARIABLE) or None
    if secret and not _FIT_FOR_A_URL.fullmatch(secret):
        raise ValueError(f"{_VARIABLE} must be 16 to 128 letters, digits, hyphens or underscores.")
    return secret


class Gate:
    def __init__(self, secret: str) -> None:
        self._secret = secret
        self.path = f"/{secret}"
        """For the start of a URL's path, since not every client sends the password in a URL."""

    def opens_to(self, authorization: str) -> bool:
        """Takes a header's value, with the secret as the password of any user."""
        scheme, _, encoded = authorization.strip().partition(" ")
        try:
            password = b64decode(encoded).partition(b":")[2].decode()
        except ValueError:
            return False
        return scheme.lower() == "basic" and self._is_secret(password)

    def admitted(self, request: Request) -> Request | None:
        """The request without the secret, which no journal may keep. None if it has not shown it."""
        parts, headers, size = urlsplit(request.url), request.headers.copy(), len(self._secret)
        shown = self.opens_to(headers.get("Proxy-Authorization", ""))
        if self._is_secret(parts.path[1 : size + 1]):
            shown, parts = True, parts._replace(path=parts.path[size + 1 :])
        authorization = headers.get("Authorization", "")
        if self.opens_to(authorization):
            shown = True
            del headers["Authorization"]
        elif self._is_secret(authorization[-size:]):
            shown, headers["Authorization"] = True, authorization[:-size]
        return Request(request.method, parts.geturl(), headers) if shown else None

    def stamped(self, sign_in: bytes) -> bytes:
        """A token is all that a client without the proxy sends from then on, so it ends in the secret."""
        return _ACCESS_TOKEN.sub(lambda token: token[0] + self._secret.encode(), sign_in)

    def _is_secret(self, shown: str) -> bool:
        return secrets.compare_digest(shown.encode(errors="replace"), self._secret.encode())


def refusal(*, as_proxy: bool) -> Response:
    response = _NOT_ADMITTED().response
    if as_proxy:
        return Response(407, {**response.headers, "Proxy-Authenticate": PROXY_CHALLENGE}, response.body)
    return response
