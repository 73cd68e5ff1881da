"""Virtual networks and subnets: their prefixes, and what Azure fills in."""

import pytest

from tests.support.networks import HUB, child, error_of, network, subnet

OUTSIDE = (
    "NetcfgSubnetRangeOutsideVnet: Subnet '{}' is not valid because its IP address range is outside the IP "
    "address range of virtual network 'hub'."
)


def test_a_bare_network_reads_as_azure_shows_it(azure):
    azure.put(azure.id(HUB), network())

    shown = azure.get(azure.id(HUB))

    assert set(shown) == {"id", "name", "type", "etag", "location", "properties"}
    assert shown["properties"].pop("resourceGuid")
    assert shown["properties"] == {
        "provisioningState": "Succeeded",
        "addressSpace": {"addressPrefixes": ["10.0.0.0/16"]},
        "subnets": [],
        "virtualNetworkPeerings": [],
        "enableDdosProtection": False,
        "privateEndpointVNetPolicies": "Disabled",
    }


def test_a_subnet_shows_its_defaults_and_its_networks_etag(azure, hub, web):
    assert azure.get(web) == {
        "id": web,
        "name": "web",
        "type": "Microsoft.Network/virtualNetworks/subnets",
        "etag": azure.get(hub)["etag"],
        "properties": {
            "provisioningState": "Succeeded",
            "addressPrefix": "10.0.1.0/24",
            "delegations": [],
            "privateEndpointNetworkPolicies": "Disabled",
            "privateLinkServiceNetworkPolicies": "Enabled",
        },
    }


def test_an_old_api_version_enables_private_endpoint_policies(azure, web):
    answer = azure.put(web, subnet(), "2019-11-01")

    assert answer["properties"]["privateEndpointNetworkPolicies"] == "Enabled"


def test_a_storage_endpoint_lists_the_region_and_its_pair(azure, web):
    answer = azure.put(web, subnet(serviceEndpoints=[{"service": "Microsoft.Storage"}]))

    assert answer["properties"]["serviceEndpoints"] == [
        {"service": "Microsoft.Storage", "locations": ["eastus", "westus"], "provisioningState": "Succeeded"}
    ]


def test_a_missing_subnet_is_not_found_and_deleting_it_succeeds(azure, hub):
    missing = f"{hub}/subnets/missing"

    assert azure.cloud.arm("GET", missing).status == 404
    assert error_of(azure.last) == f"NotFound: Resource {missing} not found."
    assert azure.cloud.arm("DELETE", missing).status == 204


@pytest.mark.parametrize("text", ["10.0.1.0", "web", "10.0.1.0/33", "10.0.1.0/255.255.255.0", "10.0.1/24"])
def test_a_prefix_is_cidr(azure, hub, web, text):
    for owner, body in [(hub, network(text)), (web, subnet(prefix=text))]:
        assert error_of(azure.refused("network.prefix-is-cidr", "PUT", owner, body)) == (
            f"InvalidAddressPrefixFormat: Address prefix {text} of resource {owner} is not formatted "
            "correctly. It should follow CIDR notation, for example 10.0.0.0/24."
        )


def test_a_prefix_has_no_host_bits(azure, web):
    refusal = azure.refused("network.prefix-has-no-host-bits", "PUT", web, subnet(prefix="10.0.1.128/24"))

    assert error_of(refusal) == (
        f"InvalidCIDRNotation: The address prefix 10.0.1.128/24 in resource {web} has an invalid CIDR "
        "notation. For the given prefix length, the address prefix should be 10.0.1.0/24."
    )
    azure.put(web, subnet(prefix="10.0.1.128/25"))


def test_a_subnet_has_a_prefix_in_either_member(azure, web):
    azure.refused("network.prefix-required", "PUT", web, child("web", addressPrefix="", addressPrefixes=[]))

    shown = azure.put(web, child("web", addressPrefixes=["10.0.1.0/24", "10.0.3.0/24"]))["properties"]

    assert shown["addressPrefixes"] == ["10.0.1.0/24", "10.0.3.0/24"]
    assert "addressPrefix" not in shown


@pytest.mark.parametrize(
    ("bad", "good"),
    [("10.0.1.0/30", "10.0.1.0/29"), ("fd00::/63", "fd00::/64"), ("fd00::/65", "fd00::/64")],
)
def test_a_subnet_has_a_size_that_azure_supports(azure, hub, web, bad, good):
    azure.put(hub, network("10.0.0.0/16", "fd00::/48"))

    azure.refused("network.subnet-size", "PUT", web, subnet(prefix=bad))
    azure.put(web, subnet(prefix=good))


@pytest.mark.parametrize("prefix", ["10.1.0.0/24", "10.0.0.0/15", "fd00::/64"])
def test_a_subnet_lies_within_its_network(azure, hub, prefix):
    edge = f"{hub}/subnets/edge"

    refusal = azure.refused("network.subnet-within-network", "PUT", edge, subnet("edge", prefix))

    assert error_of(refusal) == OUTSIDE.format("edge")
    azure.put(edge, subnet("edge", "10.0.255.0/24"))


def test_a_network_shrinks_only_as_far_as_its_subnets_allow(azure, hub):
    refusal = azure.refused("network.subnet-within-network", "PUT", hub, network("10.0.0.0/23"))

    assert error_of(refusal) == OUTSIDE.format("tiny")
    azure.put(hub, network("10.0.0.0/22"))


@pytest.mark.parametrize("prefix", ["10.0.1.0/24", "10.0.1.248/29", "10.0.0.0/23"])
def test_subnets_do_not_overlap_whether_inline_or_apart(azure, hub, prefix):
    late = subnet("late", prefix)

    for path, body in [(f"{hub}/subnets/late", late), (hub, network(subnets=[subnet(), late]))]:
        assert error_of(azure.refused("network.subnets-do-not-overlap", "PUT", path, body)) == (
            "NetcfgSubnetRangesOverlap: Subnet 'late' is not valid because its IP address range overlaps "
            "with that of an existing subnet in virtual network 'hub'."
        )
    azure.put(f"{hub}/subnets/late", subnet("late", "10.0.0.0/24"))


def test_one_put_can_swap_two_subnets_ranges(azure, hub, web):
    azure.put(hub, network(subnets=[subnet("web", "10.0.2.0/29"), subnet("tiny", "10.0.1.0/24")]))

    assert azure.get(web)["properties"]["addressPrefix"] == "10.0.2.0/29"


def test_a_dns_server_is_an_address(azure, hub):
    body = network(dhcpOptions={"dnsServers": ["dns.example"]})

    assert error_of(azure.refused("network.dns-server-is-address", "PUT", hub, body)) == (
        "NetcfgInvalidDnsServer: DNS server is not valid as specified with the name '0'."
    )
    azure.put(hub, network(dhcpOptions={"dnsServers": ["10.0.0.4"]}))
