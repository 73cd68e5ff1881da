"""A held request, through a real server and a real HTTP client."""

import http.client
from concurrent.futures import ThreadPoolExecutor

import pytest

from fake_azure import Cloud, Hold, Match, Request, Server

ARM = "https://management.azure.com"
GROUP = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/net"
SUBNET = f"{GROUP}/providers/Microsoft.Network/virtualNetworks/hub/subnets/app-0"
PATIENCE = 30


@pytest.fixture
def cloud():
    return Cloud()


@pytest.fixture
def put(cloud):
    """Starts the PUT of a group, and gives the future of its status."""
    form = (
        f"grant_type=client_credentials&client_id={cloud.identity.client_id}&client_secret=s&resource={ARM}/"
    )
    login = f"https://login.microsoftonline.com/{cloud.identity.tenant_id}/oauth2/token"
    token = cloud.handle(Request("POST", login, body=form.encode())).json()["access_token"]
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def send(name):
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        url = f"{ARM}/subscriptions/{cloud.identity.subscription_id}/resourceGroups/{name}"
        try:
            connection.request("PUT", f"{url}?api-version=2021-04-01", '{"location": "eastus"}', headers)
            return connection.getresponse().status
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool, Server(cloud) as server:
        yield lambda name: pool.submit(send, name)


def groups(cloud):
    return [resource["name"] for resource in cloud.resources()]


@pytest.mark.parametrize(("when", "meanwhile"), [("before", ["other"]), ("after", ["held", "other"])])
def test_others_are_answered_while_one_is_held(cloud, put, when, meanwhile):
    with cloud.faults.armed(Hold(Match(name="held"), when=when)) as hold:
        held = put("held")
        assert hold.reached.result(PATIENCE).method == "PUT"
        assert put("other").result() == 201
        assert (groups(cloud), held.done()) == (meanwhile, False)
    assert held.result() == 201
    assert [each.path.rpartition("/")[2] for each in cloud.journal.since(0) if each.fault] == ["held"]


@pytest.mark.parametrize(("when", "status", "left"), [("before", 0, []), ("after", 201, ["held"])])
def test_a_dropped_request_gets_no_answer_and_is_in_the_journal(cloud, put, when, status, left):
    with cloud.faults.armed(Hold(Match(method="PUT"), when=when)) as hold:
        held = put("held")
        hold.reached.result(PATIENCE)
        hold.drop()
    assert isinstance(held.exception(), ConnectionError)
    last = cloud.journal.since(0)[-1]
    assert (last.status, last.resource_type) == (status, "Microsoft.Resources/resourceGroups")
    assert f"held {when}" in last.fault
    assert groups(cloud) == left


def test_only_the_chosen_occurrence_since_arming_is_held(cloud, put):
    put("app-0").result()
    with cloud.faults.armed(Hold(Match(name="app-*", occurrence=2))) as hold:
        assert [put(name).result() for name in ("app-1", "web")] == [201, 201]
        put("app-2")
        assert hold.reached.result(PATIENCE).path.endswith("app-2")
        assert put("app-3").result() == 201


@pytest.mark.parametrize(
    ("field", "right", "wrong"),
    [
        ("method", ["get", "put"], "DELETE"),
        ("type", "microsoft.network/*/subnets", "Microsoft.Network/virtualNetworks"),
        ("name", "APP-*", "hub"),
        ("group", "NET", "hub"),
        ("host", "management.*", "*.blob.core.windows.net"),
        ("query", {"api-version": "2023-*"}, {"comp": "*"}),
    ],
)
def test_each_field_of_a_match_counts(field, right, wrong):
    request = Request("PUT", f"{ARM}{SUBNET}?api-version=2023-09-01")
    assert Match(**{field: right}).fits(request)
    assert not Match(**{field: wrong}).fits(request)


@pytest.mark.parametrize(
    "path", ["", "/", "//", "/subscriptions", "/providers/x", f"{GROUP}/providers", "/a/b/c"]
)
def test_a_path_that_names_no_resource_does_not_fit_a_type(path):
    assert not Match(type="Microsoft.Network/*").fits(Request("GET", ARM + path))
