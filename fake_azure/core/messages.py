"""HTTP requests and responses, free of any transport."""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from multidict import CIMultiDict

from fake_azure.core import documents

MAX_STORAGE_BODY = 256 * 1024 * 1024


def is_storage_host(host: str) -> bool:
    return host.endswith(".core.windows.net")


class Request:
    """A request to any Azure host, named by its absolute URL."""

    def __init__(
        self, method: str, url: str, headers: Mapping[str, str] | None = None, body: bytes = b""
    ) -> None:
        parts = urlsplit(url)
        self.method = method.upper()
        self.url = url
        self.headers = CIMultiDict(headers or {})
        self.body = body
        self.host = parts.hostname or ""
        self.raw_path = parts.path or "/"
        self.path = unquote(self.raw_path)
        self.query = CIMultiDict(parse_qsl(parts.query, keep_blank_values=True))

    def __repr__(self) -> str:
        return f"<Request {self.method} {self.host}{self.path}>"


class Response:
    def __init__(self, status: int, headers: Mapping[str, str] | None = None, body: bytes = b"") -> None:
        self.status = status
        self.headers = CIMultiDict(headers or {})
        self.body = body

    def json(self) -> Any:
        """The body as JSON, or None if it is empty."""
        return json.loads(self.body) if self.body else None

    def __repr__(self) -> str:
        return f"<Response {self.status} {self.body[:300]!r}>"


def json_response(document: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    all_headers = {"Content-Type": "application/json; charset=utf-8", **(headers or {})}
    return Response(status, all_headers, documents.dump(document).encode())
