"""Shared access signatures that Resource Manager signs on request."""

from urllib.parse import urlencode

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.hooks import action
from fake_azure.core.messages import Response, json_response
from fake_azure.core.resource import Resource
from fake_azure.core.times import iso_time, parse_iso_time
from fake_azure.services.planes.signatures import sign
from fake_azure.services.storage.behaviour import ACCOUNT, unknown_value
from fake_azure.services.storage.keys import KEY_NAMES, key_of
from fake_azure.services.storage.plane.sas_text import RESPONSE_HEADERS, account_text, service_text

_VERSION = "2015-04-05"
_TERMS = {
    "signedStart": "st",
    "signedExpiry": "se",
    "signedPermission": "sp",
    "signedIp": "sip",
    "signedProtocol": "spr",
}
_ACCOUNT_TERMS = {"signedServices": "ss", "signedResourceTypes": "srt", **_TERMS}
_SERVICE_TERMS = {
    "signedResource": "sr",
    "signedIdentifier": "si",
    **_TERMS,
    **{name: name for name in RESPONSE_HEADERS},
}


@action(ACCOUNT, "POST", "listAccountSas")
def list_account_sas(call: Call, account: Resource) -> Response:
    token = _token(
        call, _ACCOUNT_TERMS, "signedServices", "signedResourceTypes", "signedPermission", "signedExpiry"
    )
    return json_response(
        {"accountSasToken": _signed(call, account, token, account_text(account.name, token))}
    )


@action(ACCOUNT, "POST", "listServiceSas")
def list_service_sas(call: Call, account: Resource) -> Response:
    token = _token(call, _SERVICE_TERMS, "canonicalizedResource")
    text = service_text(documents.read(call.body, "canonicalizedResource", str) or "", token)
    return json_response({"serviceSasToken": _signed(call, account, token, text)})


def _token(call: Call, terms: dict[str, str], *required: str) -> dict[str, str]:
    if missing := [name for name in required if not documents.read(call.body, name, str)]:
        raise unknown_value(call, ", ".join(missing))
    token = {"sv": _VERSION}
    for name, parameter in terms.items():
        if value := documents.read(call.body, name, str):
            token[parameter] = _time(call, name, value) if parameter in ("st", "se") else value
    return token


def _time(call: Call, name: str, text: str) -> str:
    if (moment := parse_iso_time(text)) is None:
        raise unknown_value(call, name)
    return iso_time(moment)


def _signed(call: Call, account: Resource, token: dict[str, str], text: str) -> str:
    name = (documents.read(call.body, "keyToSign", str) or KEY_NAMES[0]).lower()
    if name not in KEY_NAMES:
        raise unknown_value(call, "keyToSign")
    return urlencode({**token, "sig": sign(key_of(call, account, name), text)}, errors="replace")
