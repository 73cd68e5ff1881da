"""The module is deployed once, and each test starts from a snapshot of that."""

from collections.abc import Iterator

import pytest

from azure_harness.testing import Azure, Workspace, raises

pytestmark = pytest.mark.fakeazure(terraform="1.15.5", azurerm="4.74.0")

SUBNET = "resourceGroups/shop/providers/Microsoft.Network/virtualNetworks/main/subnets/web"


@pytest.fixture(scope="module")
def deployed(module_azure: Azure) -> Workspace:
    infra = module_azure.workspace("../infra")
    infra.apply().assert_counts(added=3)
    return infra


@pytest.fixture
def infra(module_azure: Azure, deployed: Workspace) -> Iterator[Workspace]:
    before = module_azure.snapshot()
    yield deployed
    module_azure.restore(before)


def test_a_subnet_outside_the_network_is_refused(infra: Workspace) -> None:
    infra.vars["subnet_prefix"] = "10.9.0.0/24"
    with raises(code="NetcfgSubnetRangeOutsideVnet"):
        infra.apply()


def test_a_subnet_deleted_by_hand_comes_back_despite_throttling(
    module_azure: Azure, infra: Workspace
) -> None:
    module_azure.send("DELETE", SUBNET)
    plan = infra.plan()
    plan.assert_actions({"azurerm_subnet.web": "create"})

    with module_azure.fault(match={"method": "PUT"}, throttle={"retry_after": 1}):
        applied = infra.apply(plan)

    applied.assert_requests(method="PUT", name="web", status=429, count=1)
    module_azure.assert_holds(type="Microsoft.Network/virtualNetworks/subnets", names=["web"])


def test_it_settles(infra: Workspace) -> None:
    infra.assert_converged()
    infra.assert_state({"azurerm_subnet.web": {"address_prefixes[0]": "10.0.1.0/24"}})
    assert infra.outputs["subnet_id"].endswith(SUBNET)
