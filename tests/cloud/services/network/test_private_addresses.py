"""Network interfaces, and the addresses that they take from subnets."""

import pytest

from tests.support.networks import child, configuration, error_of, interface, network, subnet


def addresses(document):
    return [one["properties"]["privateIPAddress"] for one in document["properties"]["ipConfigurations"]]


def test_dynamic_addresses_ascend_from_the_fifth_and_freed_ones_are_reused(azure, web, nic):
    body = interface(configuration(web))
    given = [addresses(azure.put(f"{nic}{number}", body)) for number in range(3)]
    assert given == [["10.0.1.4"], ["10.0.1.5"], ["10.0.1.6"]]

    azure.delete(f"{nic}1")

    assert addresses(azure.put(f"{nic}2", body)) == ["10.0.1.6"]
    assert addresses(azure.put(nic, body)) == ["10.0.1.5"]


def test_a_dynamic_address_avoids_a_static_sibling_listed_after_it(azure, web, nic):
    body = interface(configuration(web), configuration(web, "fixed", static="10.0.1.4"))

    assert addresses(azure.put(nic, body)) == ["10.0.1.5", "10.0.1.4"]


def test_a_client_cannot_choose_a_dynamic_address_but_can_pin_it(azure, web, nic):
    assert addresses(azure.put(nic, interface(configuration(web, privateIPAddress="10.0.1.99")))) == [
        "10.0.1.4"
    ]
    assert addresses(azure.put(nic, interface(configuration(web, static="10.0.1.4")))) == ["10.0.1.4"]


def test_a_move_to_another_subnet_takes_a_new_address(azure, hub, web, nic):
    azure.put(nic, interface(configuration(web)))

    assert addresses(azure.put(nic, interface(configuration(f"{hub}/subnets/tiny")))) == ["10.0.2.4"]
    assert "ipConfigurations" not in azure.get(web)["properties"]


def test_a_subnet_is_the_same_in_any_case(azure, web, nic):
    azure.put(f"{nic}0", interface(configuration(web.upper())))

    assert addresses(azure.put(nic, interface(configuration(web)))) == ["10.0.1.5"]


def test_each_ip_version_draws_on_its_own_prefix(azure, hub, web, nic):
    both = child("web", addressPrefixes=["fd00::/64", "10.0.1.0/24"])
    azure.put(hub, network("10.0.0.0/16", "fd00::/48", subnets=[both]))

    body = interface(configuration(web), configuration(web, "six", privateIPAddressVersion="IPv6"))

    assert addresses(azure.put(nic, body)) == ["10.0.1.4", "fd00::4"]


def test_the_smallest_subnet_holds_three_addresses(azure, hub, nic):
    tiny = f"{hub}/subnets/tiny"
    azure.put(f"{nic}0", interface(*(configuration(tiny, name) for name in "abc")))

    refusal = azure.refused("network.subnet-has-room", "PUT", nic, interface(configuration(tiny)))

    assert error_of(refusal) == (
        f"SubnetIsFull: Subnet {tiny} with address prefix 10.0.2.0/29 does not have enough capacity for 1 IP "
        "addresses."
    )
    azure.put(tiny, subnet("tiny", "10.0.2.0/28"))
    assert addresses(azure.put(nic, interface(configuration(tiny)))) == ["10.0.2.7"]


RESERVED = (
    "PrivateIPAddressInReservedRange: Private static IP address {} falls within reserved IP range of subnet "
    "prefix 10.0.1.0/24."
)
OUTSIDE = (
    "PrivateIPAddressNotInSubnet: Private static IP address {} does not belong to the range of subnet prefix "
    "10.0.1.0/24."
)
MALFORMED = "InvalidPrivateIPAddressFormat: Private static IP address value {} is invalid."


@pytest.mark.parametrize(
    ("rule", "error", "bad", "good"),
    [
        ("network.static-address-not-reserved", RESERVED, "10.0.1.0", "10.0.1.4"),
        ("network.static-address-not-reserved", RESERVED, "10.0.1.3", "10.0.1.4"),
        ("network.static-address-not-reserved", RESERVED, "10.0.1.255", "10.0.1.254"),
        ("network.static-address-within-subnet", OUTSIDE, "10.0.2.4", "10.0.1.4"),
        ("network.static-address-format", MALFORMED, "10.0.1.256", "10.0.1.25"),
        ("network.static-address-format", MALFORMED, "", "10.0.1.25"),
    ],
)
def test_a_static_address_is_a_usable_one(azure, web, nic, rule, error, bad, good):
    refusal = azure.refused(rule, "PUT", nic, interface(configuration(web, static=bad)))

    assert error_of(refusal) == error.format(bad)
    assert addresses(azure.put(nic, interface(configuration(web, static=good)))) == [good]


def test_a_static_address_has_one_holder(azure, web, nic):
    first, body = f"{nic}0", interface(configuration(web, static="10.0.1.9"))
    azure.put(first, body)

    assert error_of(azure.refused("network.static-address-unique", "PUT", nic, body)) == (
        f"PrivateIPAddressInUse: IP configuration {nic}/ipConfigurations/main is using the same private IP "
        f"address 10.0.1.9 as IP configuration {first}/ipConfigurations/main."
    )
    azure.put(first, body)
    azure.delete(first)
    azure.put(nic, body)


def test_a_static_address_is_not_one_that_was_handed_out(azure, web, nic):
    azure.put(f"{nic}0", interface(configuration(web)))
    body = interface(configuration(web, static="10.0.1.4"))

    assert error_of(azure.refused("network.static-address-not-allocated", "PUT", nic, body)) == (
        f"PrivateIPAddressIsAllocated: IP configuration {nic}/ipConfigurations/main is using the private IP "
        f"address 10.0.1.4 which is already allocated to resource {nic}0."
    )
    azure.put(nic, interface(configuration(web, static="10.0.1.5")))


def test_an_availability_check_suggests_free_addresses(azure, hub, web, nic):
    azure.put(nic, interface(configuration(web)))
    check = f"{hub}/CheckIPAddressAvailability?ipAddress="
    taken = {"available": False, "availableIPAddresses": [f"10.0.1.{last}" for last in range(5, 10)]}

    assert azure.get(check + "10.0.1.3") == {**taken, "isPlatformReserved": True}
    assert azure.get(check + "10.0.1.4") == {**taken, "isPlatformReserved": False}
    assert azure.get(check + "10.0.1.5") == {"available": True, "isPlatformReserved": False}
    assert error_of(azure.refused("network.checked-address-in-subnet", "GET", check + "10.0.9.4")) == (
        "PrivateIPAddressNotInAnySubnet: Private static IP address 10.0.9.4 does not belong to the range of "
        f"any subnet in the virtual network {hub}."
    )


def test_an_interface_needs_a_configuration_in_a_subnet(azure, web, nic):
    azure.refused("network.interface-has-configuration", "PUT", nic, interface())
    azure.refused("network.configuration-has-subnet", "PUT", nic, interface(child("main")))

    answer = azure.cloud.arm("PUT", nic, interface(configuration(web)))

    assert (answer.status, answer.json()["properties"]["provisioningState"]) == (201, "Succeeded")


@pytest.mark.parametrize(("second", "primaries"), [({}, [True, False]), ({"primary": True}, [False, True])])
def test_the_first_configuration_is_primary_unless_another_is(azure, web, nic, second, primaries):
    shown = azure.put(nic, interface(configuration(web), configuration(web, "second", **second)))

    assert [one["properties"]["primary"] for one in shown["properties"]["ipConfigurations"]] == primaries
