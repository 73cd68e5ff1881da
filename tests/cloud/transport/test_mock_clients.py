"""Each HTTP client under `mock_azure`. Whatever gets past the mock ends at the test's own listener."""

import _socket
import asyncio
import http.client
import io
import json
import os
import socket
import ssl
import subprocess
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from socket import getaddrinfo as imported_early
from urllib.parse import urlsplit

import aiohttp
import httpx
import pytest
import requests
import urllib3

from fake_azure import Cloud, mock_azure
from fake_azure.transport.domains import is_azure
from tests.support.sockets import outside  # noqa: F401

pytestmark = [
    pytest.mark.usefixtures("outside"),
    pytest.mark.filterwarnings("error::urllib3.exceptions.InsecureRequestWarning"),
]

ARM = "management.azure.com"
TOKEN = "http://localhost/metadata/identity/oauth2/token?resource=https://management.azure.com/"
METADATA = "/metadata/endpoints?api-version=2022-09-01"
EAST = b'{"location": "eastus"}'
PATIENCE = 30


async def in_turn(chunks):
    for chunk in chunks:
        yield chunk


# Each takes a body as bytes, or as a list of chunks to stream, and gives the status and the body.
def with_aiohttp(method, url, body, headers, timeout):
    async def send():
        data = in_turn(body) if isinstance(body, list) else body
        async with (
            aiohttp.ClientSession(
                trust_env=True, timeout=aiohttp.ClientTimeout(sock_read=timeout)
            ) as session,
            session.request(method, url, data=data, headers=headers) as response,
        ):
            return response.status, b"".join([chunk async for chunk in response.content.iter_chunked(7)])

    return asyncio.run(send())


def with_httpx(method, url, body, headers, timeout):
    content = iter(body) if isinstance(body, list) else body
    with httpx.stream(method, url, content=content, headers=headers, timeout=timeout, verify=TLS) as response:
        return response.status_code, b"".join(response.iter_bytes(7))


def with_async_httpx(method, url, body, headers, timeout):
    async def send():
        content = in_turn(body) if isinstance(body, list) else body
        async with httpx.AsyncClient(timeout=timeout, verify=TLS) as client:
            response = await client.request(method, url, content=content, headers=headers)
            return response.status_code, response.content

    return asyncio.run(send())


def with_urllib(method, url, body, headers, timeout):
    opener = urllib.request.build_opener(urllib.request.HTTPSHandler(context=TLS))
    try:
        response = opener.open(urllib.request.Request(url, body, headers, method=method), timeout=timeout)
    except urllib.error.HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.read()


def with_urllib3(method, url, body, headers, timeout):
    proxy = os.environ.get("HTTPS_PROXY")
    with urllib3.ProxyManager(proxy) if proxy else urllib3.PoolManager() as pool:
        response = pool.request(method, url, body=body, headers=headers, timeout=timeout, retries=False)
        return response.status, response.data


def with_http_client(method, url, body, headers, timeout):
    parts = urlsplit(url)
    kind, options = (http.client.HTTPSConnection, {"context": TLS})
    if parts.scheme == "http":
        kind, options = http.client.HTTPConnection, {}
    with closing(kind(parts.netloc, timeout=timeout, **options)) as connection:
        connection.request(method, url.partition(parts.netloc)[2], body, headers)
        response = connection.getresponse()
        return response.status, response.read()


TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # The default one takes long to load.
# What each raises for a host that is refused, a dropped connection and a timeout.
ERRORS = {
    with_aiohttp: (
        aiohttp.ClientConnectionError,
        aiohttp.ServerDisconnectedError,
        aiohttp.ServerTimeoutError,
    ),
    with_httpx: (httpx.ConnectError, httpx.RemoteProtocolError, httpx.ReadTimeout),
    with_async_httpx: (httpx.ConnectError, httpx.RemoteProtocolError, httpx.ReadTimeout),
    with_urllib: (urllib.error.URLError, http.client.RemoteDisconnected, TimeoutError),
    with_urllib3: (
        urllib3.exceptions.HTTPError,
        urllib3.exceptions.ProtocolError,
        urllib3.exceptions.ReadTimeoutError,
    ),
    with_http_client: (ConnectionError, http.client.RemoteDisconnected, TimeoutError),
}


class Client:
    def __init__(self, send):
        self._send = send
        self.refused, self.dropped, self.timed_out = ERRORS[send]

    def get(self, url):
        return self._send("GET", url, None, {}, PATIENCE)

    def group(self, method, name, body=None, timeout=PATIENCE):
        headers = {"Authorization": f"Bearer {json.loads(self.get(TOKEN)[1])['access_token']}"}
        return self._send(method, group_url(name), body, headers, timeout)


