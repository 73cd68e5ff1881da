"""A server that listens beyond loopback. It binds every address, and is reached by 127.0.0.1."""

import socket
import ssl
from base64 import b64encode

import pytest
import requests

from fake_azure import Cloud, Server

METADATA = "/metadata/endpoints?api-version=2022-09-01"
IDENTITY = "/metadata/identity/oauth2/token?resource=https://management.azure.com/"
SUBSCRIPTIONS = "/subscriptions?api-version=2022-12-01"
WRONG = "0" * 48


@pytest.fixture
def server():
    with Server(Cloud(), host="0.0.0.0") as server:
        yield server


@pytest.fixture
def client(server, tmp_path):
    (tmp_path / "ca.pem").write_bytes(server.ca_pem)
    with requests.Session() as client:
        client.trust_env, client.verify = False, str(tmp_path / "ca.pem")
        yield client


def basic(password):
    return f"Basic {b64encode(f'anyone:{password}'.encode()).decode()}"


def send(server, start, *headers, tls=False):
    """Gives the head of the answer."""
    connection = socket.create_connection(("127.0.0.1", server.port), 30)
    if tls:
        context = ssl.create_default_context(cadata=server.ca_pem.decode())
        connection = context.wrap_socket(connection, server_hostname="management.azure.com")
    with connection:
        lines = [f"{start} HTTP/1.1", "Host: management.azure.com", *headers, "", ""]
        connection.sendall("\r\n".join(lines).encode())
        return connection.recv(65536).decode().partition("\r\n\r\n")[0]


@pytest.mark.parametrize(
    ("start", "tls", "status"),
    [
        ("CONNECT management.azure.com:443", False, 407),
        (f"GET http://management.azure.com{METADATA}", False, 407),
        (f"GET https://management.azure.com{METADATA}", False, 407),
        (f"GET http://localhost{IDENTITY}", False, 407),
        (f"GET {METADATA}", False, 401),
        (f"GET {METADATA}", True, 401),
    ],
)
def test_each_way_in_needs_the_secret(server, start, tls, status):
    for shown in (
        "",
        basic(""),
        basic(WRONG),
        basic(server.control_token[:-1]),
        "Basic ü",
        f"Bearer {WRONG}",
    ):
        headers = [f"{name}: {shown}" for name in ("Proxy-Authorization", "Authorization") if shown]
        head = send(server, start, *headers, tls=tls)
        assert (head.split()[1], "Proxy-Authenticate: Basic" in head) == (str(status), status == 407)
    assert server.cloud.journal.since() == []
    head = send(server, start, f"proxy-authorization: {basic(server.control_token)}", tls=tls)
    assert head.split()[1] == "200"


def test_the_servers_own_addresses_get_in_and_the_journal_keeps_no_secret(server, client):
    query = IDENTITY.partition("?")[2]
    token = client.get(f"{server.managed_identity_url}?{query}").json()["access_token"]
    assert client.get(f"{server.url}{IDENTITY}").ok
    assert client.get(f"http://localhost{IDENTITY}", proxies={"http": server.url}).ok
    signed_in = {"headers": {"Authorization": f"Bearer {token}"}}
    assert client.get(
        f"https://management.azure.com{SUBSCRIPTIONS}", proxies={"all": server.url}, **signed_in
    ).ok
    kept = repr(server.cloud.journal.since())
    assert ("/metadata/identity" in kept, server.control_token in kept) == (True, False)


@pytest.mark.parametrize("path", [IDENTITY, f"/{WRONG}{IDENTITY}", f"/_fakeazure/..{IDENTITY}"])
def test_managed_identity_gives_a_stranger_no_token(server, client, path):
    answer = client.get(f"http://127.0.0.1:{server.port}{path}")
    assert (answer.status_code, answer.json()["error"]["code"]) == (401, "FakeAzureSecretRequired")


def test_without_the_proxy_the_secret_leads_to_a_token_that_gets_in(server, client):
    own = f"https://127.0.0.1:{server.port}"
    login = client.get(f"{own}/{server.control_token}{METADATA}").json()["authentication"]["loginEndpoint"]
    form = {"client_id": server.cloud.identity.client_id, "scope": f"{own}/.default"}
    assert client.post(f"{own}/common/oauth2/v2.0/token", data=form).status_code == 401
    token = client.post(f"{login}/common/oauth2/v2.0/token", data=form).json()["access_token"]
    # The second is what any cloud of this seed gives out.
    for shown, status in ((token, 200), (token.removesuffix(server.control_token), 401)):
        answer = client.get(f"{own}{SUBSCRIPTIONS}", headers={"Authorization": f"Bearer {shown}"})
        assert answer.status_code == status
    assert server.control_token not in repr(server.cloud.journal.since())


def test_of_the_control_api_only_health_is_open(server, client):
    assert client.get(f"{server.control_url}/health").json() == {"status": "ok"}
    for path in ("ca.pem", "resources", "snapshot"):
        url = f"{server.control_url}/{path}"
        assert client.get(url).status_code == 401
        assert client.get(url, headers={"Authorization": f"Bearer {server.control_token}"}).ok


@pytest.mark.parametrize("host", ["127.0.0.1", "127.0.0.2", "localhost"])
def test_on_loopback_there_is_no_secret_to_show_or_to_choose(host, monkeypatch):
    monkeypatch.setenv("FAKEAZURE_SECRET", WRONG)
    with Server(Cloud(), host=host) as server:
        assert send(server, "CONNECT management.azure.com:443").split()[1] == "200"
        assert (server.url, server.control_token != WRONG) == (f"http://127.0.0.1:{server.port}", True)
