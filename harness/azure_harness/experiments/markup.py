"""The only way that an experiment's HTML is made. A plain string always becomes text, never markup."""

import html
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from azure_harness.text.escaping import printable
from azure_harness.views.page import build_static_page

Content: TypeAlias = str | Iterable["Content"] | None

_STYLE = Path(__file__).parent / "assets" / "experiment.css"


class Markup(str):
    """HTML in which all data is escaped already."""

    __slots__ = ()


def el(selector: str, *children: Content, **attributes: str | int) -> Markup:
    """`el("td.good", "text", colspan=2)`. None is skipped, and lists are flattened."""
    tag, *classes = selector.split(".")
    named = ({"class": " ".join(classes)} if classes else {}) | attributes
    written = "".join(f' {name}="{_as_text(str(value))}"' for name, value in named.items())
    return Markup(f"<{tag}{written}>{_joined(children)}</{tag}>")


def panel(heading: str, *children: Content) -> Markup:
    return el("section.panel", el("header", el("h2", heading)), el("div.body", children))


def table(headings: Iterable[Content], rows: Iterable[Iterable[Content]]) -> Markup:
    head = el("thead", el("tr", (el("th", each, scope="col") for each in headings)))
    return el("table", head, el("tbody", (el("tr", (el("td", each) for each in row)) for row in rows)))


def badge(text: str, tone: str = "quiet") -> Markup:
    """The tone is good, bad, warn, info or quiet."""
    return el(f"span.badge.{tone}", text)


def page(title: str, content: Content) -> bytes:
    masthead = el("header.masthead", el("h1", el("span.brand", "fakeazure"), " ", title))
    return build_static_page(f"fakeazure {printable(title)}", masthead + el("main", content), _STYLE)


def _as_text(text: str) -> str:
    return html.escape(printable(text))


def _joined(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else _as_text(content)
    return "".join(map(_joined, content or ()))