def group_url(name):
    subscription = os.environ["AZURE_SUBSCRIPTION_ID"]
    return f"https://{ARM}/subscriptions/{subscription}/resourceGroups/{name}?api-version=2021-04-01"


@pytest.fixture(params=ERRORS)
def client(request):
    return Client(request.param)


def names(cloud):
    return sorted(resource["name"] for resource in cloud.resources())


@pytest.mark.parametrize("has_proxy", [False, True])
def test_the_cloud_answers_and_nothing_leaves(client, outside, monkeypatch, has_proxy):  # noqa: F811
    for name in ("HTTPS_PROXY", "HTTP_PROXY") * has_proxy:
        monkeypatch.setenv(name, outside.url.replace("//", "//me:hunter2@"))
    with mock_azure() as cloud:
        assert client.group("PUT", "whole", EAST)[0] == 201
        assert client.group("PUT", "streamed", [EAST[:3], b"\r\n".join([EAST[3:], b" " * 70_000])])[0] == 201
        assert client.group("HEAD", "whole") == (204, b"")
        assert client.group("HEAD", "missing") == (404, b"")
        status, body = client.group("PUT", "whole", b'{"location": "westus"}')
    assert (status, json.loads(body)["error"]["code"]) == (409, "InvalidResourceGroupLocation")
    assert (names(cloud), outside.calls) == (["streamed", "whole"], [])


def test_faults_strike_as_the_clients_own_errors(client):
    put = {"method": "PUT"}
    with mock_azure() as cloud:
        cloud.faults.arm(
            "lost", {"match": {**put, "occurrence": [1, 2]}, "drop": "after"}
        )  # aiohttp tries twice.
        with pytest.raises(client.dropped):
            client.group("PUT", "unanswered", EAST)
        cloud.faults.clear()
        cloud.faults.arm("slow", {"match": put, "delay": 0.01})
        assert client.group("PUT", "late", EAST)[0] == 201
        assert names(cloud) == ["late", "unanswered"]
        cloud.faults.arm("stuck", {"match": put, "delay": 60})
        with pytest.raises(client.timed_out):
            client.group("PUT", "never", EAST, timeout=0.01)
        cloud.faults.clear()


@pytest.mark.parametrize("host", ["made-up.servicebus.windows.net", "made-up.usgovcloudapi.net"])
def test_an_azure_host_that_is_not_modelled_is_refused(client, outside, monkeypatch, host):  # noqa: F811
    monkeypatch.setenv("HTTPS_PROXY", outside.url)
    with mock_azure(), pytest.raises(client.refused, match=f"mock_azure does not send to {host}"):
        client.get(f"https://{host}/")
    assert outside.calls == []


def test_other_hosts_are_left_alone_and_so_is_azure_afterwards(client, outside):  # noqa: F811
    outside.files["/ours"] = b"ours"
    with mock_azure():
        assert client.get("http://notazure.com.example.test/ours") == (200, b"ours")
    assert client.get(f"http://{ARM}/ours") == (200, b"ours")


def test_threads_share_the_cloud(client):
    with mock_azure() as cloud, ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: client.group("PUT", name, EAST), "abcdef"))
    assert names(cloud) == list("abcdef")


def test_a_session_follows_the_mock_though_it_has_a_connection_open(outside, monkeypatch):  # noqa: F811
    monkeypatch.setattr(outside.RequestHandlerClass, "protocol_version", "HTTP/1.1")
    outside.files["/metadata/endpoints"] = b"outside"
    url, first, second = f"http://{ARM}{METADATA}", Cloud(), Cloud()

    async def main():
        async with aiohttp.ClientSession() as session, httpx.AsyncClient(verify=TLS) as client:

            async def from_outside():
                async with session.get(url) as response:
                    bodies = [await response.read(), (await client.get(url)).content]
                connection.request("GET", METADATA)
                bodies += [connection.getresponse().read(), pool.request("GET", url).data]
                return bodies.count(b"outside")

            counts = [await from_outside()]
            for cloud in (first, second):
                with mock_azure(cloud=cloud):
                    counts.append(await from_outside())
            return [*counts, await from_outside()]

    with closing(http.client.HTTPConnection(ARM)) as connection, urllib3.PoolManager() as pool:
        assert asyncio.run(main()) == [4, 0, 0, 4]
    assert (first.journal.position, second.journal.position, len(outside.requests)) == (4, 4, 8)


def test_aiohttp_uploads_a_file_once_it_is_told_to_continue():
    async def upload():
        async with aiohttp.ClientSession() as session:
            token = (await (await session.get(TOKEN)).json())["access_token"]
            options = {"headers": {"Authorization": f"Bearer {token}"}, "expect100": True}
            return (await session.put(group_url("lab"), data=io.BytesIO(EAST), **options)).status

    with mock_azure():
        assert asyncio.run(upload()) == 201


