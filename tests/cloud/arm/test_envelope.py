import pytest

from tests.support.azure import Azure

THING = "Microsoft.Orbital/spacecrafts/probe"
NIC = "Microsoft.Network/networkInterfaces/nic"
EAST = {"location": "eastus"}


@pytest.mark.parametrize(
    ("rule", "refused", "accepted"),
    [
        ("arm.tag-count", dict.fromkeys(map(str, range(51)), ""), dict.fromkeys(map(str, range(50)), "")),
        ("arm.tag-name-characters", {"team/web": ""}, {"hidden-link:/subscriptions/x": "", "a:b c": "/"}),
        ("arm.tag-name-length", {"n" * 513: ""}, {"n" * 512: ""}),
        ("arm.tag-value-length", {"n": "v" * 257}, {"n": "v" * 256}),
    ],
)
def test_tags_have_limits_at_every_scope(azure, rule, refused, accepted):
    for path in (azure.group, azure.id(THING)):
        azure.refused(rule, "PUT", path, {**EAST, "tags": refused})
        assert azure.put(path, {**EAST, "tags": accepted})["tags"] == accepted
    tags = f"{azure.subscription}/providers/Microsoft.Resources/tags/default"
    azure.refused(rule, "PUT", tags, {"properties": {"tags": refused}})


def test_a_storage_account_has_shorter_tag_names(azure):
    body = {**EAST, "kind": "StorageV2", "sku": {"name": "Standard_LRS"}, "tags": {"n" * 129: ""}}
    azure.refused("arm.tag-name-length", "PUT", azure.id("Microsoft.Storage/storageAccounts/shop"), body)


def test_names_and_locations_have_a_form(azure):
    azure.refused("arm.resource-name-form", "PUT", azure.id(THING + "&co"), EAST)
    azure.refused("arm.location-characters", "PUT", azure.id(THING), {"location": "${location}"})
    assert azure.put(azure.id(THING + " (old)"), {"location": "East US"})["location"] == "eastus"


def linking(subnet):
    return {
        **EAST,
        "properties": {"ipConfigurations": [{"name": "a", "properties": {"subnet": {"id": subnet}}}]},
    }


def test_a_link_is_a_full_id(azure):
    refusal = azure.refused("arm.linked-id-is-full", "PUT", azure.id(NIC), linking("web"))
    assert "'web' at path 'properties.ipConfigurations[0].properties.subnet.id'" in refusal.error_message
    assert azure.put(azure.id(THING), linking("web"))["name"] == "probe"


def test_a_link_names_a_known_subscription():
    azure = Azure(subscriptions=[])
    body = linking("/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/g")
    azure.refused("arm.linked-subscription-exists", "PUT", azure.id(NIC), body)


def test_some_parents_wait_for_their_children(azure):
    account = azure.id("Microsoft.NetApp/netAppAccounts/files")
    azure.put(account, EAST)
    azure.put(f"{account}/capacityPools/pool", EAST)
    azure.refused("arm.nested-resources-first", "DELETE", account)
    azure.delete(f"{account}/capacityPools/pool")
    azure.delete(account)
    assert not azure.exists(account)


def test_a_template_registers_its_provider_which_then_stays_registered(azure):
    unregister = f"{azure.subscription}/providers/Microsoft.Orbital/unregister"
    azure.ok("POST", unregister)
    resource = {"type": "Microsoft.Orbital/spacecrafts", "apiVersion": "2022-11-01", "name": "probe", **EAST}
    schema = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"
    template = {"$schema": schema, "contentVersion": "1.0.0.0", "resources": [resource]}
    azure.put(
        azure.id("Microsoft.Resources/deployments/d"),
        {"properties": {"mode": "Incremental", "template": template}},
    )
    assert azure.exists(azure.id(THING))
    azure.refused("arm.namespace-unused", "POST", unregister)


def test_answers_have_the_gateways_headers(azure):
    headers = azure.send("GET", azure.group + "-missing").headers
    assert (headers["Expires"], headers["X-Content-Type-Options"]) == ("-1", "nosniff")
    assert headers["x-ms-routing-request-id"].endswith("Z:" + headers["x-ms-request-id"])
