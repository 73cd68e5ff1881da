"""Peerings: their two sides, and which networks can have one."""

import pytest

from tests.support.networks import HUB, located, network, subnet

NETWORKS = "Microsoft.Network/virtualNetworks"


@pytest.fixture
def spoke(azure):
    return azure.put(azure.id(f"{NETWORKS}/spoke"), network("10.1.0.0/16") | {"location": "westus"})["id"]


def peering(local, remote, name="out", **properties):
    body = {"properties": {"remoteVirtualNetwork": {"id": remote}, **properties}}
    return f"{local}/virtualNetworkPeerings/{name}", body


def shown(azure, member, *networks):
    return [azure.get(f"{each}/virtualNetworkPeerings/out")["properties"][member] for each in networks]


@pytest.fixture
def peered(azure, hub, spoke):
    azure.put(*peering(hub, spoke))
    azure.put(*peering(spoke, hub))


def test_the_second_side_connects_both(azure, hub, spoke):
    azure.put(*peering(hub, spoke))
    assert shown(azure, "peeringState", hub) == ["Initiated"]

    azure.put(*peering(spoke, hub))

    assert shown(azure, "peeringState", hub, spoke) == ["Connected"] * 2
    assert shown(azure, "peeringSyncLevel", hub, spoke) == ["FullyInSync"] * 2


@pytest.mark.usefixtures("peered")
@pytest.mark.parametrize("deleted", ["/virtualNetworkPeerings/out", ""])
def test_a_disconnected_side_is_written_again_before_the_other(azure, hub, spoke, deleted):
    body = azure.get(spoke)
    azure.delete(spoke + deleted)
    azure.put(spoke, body)
    assert shown(azure, "peeringState", hub) == ["Disconnected"]

    azure.refused("network.remote-peering-not-disconnected", "PUT", *peering(spoke, hub))

    azure.put(*peering(hub, spoke))
    azure.put(*peering(spoke, hub))
    assert shown(azure, "peeringState", hub, spoke) == ["Connected"] * 2


@pytest.mark.usefixtures("peered")
def test_a_new_address_space_needs_a_recent_version_and_a_sync(azure, hub, spoke):
    wider = network("10.0.0.0/16", "10.9.0.0/16")
    azure.refused("network.peered-space-change-version", "PUT", hub, wider, "2020-05-01")
    azure.refused("network.peered-spaces-do-not-overlap", "PUT", hub, network("10.0.0.0/8"))

    azure.put(hub, wider)
    path, body = peering(spoke, hub)
    azure.put(path, body)
    assert shown(azure, "peeringSyncLevel", hub, spoke) == ["RemoteNotInSync", "LocalNotInSync"]

    azure.put(f"{path}?api-version=2024-05-01&syncRemoteAddressSpace=true", body)
    assert shown(azure, "peeringSyncLevel", hub, spoke) == ["FullyInSync"] * 2


@pytest.mark.usefixtures("peered")
@pytest.mark.parametrize(
    ("rule", "space"),
    [
        ("network.peered-spaces-do-not-overlap", "10.0.9.0/24"),
        ("network.peers-do-not-overlap", "10.1.9.0/24"),
    ],
)
def test_a_new_spoke_overlaps_neither_the_hub_nor_its_peers(azure, hub, rule, space):
    other = azure.put(azure.id(f"{NETWORKS}/other"), network(space))["id"]

    azure.refused(rule, "PUT", *peering(other, hub))
    azure.refused(rule, "PUT", *peering(hub, other, "other"))

    azure.put(other, network("10.2.0.0/16"))
    azure.put(*peering(hub, other, "other"))


def test_the_remote_exists_and_is_peered_once(azure, hub, spoke):
    azure.refused("network.reference-exists", "PUT", *peering(hub, f"{spoke}2"))
    azure.put(*peering(hub, spoke))

    azure.refused("network.one-peering-per-remote", "PUT", *peering(hub, spoke, "again"))


def test_remote_gateways_must_exist(azure, spoke):
    hub = azure.put(azure.id(HUB), network(subnets=[subnet("GatewaySubnet")]))["id"]
    azure.refused("network.remote-has-gateway", "PUT", *peering(spoke, hub, useRemoteGateways=True))

    placed = [{"name": "main", "properties": {"subnet": {"id": f"{hub}/subnets/GatewaySubnet"}}}]
    azure.put(azure.id("Microsoft.Network/virtualNetworkGateways/vpn"), located(ipConfigurations=placed))

    azure.put(*peering(spoke, hub, useRemoteGateways=True))
