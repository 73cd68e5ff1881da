import pytest


@pytest.mark.parametrize(
    ("sent", "protocol"),
    [
        ({}, "application-default"),
        ({"protocol": "TCP:80"}, "TCP:80"),
        ({"protocolPortList": ["TCP:80"]}, None),
    ],
)
def test_a_rule_with_no_ports_gets_the_default_protocol(azure, sent, protocol):
    stack = azure.id("PaloAltoNetworks.Cloudngfw/localRulestacks/stack")
    azure.put(stack, {"location": "eastus"})
    assert azure.put(f"{stack}/localRules/1", {"properties": sent})["properties"].get("protocol") == protocol
