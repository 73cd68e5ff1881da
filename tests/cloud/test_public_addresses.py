from ipaddress import ip_address, ip_network

from tests.support.web import add_app, add_plan, properties_of

RESERVED = ip_network("198.18.0.0/15")


def test_an_apps_addresses_are_not_routed_on_the_internet(azure):
    app = properties_of(azure, add_app(azure, add_plan(azure)))
    for address in (app["inboundIpAddress"], *app["possibleOutboundIpAddresses"].split(",")):
        assert ip_address(address) in RESERVED


def test_an_address_from_the_catalog_is_not_routed_on_the_internet(azure):
    service = azure.put(azure.id("Microsoft.SignalRService/signalR/chat"), {"location": "eastus"})
    assert ip_address(service["properties"]["externalIP"]) in RESERVED
