"""An entity's typed values, and the filters that test them."""

import json
import operator
import re
from collections.abc import Callable

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.services.clauses import read_clauses
from fake_azure.services.storage.table.tables import INPUT_FORM

TYPE = "@odata.type"
QUOTED = r"'((?:[^']|'')*)'"
_COMPARISON = re.compile(
    rf"[\s(]*(\w+)\s+(eq|ne|gt|ge|lt|le)\s+(?:{QUOTED}|(true|false|-?(?:0|[1-9][0-9]{{0,18}})(?:\.[0-9]+)?))"
    r"[\s)]*(?:and\b|\Z)"
)
# JSON itself tells these types apart, so Azure stores them as such and drops the annotation.
_PLAIN: dict[str, tuple[type, ...]] = {
    "Edm.Boolean": (bool,),
    "Edm.Int32": (int,),
    "Edm.Double": (int, float),
}
_ANNOTATED = ("Edm.Int64", "Edm.Guid", "Edm.DateTime", "Edm.Binary")


def typed(sent: Document) -> Document:
    """The properties to store, from those of a request."""
    stored: Document = {}
    for name, value in sent.items():
        if value is None or name.endswith(TYPE) or name.startswith("odata.") or name == "Timestamp":
            continue
        kind = sent.get(name + TYPE, "Edm.String")
        if isinstance(value, dict | list) or kind not in ("Edm.String", *_PLAIN, *_ANNOTATED):
            raise INPUT_FORM.refusal()
        stored[name] = _plain(value, _PLAIN[kind]) if kind in _PLAIN else value
        if kind in _ANNOTATED or (kind == "Edm.Double" and stored[name] % 1 == 0):
            stored[name + TYPE] = kind
    return stored


def unquoted(text: str) -> str:
    return text.replace("''", "'")


def matcher(call: Call, text: str) -> Callable[[Document], bool]:
    if (clauses := read_clauses(_COMPARISON, text)) is None:
        raise call.not_modelled("a $filter other than plain comparisons joined by 'and'")
    comparisons = [
        (name, getattr(operator, test), json.loads(literal) if literal else unquoted(quoted))
        for name, test, quoted, literal in clauses
    ]
    return lambda entity: all(
        type(entity.get(name)) is type(wanted) and holds(entity[name], wanted)
        for name, holds, wanted in comparisons
    )


def _plain(value: object, kinds: tuple[type, ...]) -> object:
    try:
        value = documents.parse(value.encode(errors="replace")) if isinstance(value, str) else value
    except Malformed:
        raise INPUT_FORM.refusal() from None
    if type(value) not in kinds:
        raise INPUT_FORM.refusal()
    return value
