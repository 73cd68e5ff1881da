import pytest

from tests.support.networks import HUB, NIC, network, subnet


@pytest.fixture
def hub(azure):
    """A network of 10.0.0.0/16, with the subnets web (10.0.1.0/24) and tiny (10.0.2.0/29)."""
    azure.put(azure.id(HUB), network(subnets=[subnet(), subnet("tiny", "10.0.2.0/29")]))
    return azure.id(HUB)


@pytest.fixture
def web(hub):
    return f"{hub}/subnets/web"


@pytest.fixture
def nic(azure):
    """The id of an interface that does not exist yet."""
    return azure.id(NIC)
