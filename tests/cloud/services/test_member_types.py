"""A member of the wrong type is refused at its own write, and never spoils a later request."""

import pytest

from tests.support.networks import located


@pytest.mark.parametrize(
    ("relative", "properties"),
    [
        ("Microsoft.DocumentDB/databaseAccounts/shop", {"capabilities": "EnableServerless"}),
        ("Microsoft.IoTCentral/iotApps/shop", {"subdomain": 1}),
        ("Microsoft.Logic/workflows/shop", {"definition": "a"}),
        (
            "Microsoft.Network/privateEndpoints/shop",
            {"manualPrivateLinkServiceConnections": [{"properties": 1}]},
        ),
    ],
)
def test_a_member_that_only_later_requests_read_is_checked_at_once(azure, relative, properties):
    azure.refused("arm.body-is-json", "PUT", azure.id(relative), located(**properties))
    assert "Path 'properties." in azure.last.error_message


def test_a_link_whose_flag_is_text_leaves_its_zone_readable(azure):
    zone = azure.id("Microsoft.Network/privateDnsZones/shop.internal")
    azure.put(zone, {"location": "global"})
    link = {"location": "global", "properties": {"registrationEnabled": "true"}}
    azure.put(f"{zone}/virtualNetworkLinks/hub", link)
    assert azure.get(zone)["properties"]["numberOfVirtualNetworkLinksWithRegistration"] == 1
