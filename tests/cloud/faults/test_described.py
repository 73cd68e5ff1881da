"""Described faults and the control API, through a real server and a real HTTP client."""

import http.client
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from fake_azure import Response, Server
from tests.support.azure import Azure
from tests.support.cli import eventually
from tests.support.deployments import request as deployment
from tests.support.deployments import template
from tests.support.networks import FRONT, GUARD, HUB, NIC, configuration, interface, located, network, subnet
from tests.support.storage import BLOB, add_account

GROUP = "Microsoft.Resources/resourceGroups"
PUT = {"method": "PUT"}


class Client:
    def __init__(self, azure, server):
        self.azure, self.server, self.arm = azure, server, azure.cloud.faults.arm
        self.signed_in = {"Authorization": azure.authorization()}

    def __call__(self, method, path, body=None, version="2022-09-01"):
        url = path if "?" in path else f"https://management.azure.com{path}?api-version={version}"
        return self._send(method, url, body, self.signed_in)

    def control(self, method, path, body=None, **headers):
        token = {"Authorization": f"Bearer {self.server.control_token}"}
        return self._send(method, f"/_fakeazure{path}", body, token | headers)

    def _send(self, method, url, body, headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.server.port, timeout=30)
        try:
            connection.request(method, url, None if body is None else json.dumps(body), headers)
            answer = connection.getresponse()
            return Response(answer.status, dict(answer.headers), answer.read())
        finally:
            connection.close()


@pytest.fixture
def client(azure):
    with Server(azure.cloud) as server:
        yield Client(azure, server)


@pytest.mark.parametrize(
    ("occurrence", "statuses"), [(2, [200, 503, 200]), ([1, 3], [503, 200, 503]), ("all", [503] * 3)]
)
def test_any_answer_at_the_chosen_occurrences(azure, client, occurrence, statuses):
    client.arm("down", {"match": {"type": GROUP, "occurrence": occurrence}, "answer": {"status": 503}})
    assert [client("GET", azure.group).status for _ in statuses] == statuses


def test_an_error_has_its_envelope_and_the_journal_names_the_fault(azure, client):
    client.arm("no", {"match": PUT, "answer": {"status": 409, "code": "Nope", "message": "{x}"}})
    assert client("PUT", azure.id(GUARD), located()).json() == {"error": {"code": "Nope", "message": "{x}"}}
    assert (azure.last.error_code, azure.last.fault) == ("Nope", "no: answered in Azure's place")
    assert not azure.exists(azure.id(GUARD))


def test_a_probability_follows_the_seed_and_not_the_order():
    def struck(seed, order):
        azure = Azure(seed=seed)
        with Server(azure.cloud) as server:
            client = Client(azure, server)
            client.arm("flaky", {"match": {"probability": 0.5}, "answer": {"status": 500}})
            return {n for n in order if client("GET", f"/subscriptions/s/resourceGroups/{n}").status == 500}

    first = struck(1, range(30))
    assert 5 < len(first) < 25
    assert first == struck(1, reversed(range(30))) != struck(2, range(30))


def test_throttling(azure, client):
    client.arm("busy", {"match": {}, "throttle": {"retry_after": 17}})
    answer = client("GET", azure.group)
    assert (answer.status, answer.headers["Retry-After"]) == (429, "17")
    assert azure.last.error_code == "SubscriptionRequestsThrottled"
    assert "Number of 'read' requests" in azure.last.error_message


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_dropped_connection(azure, client, when):
    client.arm("cut", {"match": PUT, "drop": when})
    with pytest.raises(ConnectionError):
        client("PUT", azure.id(GUARD), located())
    assert azure.exists(azure.id(GUARD)) == (when == "after")


def test_a_delayed_request_is_carried_out(azure, client):
    client.arm("slow", {"match": PUT, "delay": 0.01})
    assert client("PUT", azure.id(GUARD), located()).status == 201
    assert azure.last.fault == "slow: delayed by 0.01 s"


@pytest.mark.parametrize("occurrence", ["all", [1, 2]])
@pytest.mark.parametrize("kind", [{"delay": 0.001}, {"wait_for": {"method": "GET"}}])
def test_a_wait_strikes_several_requests(azure, client, kind, occurrence):
    fault = client.arm("slow", {"match": {**PUT, "occurrence": occurrence}, **kind})
    client("GET", azure.id(GUARD))
    assert [client("PUT", azure.id(GUARD), located()).status for _ in range(2)] == [201, 200]
    assert fault.strikes == 2


