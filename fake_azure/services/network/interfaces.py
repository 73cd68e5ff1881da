"""Network interfaces and their IP configurations."""

import string

from fake_azure.arm.reading import inline_children
from fake_azure.core.call import Call
from fake_azure.core.hooks import Phase, Write, on_write
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.members import choice
from fake_azure.services.network.common import INTERFACE, IP_CONFIGURATION, bad_request
from fake_azure.services.network.references import referenced_id

HAS_CONFIGURATION = Rule(
    name="network.interface-has-configuration",
    says="A network interface has at least one IP configuration.",
    error=bad_request(
        "NicMustHaveAtLeastOneIpConfiguration",
        "Network interface {id} must have one or more IP configurations.",
    ),
    confidence=Confidence.UNVERIFIED,
    caveat="The code and the message are the fake's own.",
)
CONFIGURATION_HAS_SUBNET = Rule(
    name="network.configuration-has-subnet",
    says="An interface's IPv4 configuration names a subnet.",
    error=bad_request("SubnetIsRequired", "Subnet reference is required for ipconfiguration {id}."),
    confidence=Confidence.UNVERIFIED,
)


@on_write(Phase.CROSS_CHECK, INTERFACE)
def complete_interface(call: Call, write: Write) -> None:
    interface = write.resource
    configurations = inline_children(call, interface.id, IP_CONFIGURATION)
    if not configurations:
        call.refuse(HAS_CONFIGURATION, id=interface.id)
        return
    for configuration in configurations:
        is_ipv6 = choice(configuration, "properties.privateIPAddressVersion") == "ipv6"
        if not is_ipv6 and not configuration.read("properties.subnet", dict):
            call.refuse(CONFIGURATION_HAS_SUBNET, id=configuration.id)
    _name_in_dns(call, interface, _settle_primary(call, configurations))


def _settle_primary(call: Call, configurations: list[Resource]) -> Resource:
    """The first is the primary one unless another says that it is."""
    primary = next((one for one in configurations if one.read("properties.primary", bool)), configurations[0])
    primary.put("properties.primary", True)
    call.store.put(primary)
    return primary


def _name_in_dns(call: Call, interface: Resource, primary: Resource) -> None:
    """All the interfaces of one network share a suffix."""
    if subnet := referenced_id(primary, "subnet"):
        zone = call.seeds.text(26, subnet.parent, "dns", alphabet=string.ascii_lowercase + "012345")
        letter = call.seeds.text(1, subnet.parent, "dns region", alphabet=string.ascii_lowercase)
        suffix = f"{zone}.{letter}x.internal.cloudapp.net"
        interface.put("properties.dnsSettings.internalDomainNameSuffix", suffix)
        call.store.put(interface)
