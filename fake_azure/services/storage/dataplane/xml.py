"""XML bodies, in and out."""

import re
from collections.abc import Iterable, Mapping
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser, tostring

from fake_azure.core.documents import MAX_NESTING
from fake_azure.core.messages import Response
from fake_azure.services.storage.dataplane.errors import XML_IS_VALID

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>'
_MAX_BODY = 8 * 1024 * 1024


class _PlainTree(TreeBuilder):
    """Refuses what would make a small body costly: entities, and deep nesting."""

    depth = 0

    def doctype(self, *_: object) -> None:
        raise XML_IS_VALID.refusal()

    def start(self, tag: Any, attributes: Any, /) -> Element:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise XML_IS_VALID.refusal()
        return super().start(tag, attributes)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def parse(body: bytes | str, root: str) -> Element:
    if len(body) > _MAX_BODY:
        raise XML_IS_VALID.refusal()
    parser = XMLParser(target=_PlainTree())
    try:
        parser.feed(body)
        document: Element = parser.close()
    except (ParseError, LookupError, ValueError):
        raise XML_IS_VALID.refusal() from None
    if document.tag != root:
        raise XML_IS_VALID.refusal()
    return document


def element(tag: str, content: object = "", **attributes: str) -> Element:
    """`content` is text, a list of elements, or contents by tag. A content of None leaves its tag out."""
    node = Element(tag, attributes)
    if isinstance(content, Mapping):
        node.extend(elements(content))
    elif isinstance(content, list):
        node.extend(content)
    else:
        node.text = NOT_XML.sub("\ufffd", text_of(content))
    return node


def elements(contents: Mapping[str, object]) -> Iterable[Element]:
    return (element(tag, content) for tag, content in contents.items() if content is not None)


def text_of(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def dump(node: Element) -> str:
    # A parser reads a bare carriage return as a line feed.
    return tostring(node, encoding="unicode").replace("\r", "&#13;")


def xml_response(root: Element, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    all_headers = {"Content-Type": "application/xml", **(headers or {})}
    return Response(status, all_headers, (_DECLARATION + dump(root)).encode())
