"""Ways to spoil one part of a request."""

import re
from urllib.parse import parse_qsl, quote, urlencode

from tests.support.estate import ODD_VALUES, places, replaced
from tests.support.planes import BLOB, LEASE, OTHER, SOON

_PAST = "Mon, 01 Jan 2001 00:00:00 GMT"
ODD_NAMES = [
    *("a", "A", "a/b", "a//b", "/a", "a/", "/", ".", "..", "../../a", "a/../b", "..\\..\\a", "C:\\a"),
    *("%", "%2F", "%2e%2e%2fa", "%00", "a\0b", "a\nb", "a\r\nb", "a\tb", " a ", "a+b", "a?b#c", "a&b=c"),
    *("<a>", "'", "*", "a,b", "(", "$root", "名前", "имя", "اسم", "İ", "ß", "\u212a", "😀", "\uffff"),
    *("a" * 300, "a/" * 600),
]
_ODD_TEXTS = [
    *("", "0", "-1", "1", "15", "512", "1024", "1.5", "²", "9" * 19, "9" * 5000, "true", "null", "*", '"'),
    *("bytes=0-", "bytes=-1", "bytes=1-0", "bytes=512-1023", f"bytes=0-{'9' * 19}", "bytes=0-0,2-3"),
    *(
        LEASE,
        OTHER,
        f"{{{LEASE}}}",
        LEASE[1:],
        _PAST,
        "1 Jan 0001 00:00 +2359",
        "31 Dec 9999 23:59 -2359",
    ),
    *(SOON, "0001-01-01T00:00:00Z", "0001-01-01T00:00+23:59", "9999-12-31T23:59:59.9999999Z"),
    *("AAAA", "====", "A" * 22 + "==", "YQpiYXNl", "1!YQ==", "a=/w==", "user::rwx,mask::---", "a eq 'b'"),
    *("https://[", "https://other.blob.core.windows.net/box/b", f"{BLOB}/box", f"{BLOB}/box/page"),
    *("Bearer", "Bearer a.b.c", "SharedKey acct:a", "SharedKeyLite :", "HMAC-SHA256 Credential=a"),
    "\udcff",  # How the server reads a byte that is not UTF-8.
    *ODD_NAMES,
]
_ODD_HEADERS = [text for text in _ODD_TEXTS if not re.search("[\0\r\n]", text)]  # HTTP cannot carry those.
_ODD_JSON = [*ODD_VALUES, "a\r\nb", "名前", "AQAB", "RSA", "EC-HSM", "Unknown", 10**400]
_ODD_BODIES = [
    *(b"", b"\xff", b"{", b"{}", b"[]", b"null", b"[" * 200, b'{"a": NaN}', "{}".encode("utf-16"), b"a=%ff"),
    *(b"<", b"<a/>", b"<a>" * 200, b'<?xml version="1.0" encoding="no"?><a/>', b"x" * 512),
    b'<!DOCTYPE a [<!ENTITY b "c">]><BlockList>&b;</BlockList>',
]
_METHODS = ["GET", "HEAD", "PUT", "POST", "PATCH", "MERGE", "DELETE", "OPTIONS"]
_OPTIONAL_HEADERS = [
    *("Authorization", "If-Match", "If-None-Match", "If-Modified-Since", "If-Unmodified-Since", "Range"),
    *("Content-MD5", "x-ms-lease-id", "x-ms-copy-source", "x-ms-access-tier", "x-ms-version", "x-ms-meta-1"),
]
_OPTIONAL_PARAMETERS = ["snapshot", "comp", "restype", "marker", "sig", "$skiptoken", "$top", "label"]
_PARAMETER_PAIRS = [(name, value) for name in _OPTIONAL_PARAMETERS for value in _ODD_TEXTS]
_HEADER_PAIRS = [(name, value) for name in _OPTIONAL_HEADERS for value in _ODD_HEADERS]


def spoilings(sample):
    """Each part of a request, as a function that puts a value there and the values to try."""
    origin, path, query = re.fullmatch(r"(https?://[^/]+)([^?]*)\??(.*)", sample.url).groups()
    segments, parameters = path.split("/"), dict(parse_qsl(query))

    def with_segment(at, name):
        escaped = name if name.startswith("%") or name == "\udcff" else quote(name, safe="")
        return sample._replace(url=f"{origin}{'/'.join(replaced(segments, [at], escaped))}?{query}")

    def with_parameter(name, value):
        changed = urlencode(parameters | {name: value}, errors="surrogateescape")
        return sample._replace(url=f"{origin}{path}?{changed}")

    def with_body(body):
        return sample._replace(body=body)

    yield (lambda method: sample._replace(method=method)), _METHODS
    yield with_body, _ODD_BODIES
    for at in range(1, len(segments))[-3:]:
        yield (lambda name, at=at: with_segment(at, name)), ["", "\udcff", *ODD_NAMES]
    for name in parameters:
        yield (lambda value, name=name: with_parameter(name, value)), _ODD_TEXTS
    for name in sample.headers or ():
        yield (lambda value, name=name: _with_header(sample, name, value)), _ODD_HEADERS
    yield (lambda pair: with_parameter(*pair)), _PARAMETER_PAIRS
    yield (lambda pair: _with_header(sample, *pair)), _HEADER_PAIRS
    if isinstance(body := sample.body, str):
        for node in re.finditer(r"(?<=>)[^<]+|(?<==)[^&<]+", body):
            before, after = body[: node.start()], body[node.end() :]
            yield (lambda text, before=before, after=after: with_body(before + text + after)), _ODD_TEXTS
    elif isinstance(body, dict):
        for place in list(places(body))[1:]:
            yield (lambda value, place=place: with_body(replaced(body, place, value))), _ODD_JSON


def _with_header(sample, name, value):
    return sample._replace(headers=(sample.headers or {}) | {name: value})