@pytest.mark.parametrize("session", [aiohttp.ClientSession, lambda: httpx.AsyncClient(verify=TLS)])
def test_a_delayed_request_does_not_hold_up_the_event_loop(session):
    async def main():
        async with session() as client:
            delayed = asyncio.ensure_future(client.get(f"https://{ARM}{METADATA}"))
            while not fault.strikes:
                await client.get(TOKEN)
            assert not delayed.done()
            cloud.faults.clear()
            await asyncio.wait([delayed], timeout=PATIENCE)
            assert delayed.result()

    with mock_azure() as cloud:
        fault = cloud.faults.arm("stuck", {"match": {"host": ARM}, "delay": 600})
        asyncio.run(main())


def on_socket(act, kind=socket.SOCK_STREAM):
    def use(host):
        with socket.socket(type=kind) as sock:
            act(sock, host)

    return use


def open_connection(host):
    async def main():
        _, writer = await asyncio.open_connection(host, 5671)
        writer.close()
        await writer.wait_closed()

    asyncio.run(main())


@pytest.mark.parametrize(
    "reach",
    [
        lambda host: socket.create_connection((host, 1433)).close(),
        lambda host: socket.getaddrinfo(host=host.encode(), port=443),
        lambda host: imported_early(host, 443),
        lambda host: socket.gethostbyname(host),
        lambda host: socket.gethostbyname_ex(host),
        lambda host: socket.gethostbyaddr(host),
        on_socket(lambda sock, host: sock.connect((host, 443))),
        on_socket(lambda sock, host: sock.connect_ex((host, 443))),
        on_socket(lambda sock, host: sock.sendto(b"x", (host, 53)), socket.SOCK_DGRAM),
        open_connection,
    ],
)
def test_any_other_client_is_stopped_before_it_looks_up_or_connects(reach, outside):  # noqa: F811
    with mock_azure():
        for host in (ARM, "Made-Up.Database.Windows.NET.", "made-up.chinacloudapi.cn"):
            with pytest.raises(ConnectionError, match=f"mock_azure does not let this client reach {host}"):
                reach(host)
        assert outside.calls == []
        reach("example.test")
    reach(ARM)
    assert len(outside.calls) >= 2


@pytest.mark.parametrize(
    "speak",
    [
        lambda sock: sock.sendall(f"CONNECT {ARM}:443 HTTP/1.1\r\n\r\n".encode()),
        lambda sock: sock.send(f"GET http://{ARM}/ HTTP/1.1\r\n\r\n".encode()),
        lambda sock: TLS.wrap_socket(sock, server_hostname=ARM),
        lambda _: TLS.wrap_bio(ssl.MemoryBIO(), ssl.MemoryBIO(), False, ARM),
    ],
)
def test_so_is_one_that_goes_through_a_proxy_or_knows_the_address(speak):
    client, peer = socket.socketpair()
    with peer:
        with client, mock_azure(), pytest.raises(ConnectionError, match=f"reach {ARM}"):
            speak(client)
        assert peer.recv(1) == b""


def test_the_addresses_that_serve_a_virtual_machine_count_as_azures():
    assert [is_azure(host) for host in ("169.254.169.254", "168.63.129.16", "10.0.0.1")] == [
        True,
        True,
        False,
    ]


def everything_patched():
    owners = (
        *(socket, _socket, socket.socket, ssl.SSLContext, requests.Session, aiohttp.BaseConnector),
        *(http.client.HTTPConnection, http.client.HTTPSConnection, httpx.HTTPTransport),
        *(urllib3.connection.HTTPConnection, urllib3.connection.HTTPSConnection, httpx.AsyncHTTPTransport),
    )
    return [dict(os.environ), *(dict(vars(owner)) for owner in owners)]


def test_mocks_may_end_in_any_order_as_those_of_tasks_and_threads_do(client, outside):  # noqa: F811
    before, first, second = everything_patched(), mock_azure(seed=1), mock_azure(seed=2)
    first.__enter__()
    with second as cloud:
        first.__exit__(None, None, None)
        client.group("PUT", "lab", EAST)
    assert (names(cloud), outside.calls) == (["lab"], [])
    assert everything_patched() == before


def test_httpx_need_not_be_installed():
    program = (
        "import sys; sys.modules['httpx'] = sys.modules['anyio'] = None; import fake_azure\n"
        "with fake_azure.mock_azure(seed=4) as cloud: print(cloud.seed)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "4\n"
