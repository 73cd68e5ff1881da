"""Subnets for a gateway or for Bastion, and service endpoints."""

import pytest

from tests.support.networks import GUARD, TABLE, located, route, security_rule, subnet


@pytest.mark.parametrize(
    ("rule", "name", "member", "target"),
    [
        ("network.gateway-subnet-takes-no-security-group", "GatewaySubnet", "networkSecurityGroup", GUARD),
        ("network.bastion-subnet-takes-no-route-table", "AzureBastionSubnet", "routeTable", TABLE),
        ("network.bastion-subnet-needs-rules", "AzureBastionSubnet", "networkSecurityGroup", GUARD),
    ],
)
def test_a_reserved_name_limits_what_a_subnet_takes(azure, hub, rule, name, member, target):
    body = subnet(prefix="10.0.9.0/24", **{member: {"id": azure.put(azure.id(target), located())["id"]}})

    azure.refused(rule, "PUT", f"{hub}/subnets/{name}", body)

    azure.put(f"{hub}/subnets/ordinary", body)


def test_bastion_keeps_the_rules_that_it_needs(azure, hub):
    ports = {"destinationPortRange": "", "destinationPortRanges": ["22", "443", "3389"]}
    rules = [security_rule("in"), security_rule("out", direction="Outbound", **ports)]
    group = azure.put(azure.id(GUARD), located(securityRules=rules))["id"]
    azure.put(
        f"{hub}/subnets/AzureBastionSubnet", subnet(prefix="10.0.9.0/26", networkSecurityGroup={"id": group})
    )

    azure.refused("network.bastion-subnet-needs-rules", "DELETE", f"{group}/securityRules/out")

    azure.delete(f"{hub}/subnets/AzureBastionSubnet")
    azure.delete(f"{group}/securityRules/out")


def test_a_service_endpoint_is_named_in_full(azure, web):
    azure.refused(
        "network.endpoint-service-named", "PUT", web, subnet(serviceEndpoints=[{"service": "Storage"}])
    )

    azure.put(web, subnet(serviceEndpoints=[{"service": "Microsoft.Storage.Global"}]))


def test_a_firewalls_route_table_leads_to_the_internet(azure, hub):
    table = azure.put(azure.id(TABLE), located())["id"]
    place = azure.put(f"{hub}/subnets/AzureFirewallSubnet", subnet(prefix="10.0.9.0/26"))["id"]
    placed = [{"name": "main", "properties": {"subnet": {"id": place}}}]
    azure.put(azure.id("Microsoft.Network/azureFirewalls/wall"), located(ipConfigurations=placed))
    body = subnet(prefix="10.0.9.0/26", routeTable={"id": table})

    azure.refused("network.firewall-subnet-reaches-internet", "PUT", place, body)

    azure.put(f"{table}/routes/out", route())
    azure.put(place, body)
