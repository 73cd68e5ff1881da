"""Subnets whose names reserve them for a gateway, a firewall or Azure Bastion."""

from fake_azure.core.call import Call
from fake_azure.core.evidence import issue
from fake_azure.core.hooks import Phase, Write, on_delete, on_write
from fake_azure.core.ids import ResourceId
from fake_azure.core.resource import Resource
from fake_azure.core.rules import Confidence, Rule
from fake_azure.services.members import choice
from fake_azure.services.network.common import (
    FIREWALL_CONFIGURATION,
    ROUTE,
    SECURITY_GROUP,
    SECURITY_RULE,
    STATUS_UNVERIFIED,
    SUBNET,
    bad_request,
)
from fake_azure.services.network.references import referenced_id
from fake_azure.services.network.security_rules import covers_port

GATEWAY_TAKES_NO_GROUP = Rule(
    name="network.gateway-subnet-takes-no-security-group",
    says="GatewaySubnet cannot have a security group.",
    error=bad_request(
        "NetworkSecurityGroupCannotBeAttachedToGatewaySubnet",
        "The operation failed because the network security group {group} can not be associated to the "
        "GatewaySubnet. Please remove the network security group associated to the GatewaySubnet. No changes "
        "have occurred on the gateway at this time. See here for additional details: "
        "https://aka.ms/GatewaySubnet.",
    ),
    evidence=(issue("Azure-Terraform/terraform-azurerm-virtual-network", 18),),
    confidence=Confidence.REPORTED,
)
BASTION_NEEDS_RULES = Rule(
    name="network.bastion-subnet-needs-rules",
    says="A security group on AzureBastionSubnet has rules of its own that allow port 443 in, and ports 22, "
    "3389 and 443 out.",
    error=bad_request(
        "NetworkSecurityGroupNotCompliantForAzureBastionSubnet",
        "Network security group {group} does not have necessary rules for Azure Bastion Subnet "
        "AzureBastionSubnet.",
    ),
    evidence=(
        issue("Azure/GPT-RAG", 223),
        issue("MicrosoftDocs/azure-docs", 40561),
        issue("MicrosoftDocs/azure-docs", 80806),
    ),
    confidence=Confidence.REPORTED,
    caveat="Azure's exact test is unknown and stricter: the fake looks at ports and not at addresses. The "
    "status, and this answer to a later change of the rules, are unverified.",
)
BASTION_TAKES_NO_ROUTES = Rule(
    name="network.bastion-subnet-takes-no-route-table",
    says="AzureBastionSubnet cannot have a route table.",
    error=bad_request(
        "RouteTableCannotBeAttachedForAzureBastionSubnet",
        "Route Table {table} cannot be attached to Azure Bastion Subnet AzureBastionSubnet",
    ),
    evidence=(issue("Azure/Azure-Landing-Zones", 1679), issue("MicrosoftDocs/azure-docs", 40561)),
    confidence=Confidence.REPORTED,
    caveat=STATUS_UNVERIFIED,
)
FIREWALL_REACHES_INTERNET = Rule(
    name="network.firewall-subnet-reaches-internet",
    says="A route table on a firewall's subnet sends 0.0.0.0/0 to the Internet.",
    error=bad_request(
        "AzureFirewallSubnetRouteTableMustHaveDefaultRouteToInternet",
        "Route Table {table} on firewall subnet AzureFirewallSubnet must have 0.0.0.0/0 route with next hop "
        "Internet.",
    ),
    evidence=(issue("aztfmod/terraform-azurerm-caf", 868), issue("aztfmod/terraform-azurerm-caf", 1438)),
    confidence=Confidence.REPORTED,
    caveat="The status is unverified. Checked as the subnet is written, if it holds a firewall that has no "
    "management address for forced tunnelling.",
)

_BASTION_TRAFFIC = (("inbound", "443"), ("outbound", "22"), ("outbound", "3389"), ("outbound", "443"))


@on_write(Phase.CROSS_CHECK, SUBNET)
def check_special_subnet(call: Call, write: Write) -> None:
    subnet = write.resource
    group, table = referenced_id(subnet, "networkSecurityGroup"), referenced_id(subnet, "routeTable")
    if group and subnet.name.lower() == "gatewaysubnet":
        call.refuse(GATEWAY_TAKES_NO_GROUP, group=group.name)
    if table and _is_for_bastion(subnet):
        call.refuse(BASTION_TAKES_NO_ROUTES, table=table.name)
    if group and _is_for_bastion(subnet):
        _check_bastion_rules(call, group)
    if table:
        _check_firewall_routes(call, subnet, table)


@on_write(Phase.CROSS_CHECK, SECURITY_GROUP, SECURITY_RULE)
def check_written_bastion_rules(call: Call, write: Write) -> None:
    if not write.is_inline:
        _check_if_on_bastion(call, write.resource.id.top)


@on_delete(Phase.CROSS_CHECK, SECURITY_RULE)
def check_remaining_bastion_rules(call: Call, rule: Resource) -> None:
    if call.store.exists(rule.id.parent):
        _check_if_on_bastion(call, rule.id.parent)


def _check_if_on_bastion(call: Call, group: ResourceId) -> None:
    if any(map(_is_for_bastion, call.store.referrers(group, SUBNET))):
        _check_bastion_rules(call, group)


def _check_bastion_rules(call: Call, group: ResourceId) -> None:
    rules = call.store.children(group, SECURITY_RULE)
    allowing = [rule for rule in rules if choice(rule, "properties.access") == "allow"]
    for direction, port in _BASTION_TRAFFIC:
        if not any(
            choice(one, "properties.direction") == direction and covers_port(one, port) for one in allowing
        ):
            call.refuse(BASTION_NEEDS_RULES, group=group.name)


def _check_firewall_routes(call: Call, subnet: Resource, table: ResourceId) -> None:
    placed = call.store.referrers(subnet.id, FIREWALL_CONFIGURATION)
    firewalls = filter(None, (call.store.get(configuration.id.parent) for configuration in placed))
    if all(firewall.read("properties.managementIpConfiguration", dict) for firewall in firewalls):
        return
    routes = call.store.children(table, ROUTE)
    hops = {
        choice(route, "properties.addressPrefix"): choice(route, "properties.nextHopType") for route in routes
    }
    if hops.get("0.0.0.0/0") != "internet":
        call.refuse(FIREWALL_REACHES_INTERNET, table=table.name)


def _is_for_bastion(subnet: Resource) -> bool:
    return subnet.name.lower() == "azurebastionsubnet"
