"""Base64, JSON and URIs."""

import base64
from typing import Any
from urllib.parse import SplitResult, quote, unquote, urljoin, urlsplit

from fake_azure.core import documents
from fake_azure.core.documents import Document, Malformed
from fake_azure.templates import lenient_json
from fake_azure.templates.expressions.budget import shared_budget
from fake_azure.templates.expressions.errors import BadArgument
from fake_azure.templates.expressions.signatures import Family
from fake_azure.templates.expressions.values import to_text, to_utf8

function = Family()


@function("json")
def from_json(text: str) -> Any:
    with shared_budget() as budget:
        budget.spend(len(text) // 8)  # Lenient reading is slow, even where it yields little.
    try:
        return lenient_json.parse(text)
    except Malformed as error:
        raise BadArgument(f"the value is not valid JSON: {str(error).rstrip('.')}") from None


@function("base64")
def to_base64(text: str) -> str:
    return base64.b64encode(to_utf8(text)).decode()


@function("base64ToString")
def base64_to_string(encoded: str) -> str:
    try:
        return base64.b64decode("".join(encoded.split()), validate=True).decode(errors="replace")
    except ValueError:
        raise BadArgument("the value is not valid base64") from None


@function("base64ToJson")
def base64_to_json(encoded: str) -> Any:
    return from_json(base64_to_string(encoded))


@function("dataUri")
def data_uri(value: Any) -> str:
    return f"data:text/plain;charset=utf8;base64,{to_base64(to_text(value))}"


@function("dataUriToString")
def data_uri_to_string(text: str) -> str:
    header, comma, data = text.partition(",")
    if not comma or not header.lower().startswith("data:"):
        raise BadArgument("the value is not a data URI")
    return base64_to_string(data) if header.lower().endswith(";base64") else unquote(data)


@function("uriComponent")
def uri_component(text: str) -> str:
    return quote(to_utf8(text), safe="")


@function("uriComponentToString")
def uri_component_to_string(text: str) -> str:
    return unquote(text)


@function("uri")
def uri(base: str, relative: str) -> str:
    """Azure's documentation has a leading slash continue the base's path, where RFC 3986 replaces it."""
    parts = _absolute(base)
    try:
        return urljoin(parts._replace(path=parts.path or "/").geturl(), relative.removeprefix("/"))
    except ValueError:
        raise BadArgument(f"'{relative}' is not a valid relative URI") from None


@function("parseUri")
def parse_uri(text: str) -> Document:
    parts = _absolute(text)
    return {
        "scheme": parts.scheme,
        "host": parts.hostname,
        "port": parts.port,
        "path": parts.path or "/",
        "query": f"?{parts.query}" if parts.query else None,
    }


@function("buildUri")
def build_uri(components: Document) -> str:
    scheme, host, port, path, query = (
        to_text(documents.find(components, name)) for name in ("scheme", "host", "port", "path", "query")
    )
    authority = f"{host}:{port}" if port else host
    search = f"?{query.removeprefix('?')}" if query else ""
    return _absolute(f"{scheme}://{authority}/{path.removeprefix('/')}{search}").geturl()


def _absolute(text: str) -> SplitResult:
    try:
        parts = urlsplit(text)
        if parts.scheme and parts.hostname and parts.port != 0:  # Reading the port validates it.
            return parts
    except ValueError:
        pass
    raise BadArgument(f"'{text}' is not an absolute URI")
