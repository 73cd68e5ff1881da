"""What may be answered about a type that has no catalog entry. Azure may have it, or it may be a slip."""

from functools import cache

from fake_azure.catalog.lookup import entries_in
from fake_azure.catalog.shipped import read_data
from fake_azure.core.call import Call
from fake_azure.core.errors import NOT_IMPLEMENTED, ErrorForm
from fake_azure.core.ids import TENANT
from fake_azure.core.lifetimes import forget_oldest

_WRITTEN = "written types"
_SHORTEST_JUDGED = 5  # Shorter names, such as those of DNS records, are close by chance.
_MISSPELT = ErrorForm(
    NOT_IMPLEMENTED.status,
    NOT_IMPLEMENTED.code,
    "fakeazure does not model the type {type}. Did you mean '{meant}'? If the type is spelt as in Azure, "
    "describe it in a catalog file.",
)


def remember(call: Call, resource_type: str) -> None:
    """A type that was written can be listed from then on, even when none of it is left."""
    table = call.store.table(_WRITTEN)
    if not _has_entry(resource_type) and not table.get(resource_type.lower()):
        forget_oldest(table, is_alive=lambda key: _is_held(call, key))
        table.put(resource_type.lower(), True)


def require_known(call: Call, resource_type: str) -> None:
    """Without this, "there are none" and "it is gone" would be true of any word."""
    if not _is_known(call, resource_type):
        check_spelling(call, resource_type)
        raise call.not_modelled(f"the type {resource_type}")


def check_spelling(call: Call, resource_type: str) -> None:
    holder, _, name = resource_type.lower().rpartition("/")
    if len(name) < _SHORTEST_JUDGED or _is_known(call, resource_type):
        return
    for key, entry in entries_in(holder.partition("/")[0]).items():
        other_holder, _, other_name = key.rpartition("/")
        if other_holder == holder and _is_one_slip_apart(name, other_name):
            raise _MISSPELT(type=resource_type, meant=entry.type)


def _is_one_slip_apart(name: str, other: str) -> bool:
    """One letter added, left out or replaced, or two swapped. A digit marks a version, and is no slip."""
    while name and other and name[0] == other[0]:
        name, other = name[1:], other[1:]
    while name and other and name[-1] == other[-1]:
        name, other = name[:-1], other[:-1]
    is_swap = len(name) == 2 and name == other[::-1]
    return (name + other).isalpha() and (is_swap or max(len(name), len(other)) == 1)


def _is_known(call: Call, resource_type: str) -> bool:
    key = resource_type.lower()
    return (
        _has_entry(key)
        or key in _other_types()
        or bool(call.store.table(_WRITTEN).get(key))
        or _is_held(call, key)
    )


def _has_entry(resource_type: str) -> bool:
    return resource_type.lower() in entries_in(resource_type.partition("/")[0])


def _is_held(call: Call, resource_type: str) -> bool:
    return next(call.store.scan(TENANT, resource_type), None) is not None


@cache
def _other_types() -> frozenset[str]:
    listed = read_data("other-types")
    return frozenset(f"{namespace}/{name}".lower() for namespace, names in listed.items() for name in names)
