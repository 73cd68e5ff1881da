"""What every part of the network service shares: its type names and its error envelope."""

from dataclasses import dataclass
from typing import Any

from fake_azure.arm.envelope import location_of
from fake_azure.core.call import Call
from fake_azure.core.documents import Document
from fake_azure.core.errors import ErrorForm
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource

NETWORK = "Microsoft.Network/virtualNetworks"
SUBNET = f"{NETWORK}/subnets"
PEERING = f"{NETWORK}/virtualNetworkPeerings"
SECURITY_GROUP = "Microsoft.Network/networkSecurityGroups"
SECURITY_RULE = f"{SECURITY_GROUP}/securityRules"
APPLICATION_GROUP = "Microsoft.Network/applicationSecurityGroups"
INTENT_POLICY = "Microsoft.Network/networkIntentPolicies"
ROUTE_TABLE = "Microsoft.Network/routeTables"
ROUTE = f"{ROUTE_TABLE}/routes"
PUBLIC_IP = "Microsoft.Network/publicIPAddresses"
INTERFACE = "Microsoft.Network/networkInterfaces"
IP_CONFIGURATION = f"{INTERFACE}/ipConfigurations"
PUBLIC_PREFIX = "Microsoft.Network/publicIPPrefixes"
NAT_GATEWAY = "Microsoft.Network/natGateways"
BALANCER = "Microsoft.Network/loadBalancers"
FRONTEND = f"{BALANCER}/frontendIPConfigurations"
POOL = f"{BALANCER}/backendAddressPools"
NAT_RULE = f"{BALANCER}/inboundNatRules"
PRIVATE_ENDPOINT = "Microsoft.Network/privateEndpoints"
APPLICATION_GATEWAY = "Microsoft.Network/applicationGateways"
APPLICATION_GATEWAY_CONFIGURATION = f"{APPLICATION_GATEWAY}/gatewayIPConfigurations"
FIREWALL = "Microsoft.Network/azureFirewalls"
FIREWALL_CONFIGURATION = f"{FIREWALL}/azureFirewallIpConfigurations"
GATEWAY = "Microsoft.Network/virtualNetworkGateways"
GATEWAY_CONFIGURATION = f"{GATEWAY}/ipConfigurations"
HUB = "Microsoft.Network/virtualHubs"

ADDRESSED = {
    INTERFACE: IP_CONFIGURATION,
    BALANCER: FRONTEND,
    APPLICATION_GATEWAY: f"{APPLICATION_GATEWAY}/frontendIPConfigurations",
    FIREWALL: FIREWALL_CONFIGURATION,
}
"""By their parents' type, the IP configurations that show the address which they take from a subnet."""
CONFIGURATIONS = (
    *ADDRESSED.values(),
    APPLICATION_GATEWAY_CONFIGURATION,
    GATEWAY_CONFIGURATION,
    f"{HUB}/ipConfigurations",
    "Microsoft.Network/bastionHosts/bastionHostIpConfigurations",
    "Microsoft.Network/privateLinkServices/ipConfigurations",
)
"""Every type that sits in a subnet or has a public IP."""
APPLIANCE_CONFIGURATIONS = tuple(each for each in CONFIGURATIONS if each != IP_CONFIGURATION)


@dataclass(frozen=True)
class NetworkError(ErrorForm):
    """Microsoft.Network always sends `details`, even when it has none."""

    def error(self, values: dict[str, Any]) -> Document:
        return super().error({"details": [], **values})


def bad_request(code: str, message: str) -> NetworkError:
    """Nearly every refusal is a 400, even those that other providers would call a conflict."""
    return NetworkError(400, code, message)


def region_of(call: Call, resource: Resource) -> str:
    """A child has no location of its own, and lies where its top-level resource does."""
    top = call.store.get(resource.id.top) if resource.id.is_child else resource
    return location_of(top) if top else ""


def configurations_using(call: Call, target: ResourceId) -> list[Resource]:
    """The IP configurations, of any kind, that have this subnet or public IP."""
    return [user for user in call.store.referrers(target) if user.id.type in CONFIGURATIONS]
