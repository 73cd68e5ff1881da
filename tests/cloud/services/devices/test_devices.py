import pytest

BUS = "Endpoint=sb://bus.servicebus.windows.net/;SharedAccessKeyName=send;SharedAccessKey=c2VjcmV0=;EntityPath=q"


def body(**properties):
    return {"location": "eastus", "sku": {"name": "S1", "capacity": 1}, "properties": properties}


@pytest.mark.parametrize(
    ("kind", "collection", "owner"),
    [("IotHubs", "IotHubKeys", "iothubowner"), ("provisioningServices", "keys", "provisioningserviceowner")],
)
def test_policies_are_written_in_the_body_and_read_by_listkeys(azure, kind, collection, owner):
    path = azure.id(f"Microsoft.Devices/{kind}/one")
    azure.put(path, body())
    built_in = azure.ok("POST", f"{path}/listkeys")["value"]
    assert built_in[0]["keyName"] == owner

    added = {"keyName": "app", "rights": "DeviceConnect", "primaryKey": "bWluZQ=="}
    shown = azure.put(path, body(authorizationPolicies=[*built_in, added]))
    assert "authorizationPolicies" not in shown["properties"]
    azure.put(path, shown)
    policy = azure.ok("POST", f"{path}/{collection}/app/listkeys")
    assert policy["primaryKey"] == "bWluZQ==" != policy["secondaryKey"]
    assert azure.ok("POST", f"{path}/listkeys")["value"] == [*built_in, policy]

    azure.put(path, body(authorizationPolicies=built_in))
    assert azure.cloud.arm("POST", f"{path}/{collection}/app/listkeys").status == 404
    assert azure.cloud.arm("PUT", path, body(authorizationPolicies=[{}])).status == 400


def test_a_hub_masks_its_endpoints_keys_and_takes_them_back_masked(azure):
    hub = azure.id("Microsoft.Devices/IotHubs/one")
    shown = azure.put(
        hub, body(routing={"endpoints": {"eventHubs": [{"name": "q", "connectionString": BUS}]}})
    )
    assert shown["properties"]["routing"]["endpoints"]["eventHubs"][0]["connectionString"] == (
        "Endpoint=sb://bus.servicebus.windows.net:5671/;SharedAccessKeyName=send;SharedAccessKey=****;EntityPath=q"
    )
    assert azure.put(hub, shown) == shown


def test_a_linked_hub_is_named_after_its_host(azure):
    linked = {"connectionString": "HostName=one.azure-devices.net;SharedAccessKey=abc"}
    shown = azure.put(azure.id("Microsoft.Devices/provisioningServices/one"), body(iotHubs=[linked]))
    assert shown["properties"]["iotHubs"] == [
        {
            "name": "one.azure-devices.net",
            "connectionString": "HostName=one.azure-devices.net;SharedAccessKey=****",
        }
    ]
