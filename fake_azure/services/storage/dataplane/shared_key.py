"""The SharedKey and SharedKeyLite schemes."""

from collections.abc import Iterator

from fake_azure.core.call import Call
from fake_azure.core.messages import Request
from fake_azure.core.resource import Resource
from fake_azure.core.times import http_time
from fake_azure.services.dataplanes import is_signed
from fake_azure.services.storage.dataplane import fields
from fake_azure.services.storage.dataplane.errors import CREDENTIALS_HOLD, because
from fake_azure.services.storage.dataplane.targets import Target
from fake_azure.services.storage.keys import KEY_NAMES, key_of

_SIGNED_HEADERS = {
    "SharedKeyLite": ("Content-MD5", "Content-Type", "Date"),
    "SharedKey": (
        *("Content-Encoding", "Content-Language", "Content-Length", "Content-MD5", "Content-Type", "Date"),
        *("If-Modified-Since", "If-Match", "If-None-Match", "If-Unmodified-Since", "Range"),
    ),
}
SCHEMES = tuple(_SIGNED_HEADERS)
_OLDEST_REQUEST = 15 * 60


def account_keys(call: Call, account: Resource) -> list[str]:
    return [key_of(call, account, name) for name in KEY_NAMES]


def verify_shared_key(call: Call, target: Target, scheme: str, credentials: str) -> None:
    account, to_sign = target.account, _table_strings if target.service == "table" else _strings_to_sign
    name, _, signature = credentials.partition(":")
    texts, keys = list(to_sign(call.request, account.name, scheme)), account_keys(call, account)
    if name != account.name or not any(is_signed(signature, text, keys) for text in texts):
        reason = (
            "The MAC signature found in the HTTP request is not the same as any computed signature. "
            f"Server used following string to sign: '{texts[0]}'."
        )
        call.refuse(CREDENTIALS_HOLD, details=because(reason))
    sent = fields.timestamp(call, "x-ms-date") or fields.timestamp(call, "Date")
    if sent is None:
        call.refuse(CREDENTIALS_HOLD, details=because("Request date header not specified"))
    elif call.now.timestamp() - sent.timestamp() > _OLDEST_REQUEST:
        reason = f"Request date header too old: '{http_time(sent)}'"
        call.refuse(CREDENTIALS_HOLD, details=because(reason))


def _strings_to_sign(request: Request, account: str, scheme: str) -> Iterator[str]:
    """Clients sort headers by byte or as .NET does, and both orders pass."""
    standard = [_standard_header(request, name) for name in _SIGNED_HEADERS[scheme]]
    names = sorted({name.lower() for name in request.headers if name.lower().startswith("x-ms-")})
    resource = f"/{account}{request.raw_path}{_signed_query(request, scheme)}"
    for order in (names, sorted(names, key=lambda name: name.replace("-", "").replace("_", "!"))):
        custom = [f"{name}:{','.join(request.headers.getall(name)).strip()}" for name in order]
        yield "\n".join([request.method, *standard, *custom, resource])


def _table_strings(request: Request, account: str, scheme: str) -> Iterator[str]:
    headers = request.headers
    content = [request.method, headers.get("Content-MD5", ""), headers.get("Content-Type", "")]
    date = headers.get("x-ms-date") or headers.get("Date", "")
    resource = f"/{account}{request.raw_path}{_signed_query(request, 'SharedKeyLite')}"
    yield "\n".join([*(content if scheme == "SharedKey" else ()), date, resource])


def _standard_header(request: Request, name: str) -> str:
    headers, value = request.headers, request.headers.get(name, "")
    is_empty = name == "Content-Length" and value == "0" and headers.get("x-ms-version", "") >= "2015-02-21"
    return "" if is_empty or (name == "Date" and "x-ms-date" in headers) else value


def _signed_query(request: Request, scheme: str) -> str:
    query = request.query
    if scheme == "SharedKeyLite":
        return f"?comp={query['comp']}" if "comp" in query else ""
    names = sorted({name.lower() for name in query})
    return "".join(f"\n{name}:{','.join(sorted(query.getall(name)))}" for name in names)
