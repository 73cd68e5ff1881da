"""Exchanges as an HTTP Archive (HAR 1.2), which browsers' developer tools open.

The journal keeps neither times nor headers. So entries are a millisecond apart from a fixed moment, and the
same exchanges always make the same file.
"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from http.client import responses
from urllib.parse import quote, urlencode

from fake_azure.core.documents import Document
from fake_azure.core.journal import Exchange
from fake_azure.core.masking import without_state

_CREATOR = "fakeazure"
FORMAT = 1

_START = datetime(2000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Page:
    title: str
    exchanges: Sequence[Exchange]
    notes: Document = field(default_factory=dict)
    """What HAR has no place for."""


def archive(pages: Iterable[Page], notes: Document) -> Document:
    from importlib.metadata import version

    heads: list[Document] = []
    entries: list[Document] = []
    for number, page in enumerate(pages, start=1):
        name = f"page_{number}"
        head = {"id": name, "title": page.title, "startedDateTime": _moment(len(entries)), "pageTimings": {}}
        heads.append(head | {"_fakeazure": page.notes})
        for exchange in page.exchanges:
            entries.append({"pageref": name, "startedDateTime": _moment(len(entries)), **_entry(exchange)})
    return {
        "log": {
            "version": "1.2",
            "creator": {"name": _CREATOR, "version": version("fake-azure")},
            "comment": "Secrets are masked. Times only give the order, and headers were not recorded.",
            "_fakeazure": {"format": FORMAT, **notes},
            "pages": heads,
            "entries": entries,
        }
    }


def _moment(milliseconds: int) -> str:
    return (_START + timedelta(milliseconds=milliseconds)).isoformat(timespec="milliseconds")


def _entry(exchange: Exchange) -> Document:
    query = urlencode(exchange.query, safe="$*", quote_via=quote, errors="replace")
    path = quote(exchange.path, safe="/:@$*(),'", errors="replace")
    sent, answer = _content(exchange.request_body), _content(exchange.response_body)
    common = {"httpVersion": "HTTP/1.1", "cookies": [], "headers": [], "headersSize": -1, "bodySize": -1}
    return {
        "time": 1,
        "request": {
            "method": exchange.method,
            "url": f"https://{exchange.host}{path}{'?' if query else ''}{query}",
            "queryString": [{"name": name, "value": value} for name, value in exchange.query.items()],
            **({"postData": sent} if exchange.request_body else {}),
            **common,
        },
        "response": {
            "status": exchange.status,
            "statusText": responses.get(exchange.status, ""),
            "content": {"size": len(answer["text"].encode(errors="replace")), **answer},
            "redirectURL": "",
            **common,
        },
        "cache": {},
        "timings": {"send": 0, "wait": 1, "receive": 0},
        "_fakeazure": {
            "code": exchange.error_code,
            "refused_by": exchange.refused_by,
            "fault": exchange.fault,
            "changes": list(map(asdict, exchange.changes)),
            "effects": list(map(asdict, exchange.effects)),
        },
    }


def _content(body: str) -> Document:
    text = without_state(body)
    types = {"{": "application/json", "[": "application/json", "<": "application/xml"}
    return {"mimeType": types.get(text.lstrip("\ufeff \r\n")[:1], "text/plain"), "text": text}
