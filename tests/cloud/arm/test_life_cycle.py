"""The one life cycle, on a generic type and on one from the catalog."""

import pytest

from tests.support.azure import Azure

GENERIC = "Microsoft.Orbital/satellites/Probe"
TABLE = "Microsoft.Network/routeTables/routes"
EAST = {"location": "eastus"}


def test_create_replace_read_and_delete(azure):
    path, arm = azure.id(GENERIC), azure.cloud.arm
    assert arm("PUT", path, {**EAST, "properties": {"a": 1}}).status == 201
    assert arm("PUT", path, {**EAST, "properties": {"b": 2}}).status == 200
    assert azure.get(path)["properties"] == {"b": 2, "provisioningState": "Succeeded"}
    assert azure.last.depth == "generic"
    assert [arm("DELETE", path).status, arm("DELETE", path).status] == [200, 204]
    assert (
        arm("GET", path)
        .json()["error"]["message"]
        .startswith(f"The Resource '{GENERIC}' under resource group 'rg' was not found.")
    )


def test_ids_ignore_case_and_come_back_in_azures_spelling(azure):
    sent = f"{azure.subscription}/resourcegroups/RG/providers/microsoft.network/ROUTETABLES/Main"
    azure.put(sent, EAST)
    assert azure.get(sent.lower())["id"] == azure.id("Microsoft.Network/routeTables/Main")


def test_patch_merges_properties_and_replaces_tags(azure):
    path = azure.id(GENERIC)
    azure.put(path, {**EAST, "tags": {"old": "1"}, "properties": {"a": 1, "b": 2}})
    assert azure.ok("PATCH", path, {"properties": {"b": None}})["tags"] == {"old": "1"}
    patched = azure.ok("PATCH", path, {"tags": {"new": 2, "empty": ""}})
    assert patched["tags"] == {"new": "2", "empty": ""}
    assert patched["properties"] == {"a": 1, "provisioningState": "Succeeded"}
    assert "tags" not in azure.put(path, EAST)


def test_a_child_needs_its_parent_and_goes_with_it(azure):
    parent, child = azure.id(GENERIC), azure.id(GENERIC) + "/contacts/first"
    assert azure.cloud.arm("PUT", child, {}).json()["error"]["code"] == "ResourceNotFound"
    azure.put(parent, EAST)
    assert azure.cloud.arm("GET", child).json()["error"]["code"] == "NotFound"
    azure.put(child, {})
    assert azure.names(f"{parent}/contacts") == ["first"]
    azure.delete(parent)
    assert [resource["name"] for resource in azure.cloud.resources()] == ["rg"]


def test_pages_cover_a_list_once_even_while_it_changes(azure):
    for name in "bcdef":
        azure.put(azure.id(f"Microsoft.Orbital/satellites/{name}"), EAST)
    page = azure.get(f"{azure.subscription}/providers/Microsoft.Orbital/satellites?$top=2")
    azure.put(azure.id("Microsoft.Orbital/satellites/a"), EAST)
    pages = [page]
    while "nextLink" in pages[-1]:
        pages.append(azure.get(pages[-1]["nextLink"]))
    assert [[item["name"] for item in page["value"]] for page in pages] == [["b", "c"], ["d", "e"], ["f"]]


def test_a_stale_etag_is_refused(azure):
    path = azure.id(TABLE)
    stale = azure.put(path, EAST)["etag"]
    current = azure.cloud.arm("GET", path).headers["ETag"]
    assert azure.send("DELETE", path, {"If-Match": stale}).status == 412
    assert azure.send("PUT", path, {"If-None-Match": "*"}, b'{"location": "eastus"}').status == 412
    assert azure.last.refused_by == "arm.etag-precondition"
    assert azure.send("DELETE", path, {"If-Match": current}).status == 202


def test_an_operation_runs_for_a_number_of_requests():
    azure = Azure(operation_length=2)
    accepted = azure.cloud.arm("PUT", azure.id(TABLE), EAST)
    assert accepted.headers["Retry-After"] == "0"
    poll = accepted.headers["Azure-AsyncOperation"]
    assert azure.get(azure.id(TABLE))["properties"]["provisioningState"] == "Updating"
    assert [azure.get(poll), azure.get(poll)] == [{"status": "InProgress"}, {"status": "Succeeded"}]
    assert azure.get(azure.id(TABLE))["properties"]["provisioningState"] == "Succeeded"


@pytest.mark.parametrize("length", [0, 3])
def test_a_deletion_ends_though_nobody_polls_it(length):
    azure = Azure(operation_length=length)
    azure.put(azure.id(TABLE), EAST)
    azure.delete(azure.id(TABLE))
    assert [azure.exists(azure.id(TABLE)) for _ in range(length + 1)] == [True] * length + [False]
