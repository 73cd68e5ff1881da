"""Makes one self-contained page from a script, the modules that it imports, the stylesheets and some data."""

import base64
import hashlib
import html
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ASSETS = Path(__file__).parent / "assets"

_STYLES = ("base.css", "picture.css", "timeline.css")
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|const|class) (\w+)", re.MULTILINE)
_WORTH_SHARING = 40


@dataclass(frozen=True)
class Page:
    content: bytes
    policy: str
    """Its Content-Security-Policy. The page holds it too, so only a server needs this."""


def build_page(
    title: str, script: Path, data: Any = None, *, styles: Iterable[Path] = (), connects: bool = False
) -> Page:
    """The script draws into `document.body`, and gets `data` from `pageData()` in dom.js.

    Args:
        script: a module. `import { a } from "./b.js";` finds b.js beside it, or else among the shared assets.
        styles: stylesheets to add to the shared ones.
        connects: whether the script may fetch from the page's own origin.
    """
    modules: dict[Path, str] = {}
    _gather(script.resolve(), modules)
    code = "\n".join(["const modules = [];", *modules.values()])
    style = _joined([*(ASSETS / name for name in _STYLES), *styles])
    policy = f"{_policy(style)}; script-src {_hash(code)}; require-trusted-types-for 'script'"
    policy += "; connect-src 'self'" if connects else ""
    body = f"""<noscript>This page is drawn by JavaScript.</noscript>
<script type="application/json" id="page-data">{_embedded(data)}</script>
<script type="module">{code}</script>"""
    return Page(_document(title, policy, style, body), policy)


def build_static_page(title: str, body: str, stylesheet: Path) -> bytes:
    """A page that runs no script. `body` is HTML."""
    style = _joined([ASSETS / "base.css", stylesheet])
    return _document(title, _policy(style), style, body)


def _joined(stylesheets: Iterable[Path]) -> str:
    return "\n".join(file.read_text("utf-8") for file in stylesheets)


def _policy(style: str) -> str:
    """Allows this style, and nothing from anywhere else."""
    return f"default-src 'none'; style-src {_hash(style)}; img-src data:; base-uri 'none'; form-action 'none'"


def _document(title: str, policy: str, style: str, body: str) -> bytes:
    text = f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<link rel="icon" href="data:,">
<title>{html.escape(title)}</title>
<style>{style}</style>
</head>
<body>
{body}
</body>
</html>
"""
    return text.encode(errors="replace")


def _gather(file: Path, modules: dict[Path, str]) -> int:
    """Gives the module a scope of its own, after those that it imports, and returns its place among them."""

    def imported(match: re.Match[str]) -> str:
        beside = (file.parent / match[2]).resolve()
        found = beside if beside.is_file() else (ASSETS / beside.name).resolve()
        return f"const {match[1].replace(' as ', ': ')} = modules[{_gather(found, modules)}];"

    if file not in modules:
        source = _IMPORT.sub(imported, file.read_text("utf-8"))
        exports = ", ".join(name for _, name in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1 \2", source)
        modules[file] = f"modules.push(await (async () => {{\n{body}\nreturn {{ {exports} }};\n}})());"
    return list(modules).index(file)


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _embedded(data: Any) -> str:
    """A long string that recurs is stored once. Without `<`, no text can break out of the element."""
    counts: Counter[str] = Counter()
    map_strings(data, lambda text: counts.update([text]))
    shared = [text for text, count in counts.items() if count > 1 and len(text) >= _WORTH_SHARING]
    places = {text: {"$": index} for index, text in enumerate(shared)}
    packed = {"shared": shared, "data": map_strings(data, lambda text: places.get(text, text))}
    return json.dumps(packed, separators=(",", ":")).replace("<", "\\u003c")


def map_strings(value: Any, change: Callable[[str], Any]) -> Any:
    if isinstance(value, dict):
        return {name: map_strings(each, change) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [map_strings(each, change) for each in value]
    return change(value) if isinstance(value, str) else value
