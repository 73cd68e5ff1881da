"""What the fake does not know gets no invented success."""

import pytest

from fake_azure.catalog.lookup import entry_for, namespaces
from fake_azure.catalog.shipped import read_data
from tests.support.networks import HUB, located, network


@pytest.mark.parametrize(
    ("method", "relative"),
    [
        ("GET", f"{HUB}/gadgets"),
        ("DELETE", f"{HUB}/gadgets/one"),
        ("GET", "Microsoft.Network/gadgets"),
        ("GET", f"{HUB}/usages"),
    ],
)
def test_a_type_that_nobody_knows_is_a_gap(azure, method, relative):
    azure.put(azure.id(HUB), network())
    azure.cloud.arm(method, azure.id(relative))
    assert azure.last.not_modelled


@pytest.mark.parametrize("method", ["GET", "PUT", "PATCH", "DELETE"])
@pytest.mark.parametrize("name", ["virtualNetworkz", "virtualNetwork", "virtualNetwroks", "virtuallNetworks"])
def test_a_misspelt_type_is_named(azure, method, name):
    azure.cloud.arm(method, azure.id(f"Microsoft.Network/{name}/x"), located())
    assert azure.last.not_modelled
    assert "Did you mean 'Microsoft.Network/virtualNetworks'?" in azure.last.error_message


@pytest.mark.parametrize("name", ["gadgets", "virtualNetworks2"])
def test_a_type_that_was_written_can_be_listed_for_good(azure, name):
    collection = azure.id(f"Microsoft.Network/{name}")
    assert not azure.exists(f"{collection}/one")
    azure.put(f"{collection}/one", located())
    assert azure.names(collection) == ["one"]
    azure.delete(f"{collection}/one")
    assert azure.names(collection) == []
    assert azure.cloud.arm("DELETE", f"{collection}/one").status == 204


def test_a_real_type_without_an_entry_can_be_listed(azure):
    assert (
        azure.names(f"{azure.subscription}/providers/Microsoft.OperationalInsights/deletedWorkspaces") == []
    )


def test_the_other_types_are_in_known_namespaces_and_have_no_entry():
    listed = read_data("other-types")
    assert set(listed) <= set(namespaces().values())
    assert {entry_for(f"{space}/{name}").is_generic for space in listed for name in listed[space]} == {True}
