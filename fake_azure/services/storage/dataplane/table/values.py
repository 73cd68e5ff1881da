"""An entity's typed values, and the filters that test them."""

import operator
from collections.abc import Callable

from fake_azure.core import documents
from fake_azure.core.call import Call
from fake_azure.core.documents import Document, Malformed
from fake_azure.services.filters import filter_terms
from fake_azure.services.storage.dataplane.table.tables import INPUT_FORM

TYPE = "@odata.type"
_COMPARISONS = ("* eq", "* ne", "* gt", "* ge", "* lt", "* le")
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


def matcher(call: Call) -> Callable[[Document], bool]:
    gap = "a $filter other than plain comparisons joined by 'and'"
    terms = filter_terms(call, gap, *_COMPARISONS)
    if any("/" in term.field or term.value is None for term in terms):
        raise call.not_modelled(gap)
    comparisons = [(term.field, getattr(operator, term.test), term.value) for term in terms]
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