@pytest.mark.parametrize("ending", ["its leader", "disarming"])
def test_a_request_that_comes_too_early_waits_for(azure, client, ending):
    fault = client.arm("order", {"match": {"name": "guard"}, "wait_for": {"method": "PUT", "name": "hub"}})
    with ThreadPoolExecutor() as pool:
        follower = pool.submit(client, "PUT", azure.id(GUARD), located())
        eventually(lambda: fault.strikes)
        assert client("GET", azure.id(HUB)).status == 404
        assert not azure.exists(azure.id(GUARD))
        if ending == "disarming":
            azure.cloud.faults.clear()
        else:
            client("PUT", azure.id(HUB), network())
        assert follower.result().status == 201
    assert azure.last.fault == "order: made to follow another request"


def test_a_request_whose_leader_has_come_does_not_wait(azure, client):
    client.arm("order", {"match": {"name": "guard"}, "wait_for": {"name": "hub"}})
    client("PUT", azure.id(HUB), network())
    assert client("PUT", azure.id(GUARD), located()).status == 201


def test_a_failed_operation_leaves_its_resource_failed_until_it_is_written_again(azure, client):
    client.arm("broken", {"match": PUT, "fail": {"code": "Boom"}})
    accepted = client("PUT", azure.id(GUARD), located())
    status = client("GET", accepted.headers["Azure-AsyncOperation"]).json()
    assert (accepted.status, status["status"], status["error"]["code"]) == (201, "Failed", "Boom")
    assert azure.get(azure.id(GUARD))["properties"]["provisioningState"] == "Failed"
    client("PUT", azure.id(GUARD), located())
    assert azure.get(azure.id(GUARD))["properties"]["provisioningState"] == "Succeeded"


def test_a_failed_network_takes_no_subnet_until_it_is_written_again(azure, client):
    client.arm("broken", {"match": PUT, "fail": {"code": "Boom"}})
    client("PUT", azure.id(HUB), network())
    web = azure.id(f"{HUB}/subnets/web")
    azure.refused("network.parent-not-failed", "PUT", web, subnet())
    azure.put(azure.id(HUB), network())
    azure.put(web, subnet())


def test_a_machine_that_failed_reserves_its_interface_for_three_minutes():
    times = [datetime.now(UTC)]
    azure = Azure(clock=lambda: times[-1])
    nic, machine = azure.id(NIC), azure.id("Microsoft.Compute/virtualMachines/vm")
    azure.put(azure.id(HUB), network(subnets=[subnet()]))
    azure.put(nic, interface(configuration(azure.id(f"{HUB}/subnets/web"))))
    azure.cloud.faults.arm("broken", {"match": PUT, "fail": {"code": "AllocationFailed"}})
    with Server(azure.cloud) as server:
        Client(azure, server)("PUT", machine, located(networkProfile={"networkInterfaces": [{"id": nic}]}))
    azure.delete(machine)
    assert azure.refused("compute.interface-reserved", "DELETE", nic).error_message.endswith(machine)
    times.append(times[0] + timedelta(seconds=180))
    azure.delete(nic)


def test_a_container_is_still_being_deleted_while_its_deletion_lags(azure, client):
    box = f"{add_account(azure)}/blobServices/default/containers/box"
    client.arm("lag", {"match": {"method": "DELETE"}, "lag": {"requests": 1, "seen_by": PUT}})
    client("DELETE", box)
    client.signed_in = {"Authorization": azure.authorization("https://storage.azure.com")}
    refusals = []
    for _ in range(3):
        client("PUT", f"{BLOB}/box?restype=container")
        refusals.append(azure.last.refused_by)
    assert refusals == ["storage.container-being-deleted", None, "storage.container-created-once"]


def test_a_quota_refuses_only_what_is_new_in_a_full_region(azure, client):
    client.arm("one", {"match": {"type": "Microsoft.Network/publicIPAddresses"}, "quota": 1})
    east = located(publicIPAllocationMethod="Static") | {"sku": {"name": "Standard"}}
    assert [client("PUT", azure.id(FRONT), east).status for _ in range(2)] == [201, 200]
    assert client("PUT", azure.id(f"{FRONT}2"), east).json()["error"]["code"] == "PublicIPCountLimitReached"
    assert client("PUT", azure.id(f"{FRONT}2"), east | {"location": "westus"}).status == 201


def test_only_reads_that_would_notice_use_up_a_lag(azure, client):
    lag = client.arm("lag", {"match": PUT, "lag": {"requests": 2}})
    client("PUT", azure.id(GUARD), located())
    assert client("GET", azure.group).status == 200
    assert client("GET", f"{azure.group}/resources").json()["value"] == []
    assert [client("GET", azure.id(GUARD)).status for _ in range(2)] == [404, 200]
    assert lag.strikes == 2
    assert [each.method for each in azure.cloud.journal.since(0) if each.changes] == ["PUT", "PUT"]


