"""What the PUT of a parent does to the children that it has."""

import pytest

from tests.support.azure import Azure
from tests.support.networks import GUARD, HUB, TABLE, child, located, network, route, security_rule, subnet

OLD, NEW = "2023-04-01", "2023-11-01"


@pytest.mark.parametrize(
    ("api_version", "members", "left"),
    [
        ("2020-05-01", {}, []),
        (OLD, {}, []),
        (NEW, {}, ["tiny", "web"]),
        ("2025-01-01", {}, ["tiny", "web"]),
        (OLD, {"subnets": []}, []),
        (NEW, {"subnets": []}, []),
        (OLD, {"subnets": None}, []),
        (NEW, {"subnets": None}, []),
        (OLD, {"subnets": [subnet()]}, ["web"]),
        (NEW, {"subnets": [subnet("WEB")]}, ["web"]),
    ],
)
def test_a_network_put_deletes_the_subnets_that_it_leaves_out(azure, hub, api_version, members, left):
    azure.put(hub, network(**members), api_version)

    noted = {(effect.rule, effect.resource_id) for effect in azure.last.effects}
    lost = {"tiny", "web"}.difference(left)
    assert noted == {("network.put-replaces-subnets", f"{hub}/subnets/{name}") for name in lost}
    assert sorted(name.lower() for name in azure.names(f"{hub}/subnets")) == left


def test_without_the_rule_unlisted_subnets_stay():
    azure = Azure(without_rules=["network.put-replaces-subnets"])
    hub = azure.id(HUB)
    azure.put(hub, network(subnets=[subnet()]))

    azure.put(hub, network(subnets=[subnet("app", "10.0.2.0/24")]))

    assert sorted(azure.names(f"{hub}/subnets")) == ["app", "web"]


def test_a_change_of_tags_keeps_the_subnets(azure, hub):
    answer = azure.ok("PATCH", hub, {"tags": {"team": "a"}}, OLD)

    assert answer["tags"] == {"team": "a"}
    assert [one["name"] for one in answer["properties"]["subnets"]] == ["web", "tiny"]


def test_a_listed_subnet_loses_the_associations_that_it_leaves_out(azure, hub, web):
    azure.put(azure.id(GUARD), located())
    azure.put(web, subnet(networkSecurityGroup={"id": azure.id(GUARD)}))
    assert azure.get(azure.id(GUARD))["properties"]["subnets"] == [{"id": web}]

    azure.put(hub, network(subnets=[subnet()]))

    assert "networkSecurityGroup" not in azure.get(web)["properties"]
    assert "subnets" not in azure.get(azure.id(GUARD))["properties"]


@pytest.mark.parametrize("api_version", [OLD, NEW])
@pytest.mark.parametrize(
    ("parent", "member", "children", "rule"),
    [
        (
            GUARD,
            "securityRules",
            [security_rule("a"), security_rule("b", priority=101)],
            "network.put-replaces-security-rules",
        ),
        (TABLE, "routes", [route("a"), route("b", "10.0.0.0/8")], "network.put-replaces-routes"),
    ],
)
def test_rules_and_routes_are_replaced_at_every_version(azure, parent, member, children, rule, api_version):
    parent = azure.id(parent)
    azure.put(parent, located(**{member: children}), api_version)

    azure.put(parent, located(**{member: children[:1]}), api_version)
    assert [effect.rule for effect in azure.last.effects] == [rule]
    assert azure.names(f"{parent}/{member}") == ["a"]

    azure.put(parent, located(), api_version)
    assert azure.get(parent)["properties"][member] == []


def test_a_network_put_leaves_peerings_alone(azure, hub):
    spoke = azure.id("Microsoft.Network/virtualNetworks/spoke")
    azure.put(spoke, network("10.1.0.0/16"))
    azure.put(f"{hub}/virtualNetworkPeerings/out", child("out", remoteVirtualNetwork={"id": spoke}))

    azure.put(hub, network(), OLD)

    assert azure.names(f"{hub}/virtualNetworkPeerings") == ["out"]
