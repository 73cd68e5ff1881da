"""The catalog's keys, each on a type made up here."""

import pytest
import yaml

from fake_azure.catalog import lookup

TYPES = """
boxes:
  location_optional: true
  provisioning_state: Ready
  write_only: [properties.password]
  embedded: [properties.ports]
  each:
    properties.ports.properties: {defaults: {protocol: Tcp}, computed: {address: "{private_ip}"}}
  computed:
    properties.tenant: "{tenant}"
    properties.size: "{own:sku.capacity}"
    properties.serial: "{number:4}"
    properties.key: "{key@primary}"
  actions:
    listKeys: {primary: "{key@primary}", secondary: "{key@secondary}", text: "Key={key@primary}"}
    listSecrets: {password: "{own:properties.password}"}
  commands:
    stop: {status: 202, poll: both, sets: {properties.state: Stopped}}
    resize: {answer: resource, stores: {sku.capacity: to}}
    regenerateKey: {status: 204, rotates: true}
  views: {usages/*/now: {used: 0}}
  settings: {sharedKey: {length: 8}}
boxes/lids:
  inherits_location: true
  implicit: [default]
  defaults: {properties: {open: false, size: "{parent:sku.capacity}", box: "{top_name}"}}
boxes/rules:
  created_with_parent: {root: {properties: {rights: [Manage]}}}
locations/notes: {}
"""


@pytest.fixture(autouse=True)
def namespace(monkeypatch):
    """Stands in for the file of a namespace that no other test here uses."""
    read_types = lookup.read_types
    made_up = {"namespace": "Microsoft.Relay", "types": yaml.safe_load(TYPES)}
    monkeypatch.setattr(lookup, "read_types", lambda n: made_up if n == "Microsoft.Relay" else read_types(n))
    forget_catalog()
    yield
    forget_catalog()


def forget_catalog():
    for value in vars(lookup).values():
        if hasattr(value, "cache_clear"):
            value.cache_clear()


@pytest.fixture
def box(azure):
    box = azure.id("Microsoft.Relay/boxes/one")
    properties = {"password": "hush", "ports": [{"name": "web"}]}
    azure.put(box, {"location": "East US", "sku": {"capacity": 3}, "properties": properties})
    return box


def test_placeholders_keep_their_types_and_the_state_is_the_types_own(azure, box):
    shown = azure.get(box)["properties"]
    assert (shown["tenant"], shown["size"]) == (azure.cloud.identity.tenant_id, 3)
    assert 1000 <= shown["serial"] <= 9999
    assert shown["provisioningState"] == "Ready"


def test_a_value_that_was_not_sent_is_left_out_and_so_may_the_location_be(azure):
    assert "size" not in azure.put(azure.id("Microsoft.Relay/boxes/bare"), {})["properties"]


def test_items_of_a_list_are_identified_and_filled_in(azure, box):
    (port,) = azure.get(box)["properties"]["ports"]
    assert port["id"] == f"{box}/ports/web"
    assert port["properties"]["protocol"] == "Tcp"
    assert port["properties"]["address"].startswith("10.0.0.")


def test_a_named_key_is_shared_and_only_the_one_asked_for_is_regenerated(azure, box):
    before = azure.ok("POST", f"{box}/listKeys")
    assert before["text"] == f"Key={azure.get(box)['properties']['key']}"
    assert azure.cloud.arm("POST", f"{box}/regenerateKey", {"keyType": "PrimaryKey"}).status == 204
    after = azure.ok("POST", f"{box}/listKeys")
    assert before["primary"] != after["primary"] == azure.get(box)["properties"]["key"]
    assert before["secondary"] == after["secondary"]


def test_only_an_action_returns_a_write_only_secret(azure, box):
    assert "password" not in azure.get(box)["properties"]
    assert azure.ok("POST", f"{box}/listSecrets") == {"password": "hush"}


def test_commands_change_the_resource(azure, box):
    response = azure.cloud.arm("POST", f"{box}/stop")
    status_path = response.headers["Azure-AsyncOperation"].split(".com")[1].partition("?")[0]
    assert (response.status, azure.get(status_path)["status"]) == (202, "Succeeded")
    assert azure.get(box)["properties"]["state"] == "Stopped"
    assert azure.ok("POST", f"{box}/resize", {"to": 5})["sku"] == {"capacity": 5}


def test_views_and_settings_are_served_below_the_resource(azure, box):
    assert azure.get(f"{box}/usages/disk/now") == {"used": 0}
    azure.put(f"{box}/sharedkey", {"value": "abc"})
    assert azure.get(f"{box}/sharedKey").items() >= {"value": "abc", "length": 8}.items()


def test_delete_resets_an_implicit_child_which_takes_values_from_its_parent(azure, box):
    lid = f"{box}/lids/default"
    azure.put(lid, {"properties": {"open": True}})
    azure.delete(lid)
    assert azure.get(lid)["location"] == "eastus"
    assert azure.get(lid)["properties"].items() >= {"open": False, "size": 3, "box": "one"}.items()


def test_a_child_made_with_its_parent_can_be_deleted_for_good(azure, box):
    assert azure.names(f"{box}/rules") == ["root"]
    azure.delete(f"{box}/rules/root")
    azure.put(box, {"location": "eastus"})
    assert azure.names(f"{box}/rules") == []


@pytest.mark.parametrize("region", ["", "/locations/eastus"])
@pytest.mark.parametrize(("name", "is_free"), [("one", False), ("two", True)])
def test_any_provider_checks_names(azure, box, region, name, is_free):
    path = f"{azure.subscription}/providers/Microsoft.Relay{region}/checkNameAvailability"
    assert azure.ok("POST", path, {"name": name})["nameAvailable"] is is_free


def test_a_providers_region_holds_resources_and_nothing_soft_deleted(azure):
    region = f"{azure.subscription}/providers/Microsoft.Relay/locations/eastus"
    assert not azure.exists(f"{region}/deletedBoxes/one")
    azure.put(f"{region}/notes/a", {})
    assert azure.names(f"{region}/notes") == ["a"]


def test_an_old_client_is_not_refused(azure):
    real = azure.id("Microsoft.Cache/redis/cache")
    assert azure.put(real, {"location": "eastus"}, "2015-08-01")["name"] == "cache"


def test_every_namespace_file_loads():
    entries = [entry for name in lookup.namespaces() for entry in lookup.entries_in(name).values()]
    assert len(entries) > 800
