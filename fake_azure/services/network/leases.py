"""A dynamic public IP has an address only while an appliance or an allocated machine uses it."""

from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_delete, on_write, when_provisioned
from fake_azure.core.resource import Resource
from fake_azure.services.compute.common import holders, is_allocated
from fake_azure.services.members import linked
from fake_azure.services.network.common import (
    CONFIGURATIONS,
    IP_CONFIGURATION,
    PUBLIC_IP,
    configurations_using,
)
from fake_azure.services.network.public_ips import settle_dynamic_address


@on_write(Phase.EFFECTS, *CONFIGURATIONS)
def follow_written_configuration(call: Call, write: Write) -> None:
    for configuration in filter(None, (write.previous, write.resource)):
        settle_lease(call, configuration)


@on_delete(Phase.EFFECTS, *CONFIGURATIONS)
def follow_deleted_configuration(call: Call, configuration: Resource) -> None:
    settle_lease(call, configuration)


@when_provisioned(Phase.DERIVE, PUBLIC_IP)
def follow_public_ip(call: Call, public_ip: Resource) -> None:
    settle_dynamic_address(call, public_ip, is_needed=_is_needed(call, public_ip))


def settle_lease(call: Call, configuration: Resource) -> None:
    if public_ip := linked(call, configuration, "properties.publicIPAddress.id", PUBLIC_IP):
        settle_dynamic_address(call, public_ip, is_needed=_is_needed(call, public_ip))
        call.store.put(public_ip)


def _is_needed(call: Call, public_ip: Resource) -> bool:
    """A load balancer or a gateway is always running."""
    return any(
        not user.id.is_a(IP_CONFIGURATION) or any(map(is_allocated, holders(call, user.id.parent)))
        for user in configurations_using(call, public_ip.id)
    )
