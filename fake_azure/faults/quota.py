"""A quota: no more than so many resources of one type."""

from collections.abc import Callable

from fake_azure.arm.envelope import location_of
from fake_azure.core.call import Call
from fake_azure.core.errors import ErrorForm, GatewayError
from fake_azure.core.ids import GROUP, TENANT
from fake_azure.core.messages import Response
from fake_azure.core.resource import Resource
from fake_azure.faults.fault import InnerFault, Passage
from fake_azure.faults.matching import Match

# docs/faults.md has the sources.
_PER_GROUP = GatewayError(
    400,
    "ResourceQuotaExceeded",
    "Creating the resource of type '{type}' would exceed the quota of '{limit}' resources of type '{type}' "
    "per resource group. The current resource count is '{count}', please delete some resources of this type "
    "before creating a new one.",
)
_GROUPS = GatewayError(
    409,
    "ResourceGroupQuotaExceeded",
    "Creating the resource group '{name}' would exceed the quota of '{limit}'. The current resource group "
    "count is '{count}', please delete some groups before creating a new one.",
)
_PER_REGION = {
    "microsoft.network/publicipaddresses": ErrorForm(
        400,
        "PublicIPCountLimitReached",
        "Cannot create more than {limit} public IP addresses for this subscription in this region.",
    ),
}


def _quota_error(resource_type: str) -> ErrorForm:
    return (
        _GROUPS
        if resource_type.lower() == GROUP.lower()
        else _PER_REGION.get(resource_type.lower(), _PER_GROUP)
    )


class Quota(InnerFault):
    def __init__(self, match: Match, name: str, limit: int) -> None:
        super().__init__(match, name)
        self._limit = limit

    def around(self, passage: Passage, serve: Callable[[], Response]) -> Response:
        if self not in passage.chosen_by:
            return serve()
        call, resource_type = passage.call, self.match.type or ""
        with call.attempt():
            response = serve()
            for before, made in call.store.edits():
                is_new = made is not None and before is None and made.id.is_a(resource_type)
                if made and is_new and (count := _others(call, made)) >= self._limit:
                    passage.notes.append(self._struck(f"refused by a quota of {self._limit}"))
                    error = _quota_error(resource_type)
                    raise error(type=made.id.type, name=made.name, limit=self._limit, count=count)
        return response


def _others(call: Call, made: Resource) -> int:
    """How many more there are in the scope that Azure's message names."""
    is_per_group = _quota_error(made.id.type) is _PER_GROUP
    scope = (made.id.group if is_per_group else None) or made.id.subscription or TENANT
    is_regional = made.id.type.lower() in _PER_REGION
    found = call.store.scan(scope, made.id.type)
    return sum(not is_regional or location_of(each) == location_of(made) for each in found) - 1
