"""The `$filter` of Resource Manager's own lists: comparisons joined by `and` and `or`."""

import re
from collections.abc import Callable

from fake_azure.arm.envelope import location_of
from fake_azure.catalog.regions import normalise
from fake_azure.core.call import Call
from fake_azure.core.resource import Resource

_FIELD = r"(?:name|resourcetype|resourcegroup|location|tagname|tagvalue)"
_TERM = re.compile(
    rf"""\s*(?: (?P<field>{_FIELD}) \s+ (?P<test>eq|ne) \s+ '(?P<value>(?:[^']|'')*)'
              | substringof\( '(?P<part>(?:[^']|'')*)' \s*,\s* (?P<whole>{_FIELD}) \) )
        \s*(?P<joint>and\b|or\b|$)""",
    re.IGNORECASE | re.VERBOSE,
)


def parse_filter(call: Call) -> Callable[[Resource], bool]:
    text = call.request.query.get("$filter", "").strip()
    alternatives: list[list[re.Match[str]]] = [[]]
    position = 0
    while position < len(text):
        term = _TERM.match(text, position)
        if term is None or (term["joint"] and term.end() == len(text)):
            raise call.not_modelled(f"the $filter {text!r}")
        alternatives[-1].append(term)
        if term["joint"].lower() == "or":
            alternatives.append([])
        position = term.end()
    return lambda resource: any(
        all(_holds(term, fields) for term in terms) for terms in alternatives for fields in _views(resource)
    )


def _views(resource: Resource) -> list[dict[str, str]]:
    """The fields once for each tag, so that a name and a value must match in the same tag."""
    fields = {
        "name": resource.name,
        "resourcetype": resource.id.type,
        "resourcegroup": resource.id.group.name if resource.id.group else "",
        "location": location_of(resource),
    }
    tags = resource.read("tags", dict) or {"": ""}
    return [{**fields, "tagname": name, "tagvalue": value} for name, value in tags.items()]


def _holds(term: re.Match[str], fields: dict[str, str]) -> bool:
    if term["whole"]:
        return _literal(term["part"]).lower() in fields[term["whole"].lower()].lower()
    field = term["field"].lower()
    folds: dict[str, Callable[[str], str]] = {"tagvalue": str, "location": normalise}
    fold = folds.get(field, str.lower)
    is_equal = fold(fields[field]) == fold(_literal(term["value"]))
    return is_equal == (term["test"].lower() == "eq")


def _literal(quoted: str) -> str:
    return quoted.replace("''", "'")
