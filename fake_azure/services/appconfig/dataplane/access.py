"""The one place where a data request is authorised, and the forms of its errors."""

import base64
import hashlib
import re
from typing import Any
from urllib.parse import urlsplit

from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.times import parse_http_time
from fake_azure.services.appconfig.behaviour import STORE, keys_of
from fake_azure.services.appconfig.dataplane.removed_roles import still_may
from fake_azure.services.authorization.permissions import may
from fake_azure.services.dataplanes import check_token, is_closed, is_signed


class Problem(ErrorForm):
    """An RFC 7807 problem."""

    def response(self, values: dict[str, Any]) -> Response:
        problem = {
            "type": f"https://azconfig.io/errors/{self.code}",
            "title": self.text(values),
            "status": self.status,
        }
        return json_response(
            problem, self.status, {"Content-Type": "application/problem+json; charset=utf-8"}
        )


class BareStatus(ErrorForm):
    """An answer with no body. The code and the message are for the journal."""

    def response(self, values: dict[str, Any]) -> Response:
        return Response(
            self.status, {"WWW-Authenticate": "HMAC-SHA256, Bearer"} if self.status == 401 else {}
        )


_AUDIENCES = ("https://azconfig.io", "https://appconfig.azure.com")
_GREATEST_SKEW = 15 * 60
_FORBIDDEN = BareStatus(403, "Forbidden", "Access to the requested resource is forbidden.")


def authorise(call: Call, store: Resource, verb: str) -> None:
    """`verb` is read, write or delete."""
    if is_closed(store):
        call.refuse("appconfig.public-access-enabled")
    scheme, _, credentials = call.request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        _check_token(call, store, credentials, verb)
    elif scheme.upper() != "HMAC-SHA256" or (key := _signing_key(call, store, credentials)) is None:
        call.refuse("appconfig.credentials-hold")
    elif key["readOnly"] and verb != "read":
        call.refuse("appconfig.permission-needed")


def _check_token(call: Call, store: Resource, token: str, verb: str) -> None:
    if check_token(call, token, *_AUDIENCES, f"https://{call.request.host}") or call.caller is None:
        call.refuse("appconfig.credentials-hold")
        return
    who, needed = call.caller.object_id, f"{STORE}/keyValues/{verb}"
    if not (may(call, who, needed, store.id, data=True) or still_may(call, who, needed, store)):
        call.refuse("appconfig.permission-needed")


def _signing_key(call: Call, store: Resource, credentials: str) -> Document | None:
    request, terms = call.request, dict(re.findall(r"\b(\w+)=([^&,\s]+)", credentials))
    key = next((key for key in keys_of(call, store) if key["id"] == terms.get("Credential")), None)
    body_hash = base64.b64encode(hashlib.sha256(request.body).digest()).decode()
    if key is None or request.headers.get("x-ms-content-sha256") != body_hash or not _is_recent(call):
        return None
    names, query = terms.get("SignedHeaders", "").lower().split(";"), urlsplit(request.url).query
    values = (request.host if name == "host" else request.headers.get(name, "") for name in names)
    text = "\n".join([request.method, request.raw_path + (query and f"?{query}"), ";".join(values)])
    return key if is_signed(terms.get("Signature", ""), text, [key["value"]]) else None


def _is_recent(call: Call) -> bool:
    text = call.request.headers.get("x-ms-date") or call.request.headers.get("Date", "")
    # The Python SDK writes "Dec, 25 2026 13:00:00.123456 GMT".
    sent = parse_http_time(re.sub(r"\.[0-9]+", "", re.sub(r",(?= [0-9]+ [0-9]{4})", "", text)))
    return sent is not None and call.now.timestamp() - sent.timestamp() <= _GREATEST_SKEW