def test_a_deleted_network_is_still_shown_whole_and_stays_deleted(azure, client):
    azure.put(azure.id(HUB), network(subnets=[subnet()]))
    client.arm("lag", {"match": {"method": "DELETE"}, "lag": {"requests": 1}})
    client("DELETE", azure.id(HUB))
    assert client("GET", azure.id(HUB)).json()["properties"]["subnets"][0]["name"] == "web"
    assert [each["name"] for each in azure.cloud.resources()] == ["rg"]


@pytest.mark.parametrize(("lagging", "statuses"), [("DELETE", [409, 202]), ("PUT", [202])])
def test_locks_are_enforced_late(azure, client, lagging, statuses):
    lock, body = azure.id("Microsoft.Authorization/locks/keep"), {"properties": {"level": "CanNotDelete"}}
    azure.put(azure.id(GUARD), located())
    if lagging == "DELETE":
        azure.put(lock, body)
    client.arm("lag", {"match": {"name": "keep"}, "lag": {"requests": 1, "seen_by": {"method": "DELETE"}}})
    client(lagging, lock, body, "2020-05-01")
    assert [client("DELETE", azure.id(GUARD)).status for _ in statuses] == statuses
    assert azure.exists(lock) == (lagging == "PUT")


@pytest.mark.parametrize(
    ("second", "code", "rule"),
    [
        ("subnet", "AnotherOperationInProgress", "one-operation-at-a-time"),
        ("network", "RetryableError", "parent-waits-for-child"),
        ("interface", "RetryableError", "reference-provisioned"),
        ("peering", "ReferencedResourceNotProvisioned", "peered-network-provisioned"),
    ],
)
def test_a_held_operation_collides_with_the_awaited_request_alone(azure, client, second, code, rule):
    hub, spoke = azure.id(HUB), azure.id(f"{HUB}2")
    azure.put(hub, network())
    azure.put(spoke, network("10.1.0.0/16"))
    path, body = {
        "subnet": (f"{hub}/subnets/data", subnet("data", "10.0.2.0/24")),
        "network": (hub, network(subnets=[subnet()])),
        "interface": (azure.id(NIC), interface(configuration(f"{hub}/subnets/web"))),
        "peering": (
            f"{spoke}/virtualNetworkPeerings/to",
            {"properties": {"remoteVirtualNetwork": {"id": hub}}},
        ),
    }[second]
    client.arm("race", {"match": PUT, "hold": {"until": PUT}})
    poll = client("PUT", f"{hub}/subnets/web", subnet()).headers["Azure-AsyncOperation"]
    azure.put(azure.id(GUARD), located())
    assert [client("GET", poll).json()["status"] for _ in range(3)] == ["InProgress"] * 3
    assert client("PUT", path, body).json()["error"]["code"] == code
    assert azure.last.refused_by == f"network.{rule}"
    assert client("PUT", path, body).status < 300


def test_a_held_deployment_is_active(azure, client):
    path, body = azure.id("Microsoft.Resources/deployments/main"), deployment(template())
    client.arm("race", {"match": PUT, "hold": {"requests": 1}})
    client("PUT", path, body)
    assert client("PUT", path, body).json()["error"]["code"] == "DeploymentActive"
    assert client("PUT", path, body).status < 300


def test_the_control_api_arms_lists_and_clears(azure, client):
    fault = {"match": {"occurrence": "all"}, "answer": {"status": 500}}
    assert client.control("PUT", "/faults/down", fault).status == 200
    assert client.control("PUT", "/faults/down", fault).status == 400
    assert client("GET", azure.group).status == 500
    assert client.control("GET", "/faults").json() == {
        "faults": [{"name": "down", "strikes": 1, "fault": fault}]
    }
    assert [client.control("DELETE", "/faults/down").status for _ in range(2)] == [200, 404]
    assert client("GET", azure.group).status == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": "Bearer x"}, 401),
        ({"Host": "other.test"}, 403),
        ({"Origin": "http://other.test"}, 403),
    ],
)
def test_the_control_api_admits_only_its_own_user(azure, client, headers, status):
    assert client.control("PUT", "/faults/x", {"match": {}, "drop": "after"}, **headers).status == status
    assert list(azure.cloud.faults) == []


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"match": {}}, "exactly one of"),
        ({"match": {}, "drop": "after", "delay": 1}, "exactly one of"),
        ({"match": {"metod": "PUT"}, "drop": "after"}, "Did you mean 'method'?"),
        ({"match": {"occurrence": 0}, "drop": "after"}, "match.occurrence: 0 is not a number from 1"),
        ({"match": {}, "quota": 1}, "needs one 'type'"),
        ({"match": {}, "hold": {}}, "Say when the operation ends"),
        (None, "not JSON"),
    ],
)
def test_a_bad_description_is_refused_with_its_reason(client, fault, reason):
    answer = client.control("PUT", "/faults/x", fault)
    assert answer.status == 400
    assert reason in answer.json()["error"]["message"]
