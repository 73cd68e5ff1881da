import pytest

from azure_harness.testing import Azure, Workspace, raises


@pytest.mark.fakeazure("../infra", azurerm=["3.62", "4.74"])
def test_network(azure: Azure, terraform: Workspace) -> None:
    terraform.apply().assert_counts(added=3)
    terraform.assert_converged()
    azure.assert_holds(type="Microsoft.Network/virtualNetworks/subnets", names=["web"])

    terraform.vars["subnet_prefix"] = "10.9.0.0/24"
    with raises(rule="network.subnet-within-network"):
        terraform.apply()
