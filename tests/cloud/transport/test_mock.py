"""`mock_azure` itself: its forms, its credentials, its guards and faults."""

import asyncio
import os
import unittest

import pytest
import requests
import responses
from azure.core.exceptions import HttpResponseError, ServiceResponseError
from azure.identity import ClientSecretCredential, DefaultAzureCredential, ManagedIdentityCredential
from azure.mgmt.resource.resources import ResourceManagementClient

from fake_azure import Cloud, mock_azure
from tests.support.sockets import no_sockets  # noqa: F401

OWN_SERVICE = "http://127.0.0.1/ours"


def groups(credential=None, **options):
    subscription = os.environ["AZURE_SUBSCRIPTION_ID"]
    return ResourceManagementClient(
        credential or DefaultAzureCredential(), subscription, **options
    ).resource_groups


def create(name, **options):
    groups(**options).create_or_update(name, {"location": "eastus"})


def listed():
    return [group.name for group in groups().list()]


@pytest.mark.parametrize("name", ["a", "b"])
@mock_azure
def test_a_decorated_test_gets_its_fixtures_and_a_new_cloud(name, tmp_path):
    create(name)
    assert (listed(), tmp_path.is_dir()) == ([name], True)


@mock_azure(seed=7)
def test_a_bare_use_shares_the_enclosing_cloud_and_one_with_arguments_does_not():
    create("outer")
    with mock_azure() as same:
        assert (same.seed, listed()) == (7, ["outer"])
    with mock_azure(seed=8):
        assert listed() == []
    assert listed() == ["outer"]


@mock_azure(seed=3)
class TestAClass:
    def setup_method(self, method):
        create(method.__name__)

    def teardown_method(self):
        assert len(listed()) == 1

    def test_one(self):
        assert listed() == ["test_one"]

    def test_two(self, tmp_path):
        assert listed() == ["test_two"]


@mock_azure
class TestATestCase(unittest.TestCase):
    def setUp(self):
        create("shared")
        self.addCleanup(lambda: groups().get("shared"))

    def test_sees_its_set_up(self):
        assert listed() == ["shared"]


def test_coroutines_and_generators_are_mocked_while_they_run():
    @mock_azure
    async def coroutine():
        return listed()

    @mock_azure
    def generator():
        yield listed()

    assert (asyncio.run(coroutine()), list(generator())) == ([], [[]])


@pytest.mark.parametrize(
    "credential",
    [
        DefaultAzureCredential,
        ManagedIdentityCredential,
        lambda: ClientSecretCredential("example.test", "me", "x"),
    ],
)
def test_credentials_sign_in(credential):
    cloud = Cloud()
    with mock_azure(cloud=cloud):
        create("lab", credential=credential())
    assert [group["name"] for group in cloud.resources()] == ["lab"]


def test_real_credentials_are_hidden_and_all_is_put_back_after_an_error(monkeypatch):
    for name in ("AZURE_CLIENT_SECRET", "AZURE_FEDERATED_TOKEN_FILE", "AZURE_CONFIG_DIR", "MSI_ENDPOINT"):
        monkeypatch.setenv(name, "the real one")
    before = dict(os.environ), requests.Session.get_adapter

    @mock_azure
    def fails():
        assert "the real one" not in os.environ.values()
        raise KeyError

    with pytest.raises(KeyError):
        fails()
    assert (dict(os.environ), requests.Session.get_adapter) == before


@mock_azure
def test_another_host_is_refused():
    with pytest.raises(requests.ConnectionError, match=r"does not send to 127\.0\.0\.1"):
        requests.get(OWN_SERVICE)


@pytest.mark.parametrize("order", [(mock_azure, responses.activate), (responses.activate, mock_azure)])
def test_the_users_own_responses_keeps_other_hosts(order):
    def both():
        responses.get(OWN_SERVICE, body="ours")
        return requests.get(OWN_SERVICE).text, listed()

    assert order[0](order[1](both))() == ("ours", [])


def test_faults_strike():
    put = {"method": "PUT"}
    with mock_azure() as cloud:
        cloud.faults.arm("busy", {"match": put, "throttle": {}})
        with pytest.raises(HttpResponseError, match="SubscriptionRequestsThrottled"):
            create("throttled", retry_total=0)
        cloud.faults.arm("lost", {"match": put, "drop": "after"})
        with pytest.raises(ServiceResponseError, match="aborted"):
            create("unanswered", retry_total=0)
        cloud.faults.arm("slow", {"match": put, "delay": 0.01})
        create("late")
        assert listed() == ["late", "unanswered"]
        cloud.faults.arm("stuck", {"match": put, "delay": 60})
        with pytest.raises(ServiceResponseError, match="timed out"):
            create("never", retry_total=0, read_timeout=0.01)
        cloud.faults.clear()


def test_misuse_is_named():
    with pytest.raises(TypeError, match="cloud=cloud"):
        mock_azure(Cloud())
    with pytest.raises(TypeError, match="not both: seed"):
        mock_azure(cloud=Cloud(), seed=1)
