"""Security groups and their rules."""

import pytest

from tests.support.networks import GUARD, error_of, located, security_rule

PRIORITY = (
    "SecurityRuleInvalidPriority: Security rule has invalid Priority. Value provided: {value} Allowed range "
    "100-4096."
)
PORT = (
    "SecurityRuleInvalidPortRange: Security rule has invalid Port range. Value provided: {value}. Value "
    "should be an integer OR integer range with '-' delimiter. Valid range 0-65535."
)
ADDRESS = (
    "SecurityRuleInvalidAddressPrefix: Security rule {id} has invalid Address prefix. Value provided: {value}"
)
DESCRIPTION = "SecurityRuleDescriptionTooLong: Security rule description cannot exceed 140 chars."
NO_SOURCE = (
    "SecurityRuleParametersMissing: Required security rule parameters are missing for security rule with Id: "
    "{id}. Security rule must specify SourceAddressPrefixes, SourceAddressPrefix, or "
    "SourceApplicationSecurityGroups."
)


@pytest.fixture
def guard(azure):
    return azure.put(azure.id(GUARD), located())["id"]


@pytest.mark.parametrize(
    ("rule", "error", "member", "bad", "good"),
    [
        ("network.rule-priority-range", PRIORITY, "priority", 99, 100),
        ("network.rule-priority-range", PRIORITY, "priority", 4097, 4096),
        ("network.rule-port-format", PORT, "destinationPortRange", "65536", "65535"),
        ("network.rule-port-format", PORT, "destinationPortRange", "80,443", "80-443"),
        ("network.rule-port-format", PORT, "sourcePortRange", "90-80", "0-80"),
        ("network.rule-address-format", ADDRESS, "sourceAddressPrefix", "10.0.0.0/33", "10.0.0.0/32"),
        ("network.rule-address-format", ADDRESS, "sourceAddressPrefix", "10.0.0.256", "0.0.0.0"),
        ("network.rule-address-format", ADDRESS, "destinationAddressPrefix", "Sql EastUS", "Sql.EastUS"),
        ("network.rule-description-length", DESCRIPTION, "description", "x" * 141, "x" * 140),
        ("network.rule-is-complete", NO_SOURCE, "sourceAddressPrefix", "", "Internet"),
    ],
)
def test_a_rule_is_checked_whether_inline_or_apart(azure, guard, rule, error, member, bad, good):
    own, sent = f"{guard}/securityRules/https", security_rule(**{member: bad})

    for path, body in [(own, sent), (guard, located(securityRules=[sent]))]:
        assert error_of(azure.refused(rule, "PUT", path, body)) == error.format(id=own, value=bad)
    assert azure.put(own, security_rule(**{member: good}))["properties"][member] == good


@pytest.mark.parametrize("tag", ["*", "VirtualNetwork"])
def test_a_list_of_prefixes_holds_no_tag(azure, guard, tag):
    own = f"{guard}/securityRules/https"

    def listing(last):
        return security_rule(destinationAddressPrefix="", destinationAddressPrefixes=["10.0.0.0/8", last])

    assert error_of(azure.refused("network.rule-list-has-no-tags", "PUT", own, listing(tag))) == (
        "SecurityRuleParameterContainsUnsupportedValue: Security rule parameter DestinationAddressPrefix for "
        f"rule with Id {own} cannot specify existing VIRTUALNETWORK, INTERNET, AZURELOADBALANCER, '*' or "
        f"system tags. Unsupported value used: {tag}."
    )
    azure.put(own, listing("192.0.2.1"))


def test_two_rules_share_a_priority_only_in_opposite_directions(azure, guard):
    first, late = security_rule("web"), security_rule("ssh", direction="inbound")
    azure.put(guard, located(securityRules=[first]))

    for path, body in [(f"{guard}/securityRules/ssh", late), (guard, located(securityRules=[first, late]))]:
        assert error_of(azure.refused("network.rule-priority-unique", "PUT", path, body)) == (
            "SecurityRuleConflict: Security rule web conflicts with rule ssh. Rules cannot have the same "
            "Priority and Direction. To learn more, see aka.ms/nsgrules."
        )
    azure.put(f"{guard}/securityRules/ssh", security_rule("ssh", direction="Outbound"))


def test_one_put_can_swap_two_priorities(azure, guard):
    for a, b in [(100, 101), (101, 100)]:
        azure.put(
            guard, located(securityRules=[security_rule("a", priority=a), security_rule("b", priority=b)])
        )

    assert azure.get(f"{guard}/securityRules/a")["properties"]["priority"] == 101


def test_the_six_default_rules_cannot_be_removed(azure, guard):
    azure.put(guard, located(defaultSecurityRules=[]))

    rules = azure.get(guard)["properties"]["defaultSecurityRules"]

    members = ("priority", "direction", "access", "sourceAddressPrefix", "destinationAddressPrefix")
    assert [(rule["name"], *map(rule["properties"].get, members)) for rule in rules] == [
        ("AllowVnetInBound", 65000, "Inbound", "Allow", "VirtualNetwork", "VirtualNetwork"),
        ("AllowAzureLoadBalancerInBound", 65001, "Inbound", "Allow", "AzureLoadBalancer", "*"),
        ("DenyAllInBound", 65500, "Inbound", "Deny", "*", "*"),
        ("AllowVnetOutBound", 65000, "Outbound", "Allow", "VirtualNetwork", "VirtualNetwork"),
        ("AllowInternetOutBound", 65001, "Outbound", "Allow", "*", "Internet"),
        ("DenyAllOutBound", 65500, "Outbound", "Deny", "*", "*"),
    ]
    assert azure.get(f"{guard}/defaultSecurityRules")["value"] == rules
    assert azure.get(f"{guard}/defaultSecurityRules/denyallinbound") == rules[2]
    assert not azure.exists(f"{guard}/defaultSecurityRules/other")


@pytest.mark.parametrize(
    ("name", "single", "plural", "bad", "good"),
    [
        ("list-has-no-overlap", "sourceAddressPrefix", "sourceAddressPrefixes", "10.0.1.0/24", "10.1.0.0/24"),
        ("port-list-has-no-wildcard", "destinationPortRange", "destinationPortRanges", "*", "0-442"),
    ],
)
def test_the_items_of_a_list_leave_room_for_each_other(azure, name, single, plural, bad, good):
    path = azure.put(azure.id(GUARD), located())["id"] + "/securityRules/listed"
    first = "443" if "Port" in plural else "10.0.0.0/16"

    azure.refused(f"network.rule-{name}", "PUT", path, security_rule(**{single: "", plural: [first, bad]}))

    azure.put(path, security_rule(**{single: "", plural: [first, good]}))
