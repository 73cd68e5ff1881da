"""Typed readers for headers, so that a bad value is a 400."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime

from fake_azure.core.call import Call
from fake_azure.core.times import parse_http_time
from fake_azure.services.storage.dataplane.errors import bad_header

INTEGER = re.compile(r"-?[0-9]{1,19}")
_METADATA = "x-ms-meta-"
_IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_PRINTABLE = re.compile(r"[\t -~]*")


def required(call: Call, name: str) -> str:
    if not (value := call.request.headers.get(name)):
        raise call.rule("storage.header-required").refusal(details={"HeaderName": name})
    return value


def choice(call: Call, name: str, choices: Iterable[str]) -> str:
    """A required header's value, spelled as among the choices."""
    value = required(call, name)
    for known in choices:
        if known.lower() == value.lower():
            return known
    raise bad_header(name, value)


def integer(call: Call, name: str, low: int = 0, high: int = 2**63 - 1) -> int:
    value = required(call, name)
    if not (INTEGER.fullmatch(value) and low <= int(value) <= high):
        raise bad_header(name, value)
    return int(value)


def optional_integer(call: Call, name: str, high: int = 2**63 - 1) -> int | None:
    return integer(call, name, high=high) if call.request.headers.get(name) else None


def timestamp(call: Call, name: str) -> datetime | None:
    if not (value := call.request.headers.get(name)):
        return None
    if (moment := parse_http_time(value)) is None:
        raise bad_header(name, value)
    return moment


def metadata(call: Call) -> dict[str, str]:
    """The request's metadata, with each name's case kept."""
    headers = call.request.headers.items()
    pairs = {name[len(_METADATA) :]: value for name, value in headers if name.lower().startswith(_METADATA)}
    check_metadata(call, pairs)
    return pairs


def check_metadata(call: Call, pairs: Mapping[str, object]) -> None:
    for name, value in pairs.items():
        if not (_IDENTIFIER.fullmatch(name) and isinstance(value, str) and _is_printable(value)):
            raise call.rule("storage.metadata-form").refusal()
    if sum(len(f"{name}{value}") for name, value in pairs.items()) > 8 * 1024:
        call.refuse("storage.metadata-size")


def _is_printable(value: str) -> bool:
    return _PRINTABLE.fullmatch(value) is not None


def metadata_headers(pairs: Mapping[str, str]) -> dict[str, str]:
    return {_METADATA + name: value for name, value in pairs.items()}
