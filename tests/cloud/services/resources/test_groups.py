"""Resource groups, and the lists and tags that Resource Manager serves itself."""

from urllib.parse import quote

import pytest

from tests.support.azure import Azure

EAST = {"location": "eastus"}


def network_with_route_table(azure, network_group):
    table = azure.id("Microsoft.Network/routeTables/shared")
    azure.put(table, EAST)
    subnet = {"name": "web", "properties": {"addressPrefix": "10.0.0.0/24", "routeTable": {"id": table}}}
    properties = {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}, "subnets": [subnet]}
    azure.put(
        azure.id("Microsoft.Network/virtualNetworks/hub", network_group), {**EAST, "properties": properties}
    )
    return table


def test_a_group_reads_as_azure_shows_it(azure):
    assert azure.get(azure.group) == {
        "id": azure.group,
        "name": "rg",
        "type": "Microsoft.Resources/resourceGroups",
        "location": "eastus",
        "properties": {"provisioningState": "Succeeded"},
    }
    assert [azure.cloud.arm("HEAD", path).status for path in (azure.group, f"{azure.group}2")] == [204, 404]


def test_deleting_a_group_takes_resources_that_use_each_other(azure):
    network_with_route_table(azure, azure.group)
    accepted = azure.cloud.arm("DELETE", azure.group)
    assert (accepted.status, len(azure.last.changes)) == (202, 4)
    ended = azure.cloud.arm("GET", accepted.headers["Location"])
    assert (ended.status, ended.body) == (200, b"")
    assert azure.cloud.resources() == []


def test_a_resource_used_from_outside_blocks_the_deletion_and_the_rest_goes(azure):
    table = network_with_route_table(azure, azure.add_group("other"))
    azure.put(azure.id("Microsoft.Network/routeTables/unused"), EAST)
    accepted = azure.cloud.arm("DELETE", azure.group)
    assert azure.last.refused_by == "arm.group-deletion-blocked"
    ended = azure.cloud.arm("GET", accepted.headers["Location"])
    assert (ended.status, ended.json()["error"]["details"][0]["target"]) == (409, table)
    assert azure.names(f"{azure.group}/resources") == ["shared"]
    assert azure.get(azure.group)["properties"]["provisioningState"] == "Succeeded"


def test_nothing_is_written_in_a_group_that_is_being_deleted():
    azure = Azure(operation_length=5)
    poll = azure.cloud.arm("DELETE", azure.group).headers["Location"]
    assert azure.cloud.arm("GET", poll).status == 202
    azure.refused("arm.group-being-deleted", "PUT", azure.id("Microsoft.Network/routeTables/late"), EAST)
    azure.settle()
    assert not azure.exists(azure.group)


@pytest.mark.parametrize(
    ("condition", "names"),
    [
        ("", ["a", "b", "c"]),
        ("resourceType eq 'microsoft.network/routetables' and name ne 'a'", ["b"]),
        ("tagName eq 'TEAM' and tagValue eq 'o''brien'", ["a"]),
        ("tagName eq 'team' and tagValue eq 'x'", []),
        ("location eq 'West US' or substringof('B', name)", ["b", "c"]),
    ],
)
def test_resources_are_filtered(azure, condition, names):
    azure.put(azure.id("Microsoft.Network/routeTables/a"), {**EAST, "tags": {"team": "o'brien", "env": "x"}})
    azure.put(azure.id("Microsoft.Network/routeTables/b"), EAST)
    azure.put(azure.id("Microsoft.Orbital/spacecrafts/c"), {"location": "westus"})
    azure.put(azure.id("Microsoft.Orbital/spacecrafts/c/contacts/untracked"), {})
    for scope in (azure.group, azure.subscription):
        assert azure.names(f"{scope}/resources?$filter={quote(condition)}") == names


def test_a_filter_that_is_not_understood_is_not_ignored(azure):
    assert azure.cloud.arm("GET", f"{azure.subscription}/resources?$filter=plan/name eq 'x'").status == 501


@pytest.mark.parametrize("scope", ["group", "subscription"])
def test_tags_are_merged_deleted_and_replaced_at_any_scope(azure, scope):
    path = f"{getattr(azure, scope)}/providers/Microsoft.Resources/tags/default"

    def change(operation, **tags):
        azure.ok("PATCH", path, {"operation": operation, "properties": {"tags": tags}})
        return azure.get(path)["properties"]["tags"]

    assert change("Merge", a="1", b="2") == {"a": "1", "b": "2"}
    assert change("Merge", A="3") == {"A": "3", "b": "2"}
    assert change("Delete", b="2") == {"A": "3"}
    assert change("Replace", c="4") == {"c": "4"}


def test_a_provider_lists_its_types_with_the_newest_version_first(azure):
    types = azure.get(f"{azure.subscription}/providers/microsoft.network")["resourceTypes"]
    (versions,) = [entry["apiVersions"] for entry in types if entry["resourceType"] == "virtualNetworks"]
    assert versions == sorted(versions, reverse=True)
    assert len(versions) > 1


def test_extended_zones_are_listed_only_when_asked_for(azure):
    listed = azure.get(f"{azure.subscription}/locations?includeExtendedLocations=true")["value"]
    homes = {each["name"]: each["metadata"]["homeLocation"] for each in listed if each["type"] == "EdgeZone"}
    assert homes["losangeles"] == "westus"
    assert "losangeles" not in azure.names(f"{azure.subscription}/locations")


def test_locations_carry_their_display_names(azure):
    locations = azure.get(f"{azure.subscription}/locations")["value"]
    assert {location["name"]: location["displayName"] for location in locations}["westus3"] == "West US 3"
