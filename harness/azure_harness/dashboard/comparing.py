"""Sets the cloud beside several states at once, knowing nothing of how its resources came to be."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from azure_harness.results.orphans import unowned
from azure_harness.results.secrets import Secrets
from azure_harness.terraform import State
from azure_harness.terraform.backends import StateBlob
from azure_harness.terraform.following import FoundState
from azure_harness.views import standings_view
from azure_harness.views.cloud import View
from azure_harness.views.ids import holders_of

_Resources = Sequence[Mapping[str, Any]]


def standings_beside(
    resources: _Resources, found: list[FoundState], secrets: Secrets, once_there: Collection[str]
) -> dict[str, View]:
    """What Terraform relies on without managing it is no orphan, as that would invite its deletion."""
    state = _as_one(found)
    read = {
        str(each.attributes.get("id")).lower() for each in state.instances.values() if not each.is_managed
    }
    backends = set(_backend_accounts(resources, found))
    needed = {each for key in read | backends for each in (key, *holders_of(key))}
    orphans = [
        each
        for each in unowned(resources, state)
        if each.lower() not in needed and backends.isdisjoint(holders_of(each.lower()))
    ]
    return standings_view(resources, state, secrets, orphans=orphans, once_there=once_there)


def _backend_accounts(resources: _Resources, found: list[FoundState]) -> Iterator[str]:
    names = (each.place.account.lower() for each in found if isinstance(each.place, StateBlob))
    endings = tuple(f"/microsoft.storage/storageaccounts/{name}" for name in names)
    return (key for resource in resources if (key := resource["id"].lower()).endswith(endings))


def _as_one(found: list[FoundState]) -> State:
    """Where there are several states, an address also says which one holds it."""
    if len(found) == 1:
        return found[0].state
    instances = [
        replace(instance, address=f"{instance.address} in {each.name}")
        for each in found
        for instance in each.state.instances.values()
    ]
    return State(instances={instance.address: instance for instance in instances})
